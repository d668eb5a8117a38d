"""Boards whose answers were seen, what counts, and a clock that cannot be set."""

from typing import Any

import sqlalchemy as sa
from alembic import context, op

from wordstats.store.earlier_games import work_out

revision = "0010"
down_revision = "0009"

_LAST_OF_1_0 = "0005"
_LIKE = "player_id size minutes min_length dictionary word_list deal vocabulary scoring clock"
_INDEXES = {
    "ix_games_like_latest": f"{_LIKE} exclusion state started_at",
    "ix_games_like_best": f"{_LIKE} exclusion score state started_at",
}
_FROM_ROUNDS = """
    UPDATE games SET ranking = (SELECT ranking FROM rounds WHERE id = games.round_id)
    WHERE round_id IN (SELECT id FROM rounds)
"""
_FROM_MATCHES = """
    UPDATE games SET (ranking, par, par_is_guess) = (
        SELECT CASE WHEN NOT put_out THEN matches.ranking END, entry.par, entry.par_is_guess
        FROM match_entries AS entry JOIN matches ON matches.id = entry.match_id
        WHERE entry.game_id = games.id LIMIT 1
    )
    WHERE id IN (SELECT game_id FROM match_entries)
"""
_TO_MATCHES = """
    UPDATE match_entries SET (par, par_is_guess) = (
        SELECT par, par_is_guess FROM games WHERE id = match_entries.game_id
    )
    WHERE game_id IS NOT NULL
"""


def _flag(name: str, default: Any) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), server_default=default, nullable=False)


def _par() -> list[sa.Column[Any]]:
    return [sa.Column("par", sa.Integer()), _flag("par_is_guess", sa.false())]


def _uptime() -> list[sa.Column[Any]]:
    return [sa.Column("clock_uptime", sa.Double()), sa.Column("clock_boot", sa.String())]


def _settings_version() -> sa.Column[int]:
    return sa.Column("settings_version", sa.Integer(), server_default="0", nullable=False)


def _columns() -> dict[str, list[sa.Column[Any]]]:
    return {
        "players": [_settings_version()],
        "games": [
            _settings_version(),
            *_uptime(),
            *_par(),
            sa.Column("ranking", sa.String(20)),
            sa.Column("resumed_on", sa.Date()),
            _flag("keeps_refusals", sa.true()),
        ],
        "boards": [_flag("is_for_child", sa.false())],
        "matches": [*_uptime(), sa.Column("ended_at", sa.DateTime())],
    }


def upgrade() -> None:
    for table, columns in _columns().items():
        for column in columns:
            op.add_column(table, column)
    op.create_table(
        "seen_boards",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.Column("knows_its_words", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_seen_boards_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "fingerprint", name="pk_seen_boards"),
        sqlite_with_rowid=False,
    )
    upgraded_from = context.config.attributes.get("upgraded_from") or down_revision
    work_out(op.get_bind(), is_from_1_0=upgraded_from <= _LAST_OF_1_0)
    op.execute(_FROM_ROUNDS)
    op.execute(_FROM_MATCHES)
    with op.batch_alter_table("match_entries") as entries:
        for column in _par():
            entries.drop_column(column.name)
    _renew_indexes("word_count")


def downgrade() -> None:
    _renew_indexes()
    for column in _par():
        op.add_column("match_entries", column)
    op.execute(_TO_MATCHES)
    op.execute(
        "UPDATE games SET exclusion = NULL WHERE exclusion IN ('a child''s board', 'clock changed')"
    )
    op.drop_table("seen_boards")
    for table, columns in _columns().items():
        for column in columns:
            op.drop_column(table, column.name)


def _renew_indexes(*more_keys: str) -> None:
    for name, keys in _INDEXES.items():
        op.drop_index(name, "games")
        op.create_index(name, "games", [*keys.split(), *more_keys])
