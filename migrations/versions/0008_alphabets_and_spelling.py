"""Alphabets; a week of spellings."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_WITH_ALPHABETS = ("word_lists", "boards", "guessing_games", "matches")


def upgrade() -> None:
    for table in _WITH_ALPHABETS:
        op.add_column(table, sa.Column("alphabet", sa.String()))


def downgrade() -> None:
    for table in _WITH_ALPHABETS:
        op.drop_column(table, "alphabet")
