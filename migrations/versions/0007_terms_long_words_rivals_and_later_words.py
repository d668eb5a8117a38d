"""Vocabulary, scoring and clock; long words; the daily's date; drills, rivals and later words."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _columns() -> list[sa.Column[Any]]:
    texts = {
        "vocabulary": "adult",
        "scoring": "letters",
        "clock": "fixed",
        "later_words": "",
        "rival_words": "",
    }
    return [
        *(
            sa.Column(name, sa.String(), server_default=default, nullable=False)
            for name, default in texts.items()
        ),
        sa.Column("long_words", sa.Integer(), server_default="0", nullable=False),
        sa.Column("hinted_tiles", sa.Integer(), server_default="0", nullable=False),
        sa.Column("hinted_word", sa.String()),
        sa.Column("daily_on", sa.Date()),
        sa.Column("drill", sa.String()),
        sa.Column("looking", sa.String(20)),
        sa.Column("rival_level", sa.String()),
        sa.Column("rival_uuid", sa.String()),
        sa.Column("rival_score", sa.Integer()),
    ]


def upgrade() -> None:
    for column in _columns():
        op.add_column("games", column)
    op.add_column("boards", sa.Column("long_word", sa.String()))
    op.execute("UPDATE games SET daily_on = local_date WHERE mode = 'daily'")
    op.create_index("ix_games_daily_on", "games", ["daily_on"])


def downgrade() -> None:
    op.drop_index("ix_games_daily_on", "games")
    op.drop_column("boards", "long_word")
    for column in _columns():
        op.drop_column("games", column.name)
