"""A link remembers the players that were merged into its own."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("links", sa.Column("merged_ids", sa.String()))


def downgrade() -> None:
    op.drop_column("links", "merged_ids")
