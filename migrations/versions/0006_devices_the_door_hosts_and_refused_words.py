"""Devices and the door, hosts who come and go, seats' holders, and refused words."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_COLUMNS = {
    "players": ["is_stand_in"],
    "games": ["practice_list"],
    "links": [
        "state",
        "closed_at",
        "device",
        "chosen_order",
        "salt",
        "is_printed",
        "note",
        "match_id",
    ],
    "matches": ["host_seen_at", "by_owner", "called_off"],
    "match_entries": ["put_out"],
    "oxo_games": ["rematch_id"],
    "oxo_seats": ["holder_id"],
}


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)


def upgrade() -> None:
    op.add_column("players", _flag("is_stand_in"))
    op.add_column("games", sa.Column("practice_list", sa.String()))
    op.add_column("links", sa.Column("state", sa.String(20), server_default="open", nullable=False))
    op.add_column("links", sa.Column("closed_at", sa.DateTime()))
    op.add_column("links", sa.Column("device", sa.String()))
    op.add_column(
        "links", sa.Column("chosen_order", sa.Integer(), server_default="0", nullable=False)
    )
    op.add_column("links", sa.Column("salt", sa.String()))
    op.add_column("links", _flag("is_printed"))
    op.add_column("links", sa.Column("note", sa.String()))
    op.add_column("links", sa.Column("match_id", sa.Integer()))
    op.create_index("ix_links_device", "links", ["device"])
    op.execute("UPDATE links SET state = 'removed' WHERE role = 'player' AND player_id IS NULL")
    op.add_column("matches", sa.Column("host_seen_at", sa.DateTime()))
    op.add_column("matches", _flag("by_owner"))
    op.add_column("matches", _flag("called_off"))
    _set_host(nullable=True, ondelete="SET NULL")
    op.add_column("match_entries", _flag("put_out"))
    op.add_column("oxo_games", sa.Column("rematch_id", sa.Integer()))
    op.add_column("oxo_seats", sa.Column("holder_id", sa.Integer()))
    op.create_table(
        "door",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("keeper_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["keeper_id"], ["players.id"], name="fk_door_keeper_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_door"),
    )
    op.create_table(
        "refused_words",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("reason", sa.String(20), nullable=False),
        sa.Column("board_number", sa.Integer(), nullable=False),
        sa.Column("at_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_refused_words_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_refused_words"),
        sqlite_with_rowid=False,
    )


def downgrade() -> None:
    op.drop_table("refused_words")
    op.drop_table("door")
    # The older tables cannot say that these are closed, so they must not come back to life.
    op.execute("DELETE FROM links WHERE state != 'open' OR match_id IS NOT NULL")
    hostless = "SELECT id FROM matches WHERE host_id IS NULL"
    op.execute(f"DELETE FROM match_entries WHERE put_out OR match_id IN ({hostless})")
    op.execute("DELETE FROM matches WHERE host_id IS NULL")
    _set_host(nullable=False, ondelete="CASCADE")
    op.drop_index("ix_links_device", "links")
    for table, columns in _COLUMNS.items():
        for column in columns:
            op.drop_column(table, column)


def _set_host(*, nullable: bool, ondelete: str) -> None:
    with op.batch_alter_table("matches", table_kwargs={"sqlite_autoincrement": True}) as matches:
        matches.alter_column("host_id", existing_type=sa.Integer(), nullable=nullable)
        matches.drop_constraint("fk_matches_host_id", type_="foreignkey")
        matches.create_foreign_key(
            "fk_matches_host_id", "players", ["host_id"], ["id"], ondelete=ondelete
        )
