"""Each game's best minute and rarest word, for records."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from wordstats.lexicon.levels import levels_in_memory
from wordstats.rules.feats import feats_of

revision = "0010"
down_revision = "0009"

_BATCH = 2000
_RECORDS = ["best_word", "best_minute", "rarity", "common_found", "common_total", "long_words"]
_GAMES = sa.text("SELECT id, word_list FROM games WHERE id > :after ORDER BY id LIMIT :batch")
_WORDS = sa.text(
    "SELECT game_id, word, at_ms FROM played_words"
    " WHERE game_id BETWEEN :first AND :last ORDER BY game_id, number"
)
_KEEP = sa.text(
    "UPDATE games SET best_minute = :best_minute, rarest_word = :rarest_word, rarity = :rarity"
    " WHERE id = :id"
)


def upgrade() -> None:
    for name in ("best_minute", "rarity"):
        op.add_column("games", sa.Column(name, sa.Integer(), server_default="0", nullable=False))
    op.add_column("games", sa.Column("rarest_word", sa.String()))
    _work_out_earlier_games()
    keys = ["player_id", "exclusion", "state", "started_at"]
    op.create_index("ix_games_player_records", "games", [*keys, *_RECORDS])


def downgrade() -> None:
    op.drop_index("ix_games_player_records", "games")
    for name in ("best_minute", "rarity", "rarest_word"):
        op.drop_column("games", name)


def _work_out_earlier_games() -> None:
    ask, after = op.get_bind().execute, 0
    while games := ask(_GAMES, {"after": after, "batch": _BATCH}).all():
        after, words = games[-1].id, defaultdict(list)
        for game_id, word, at_ms in ask(_WORDS, {"first": games[0].id, "last": after}).all():
            words[game_id].append((word, at_ms))
        rows = []
        for game_id, word_list in games:
            feats = feats_of(words[game_id], (lambda _: 0) if word_list else levels_in_memory().of)
            rows.append({"id": game_id, "best_minute": feats.best_minute})
            rows[-1] |= {"rarest_word": feats.rarest_word, "rarity": feats.rarity}
        ask(_KEEP, rows)
