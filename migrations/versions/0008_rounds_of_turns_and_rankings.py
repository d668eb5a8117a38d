"""Rounds of turns, and how a match is ranked."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_COLUMNS = {
    "games": ["round_id", "is_sealed"],
    "matches": ["ranking"],
    "match_entries": ["par", "par_is_guess"],
}


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)


def upgrade() -> None:
    op.create_table(
        "rounds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("ranking", sa.String(20), nullable=False),
        sa.Column("next_id", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
        sqlite_autoincrement=True,
    )
    op.add_column("games", sa.Column("round_id", sa.Integer()))
    op.add_column("games", _flag("is_sealed"))
    op.create_index("ix_games_round_id", "games", ["round_id"])
    op.add_column(
        "matches", sa.Column("ranking", sa.String(20), server_default="points", nullable=False)
    )
    op.add_column("match_entries", sa.Column("par", sa.Integer()))
    op.add_column("match_entries", _flag("par_is_guess"))


def downgrade() -> None:
    op.drop_index("ix_games_round_id", "games")
    for table, columns in _COLUMNS.items():
        for column in columns:
            op.drop_column(table, column)
    op.drop_table("rounds")
