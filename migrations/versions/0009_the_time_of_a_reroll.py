"""The time of a re-roll."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("boards", sa.Column("dealt_at_ms", sa.BigInteger()))


def downgrade() -> None:
    op.drop_column("boards", "dealt_at_ms")
