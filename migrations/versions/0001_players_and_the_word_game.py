"""Players and the word game."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

WORD = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("email", sa.String(), nullable=True),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("unique_words", sa.Integer(), nullable=False),
        sa.Column("chosen_order", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("name_key", name="uq_players_name_key"),
        sa.UniqueConstraint("uuid", name="uq_players_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "word_totals",
        sa.Column("word", WORD, nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("word", name="pk_word_totals"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_word_totals_ranking", "word_totals", [sa.text("times DESC"), "word"])

    op.create_table(
        "games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("mode", sa.String(20), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("local_date", sa.Date(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=True),
        sa.Column("min_length", sa.Integer(), nullable=False),
        sa.Column("dictionary", sa.String(), nullable=False),
        sa.Column("deal", sa.String(), nullable=False),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("time_used_ms", sa.BigInteger(), nullable=False),
        sa.Column("holder", sa.String(), nullable=True),
        sa.Column("clock_origin", sa.DateTime(), nullable=True),
        sa.Column("exclusion", sa.String(20), nullable=True),
        sa.Column("positive", sa.Integer(), nullable=False),
        sa.Column("negative", sa.Integer(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("word_count", sa.Integer(), nullable=False),
        sa.Column("rerolls", sa.Integer(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("best_word", sa.String(), nullable=True),
        sa.Column("common_found", sa.Integer(), nullable=False),
        sa.Column("common_total", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_games_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("uuid", name="uq_games_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_games_clock_origin", "games", ["clock_origin"])
    op.create_index("ix_games_player_bests", "games", ["player_id", "size", "minutes", "score"])
    op.create_index("ix_games_player_ranking", "games", ["player_id", sa.text("score DESC"), "id"])
    op.create_index("ix_games_player_state", "games", ["player_id", "state", "started_at"])
    op.create_index("ix_games_ranking", "games", [sa.text("score DESC"), "id"])

    op.create_table(
        "word_tallies",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("word", WORD, nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_word_tallies_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "word", name="pk_word_tallies"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_word_tallies_ranking", "word_tallies", ["player_id", sa.text("times DESC"), "word"]
    )

    op.create_table(
        "boards",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("type", sa.String(), nullable=False),
        sa.Column("weights", sa.String(), nullable=False),
        sa.Column("letters", sa.String(), nullable=False),
        sa.Column("cost", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("common_words", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_boards_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_boards"),
    )
    op.create_index("ix_boards_fingerprint", "boards", ["fingerprint"])

    op.create_table(
        "played_words",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("word", WORD, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("board_number", sa.Integer(), nullable=False),
        sa.Column("at_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_played_words_game_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "word", name="pk_played_words"),
        sqlite_with_rowid=False,
    )


def downgrade() -> None:
    op.drop_table("played_words")
    op.drop_table("boards")
    op.drop_table("word_tallies")
    op.drop_table("games")
    op.drop_table("word_totals")
    op.drop_table("players")
