"""Each game's longest word and share of its boards, and an index for each record."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_HEIGHTS = ("longest", "rarity", "share", "best_minute", "long_words")


def upgrade() -> None:
    op.drop_index("ix_games_player_records", "games")
    for name in ("longest", "share"):
        op.add_column("games", sa.Column(name, sa.Integer(), server_default="0", nullable=False))
    op.execute(
        "UPDATE games SET"
        " longest = (SELECT COALESCE(MAX(LENGTH(word)), 0) FROM played_words"
        " WHERE game_id = games.id),"
        " share = CASE WHEN common_total >= 20"
        " THEN CAST(common_found AS BIGINT) * 100000 / common_total ELSE 0 END"
    )
    for name in _HEIGHTS:
        op.create_index(f"ix_games_player_{name}", "games", ["player_id", "exclusion", name])


def downgrade() -> None:
    for name in _HEIGHTS:
        op.drop_index(f"ix_games_player_{name}", "games")
    for name in ("longest", "share"):
        op.drop_column("games", name)
    op.create_index("ix_games_player_records", "games", ["player_id"])
