"""What was deleted here. Rematches that were resigned to someone who never saw them are dropped."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

# Only the computer that hosted a game knows it for a rematch, and who came to it.
_UNSEEN_REMATCHES = """
    SELECT games.id, games.uuid
    FROM oxo_games AS games
    JOIN oxo_seats AS seats ON seats.game_id = games.id AND seats.mark = games.winner
    WHERE games.id IN (SELECT rematch_id FROM oxo_games)
        AND seats.occupant = 'remote' AND seats.seen_at IS NULL
        AND (games.moves = '' OR (games.winner = 'O' AND games.moves NOT LIKE '% %'))
"""
# SQLite's foreign keys are off during a migration, so nothing cascades.
_DROPPING = (
    "DELETE FROM links WHERE parent_id IN (SELECT id FROM links WHERE oxo_game_id = :id)",
    "DELETE FROM links WHERE oxo_game_id = :id",
    "DELETE FROM oxo_seats WHERE game_id = :id",
    "DELETE FROM oxo_games WHERE id = :id",
    "UPDATE oxo_games SET rematch_id = NULL WHERE rematch_id = :id",
)


def upgrade() -> None:
    connection = op.get_bind()
    collation = "C" if connection.dialect.name == "postgresql" else None
    deletions = op.create_table(
        "deletions",
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("key", sa.String(collation=collation), nullable=False),
        sa.PrimaryKeyConstraint("kind", "key", name=op.f("pk_deletions")),
    )
    unseen = connection.execute(sa.text(_UNSEEN_REMATCHES)).all()
    for game_id, _ in unseen:
        for statement in _DROPPING:
            connection.execute(sa.text(statement), {"id": game_id})
    families = {uuid[8:] for _, uuid in unseen}
    op.bulk_insert(deletions, [{"kind": "oxo_games", "key": family} for family in families])


def downgrade() -> None:
    op.drop_table("deletions")
