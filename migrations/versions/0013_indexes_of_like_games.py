"""Indexes of the games that were played on like terms."""

from alembic import op

revision = "0013"
down_revision = "0012"

_TERMS = "size minutes min_length dictionary word_list deal vocabulary scoring clock"
_LIKE = ["player_id", *_TERMS.split(), "exclusion"]


def upgrade() -> None:
    op.create_index("ix_games_like_latest", "games", [*_LIKE, "state", "started_at"])
    op.create_index("ix_games_like_best", "games", [*_LIKE, "score", "state", "started_at"])


def downgrade() -> None:
    op.drop_index("ix_games_like_best", "games")
    op.drop_index("ix_games_like_latest", "games")
