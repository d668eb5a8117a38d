"""Other UUIDs of merged players."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("other_uuids", sa.String(), server_default="", nullable=False)
    )


def downgrade() -> None:
    op.drop_column("players", "other_uuids")
