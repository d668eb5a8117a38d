"""Boards whose answers were seen, and what counts."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table in ("games", "matches"):
        op.add_column(table, sa.Column("clock_uptime", sa.Double(), nullable=True))
        op.add_column(table, sa.Column("clock_boot", sa.String(), nullable=True))
    op.add_column("matches", sa.Column("ended_at", sa.DateTime(), nullable=True))


def downgrade() -> None:
    op.drop_column("matches", "ended_at")
    for table in ("games", "matches"):
        op.drop_column(table, "clock_boot")
        op.drop_column(table, "clock_uptime")
