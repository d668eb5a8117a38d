"""The vocabulary of a profile that is asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("links", sa.Column("vocabulary", sa.String()))


def downgrade() -> None:
    op.drop_column("links", "vocabulary")
