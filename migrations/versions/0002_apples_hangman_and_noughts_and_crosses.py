"""Apples, Hangman, and Noughts and Crosses."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "oxo_games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("local_date", sa.Date(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("moves", sa.String(), nullable=False),
        sa.Column("winner", sa.String(20), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_oxo_games"),
        sa.UniqueConstraint("uuid", name="uq_oxo_games_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guessing_games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("look", sa.String(20), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("local_date", sa.Date(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("definition", sa.String(), nullable=True),
        sa.Column("apples", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("allowance", sa.Integer(), nullable=False),
        sa.Column("own_letters", sa.String(), nullable=False),
        sa.Column("guesses", sa.String(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("forfeited", sa.Boolean(), nullable=False),
        sa.Column("status", sa.String(20), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_guessing_games_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_guessing_games"),
        sa.UniqueConstraint("uuid", name="uq_guessing_games_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_guessing_games_player_id_status", "guessing_games", ["player_id", "status"])

    op.create_table(
        "oxo_seats",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("mark", sa.String(20), nullable=False),
        sa.Column("occupant", sa.String(20), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("label", sa.String(), nullable=True),
        sa.Column("level", sa.String(20), nullable=True),
        sa.Column("seen_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["oxo_games.id"], name="fk_oxo_seats_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_oxo_seats_player_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("game_id", "mark", name="pk_oxo_seats"),
    )
    op.create_index("ix_oxo_seats_player_id", "oxo_seats", ["player_id"])


def downgrade() -> None:
    op.drop_table("oxo_seats")
    op.drop_table("guessing_games")
    op.drop_table("oxo_games")
