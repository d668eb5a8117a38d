"""Vocabulary, scoring and clock; long words; dailies, drills, rivals and turns; and records."""

import lzma
from bisect import bisect_left
from collections import defaultdict
from importlib.resources import files
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TERMS = "size minutes min_length dictionary word_list deal vocabulary scoring clock"
_RECORDS = ("longest", "rarity", "share", "best_minute", "long_words")
_INDEXES = {
    "ix_games_daily_on": "daily_on",
    "ix_games_round_id": "round_id",
    "ix_games_like_latest": f"player_id {_TERMS} exclusion state started_at",
    "ix_games_like_best": f"player_id {_TERMS} exclusion score state started_at",
    **{f"ix_games_player_{name}": f"player_id exclusion {name}" for name in _RECORDS},
}

_GAMES = sa.text("SELECT id, word_list FROM games WHERE id > :after ORDER BY id LIMIT 2000")
_WORDS = sa.text(
    "SELECT game_id, word, at_ms FROM played_words"
    " WHERE game_id BETWEEN :first AND :last ORDER BY game_id, number"
)
_KEEP_RECORDS = sa.text(
    "UPDATE games SET longest = :longest, best_minute = :best_minute,"
    " rarest_word = :rarest_word, rarity = :rarity,"
    " daily_on = CASE WHEN mode = 'daily' THEN local_date END,"
    " share = CASE WHEN common_total >= 20"
    " THEN CAST(common_found AS BIGINT) * 100000 / common_total ELSE 0 END"
    " WHERE id = :id"
)


def _required(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, server_default=default, nullable=False)


def _columns() -> dict[str, list[sa.Column[Any]]]:
    return {
        "games": [
            _required("vocabulary", sa.String(), "adult"),
            _required("scoring", sa.String(), "letters"),
            _required("clock", sa.String(), "fixed"),
            sa.Column("daily_on", sa.Date()),
            sa.Column("drill", sa.String()),
            sa.Column("hinted_word", sa.String()),
            _required("hinted_tiles", sa.Integer(), "0"),
            sa.Column("looking", sa.String(20)),
            _required("later_words", sa.String(), ""),
            sa.Column("rival_level", sa.String()),
            sa.Column("rival_uuid", sa.String()),
            _required("rival_words", sa.String(), ""),
            sa.Column("rival_score", sa.Integer()),
            sa.Column("round_id", sa.Integer()),
            _required("is_sealed", sa.Boolean(), sa.false()),
            sa.Column("rarest_word", sa.String()),
            *(_required(name, sa.Integer(), "0") for name in _RECORDS),
        ],
        "boards": [sa.Column("long_word", sa.String()), sa.Column("dealt_at_ms", sa.BigInteger())],
        "links": [sa.Column("vocabulary", sa.String())],
        "matches": [_required("ranking", sa.String(20), "points")],
        "match_entries": [
            sa.Column("par", sa.Integer()),
            _required("par_is_guess", sa.Boolean(), sa.false()),
        ],
    }


def upgrade() -> None:
    for table, columns in _columns().items():
        for column in columns:
            op.add_column(table, column)
    op.create_table(
        "rounds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("ranking", sa.String(20), nullable=False),
        sa.Column("next_id", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
        sqlite_autoincrement=True,
    )
    _work_out_earlier_games()
    for name, keys in _INDEXES.items():
        op.create_index(name, "games", keys.split())


def downgrade() -> None:
    for name in _INDEXES:
        op.drop_index(name, "games")
    op.drop_table("rounds")
    for table, columns in _columns().items():
        for column in columns:
            op.drop_column(table, column.name)


def _work_out_earlier_games() -> None:
    """It imports none of the application's rules, since those may change and this may not."""
    ask, after, rarities = op.get_bind().execute, 0, dict[str, int]()
    while games := ask(_GAMES, {"after": after}).all():
        rarities = rarities or _rarities()
        after, words = games[-1].id, defaultdict(list)
        for game_id, word, at_ms in ask(_WORDS, {"first": games[0].id, "last": after}).all():
            words[game_id].append((word, at_ms))
        rows = [
            {"id": game_id, **_records_of(words[game_id], {} if word_list else rarities)}
            for game_id, word_list in games
        ]
        ask(_KEEP_RECORDS, rows)


def _records_of(words: list[tuple[str, int]], rarities: dict[str, int]) -> dict[str, Any]:
    times = sorted(at_ms for _, at_ms in words)
    in_a_minute = (bisect_left(times, at_ms + 60_000) - turn for turn, at_ms in enumerate(times))
    known = [word for word, _ in words if word in rarities]
    rarest = max(known, key=rarities.__getitem__, default=None)
    return {
        "longest": max((len(word) for word, _ in words), default=0),
        "best_minute": max(in_a_minute, default=0),
        "rarest_word": rarest,
        "rarity": rarities[rarest] if rarest else 0,
    }


def _rarities() -> dict[str, int]:
    """By level and then length, for all but grown-up and never-suggested words."""
    packed = files("wordstats").joinpath("lexicon/data/english-words.tsv.xz").read_bytes()
    entries = (line.split("\t") for line in lzma.decompress(packed).decode().splitlines())
    return {
        word: int(level) * 1000 + len(word)
        for word, level, marks, *_ in entries
        if "g" not in marks and "x" not in marks
    }
