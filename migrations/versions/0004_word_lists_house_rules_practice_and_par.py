"""Word lists, house rules, practice and par."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

WORD = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "word_lists",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("language", sa.String(), nullable=True),
        sa.Column("weights", sa.String(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_word_lists"),
    )
    op.create_table(
        "house_rules",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("allowed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_house_rules_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_house_rules"),
    )
    op.create_index("ix_house_rules_player_id", "house_rules", ["player_id"])

    op.create_table(
        "list_names",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["digest"], ["word_lists.digest"], name="fk_list_names_digest"),
        sa.PrimaryKeyConstraint("name", name="pk_list_names"),
    )
    op.add_column(
        "boards", sa.Column("bonus_points", sa.String(), server_default="", nullable=False)
    )

    op.add_column("games", sa.Column("word_list", sa.String(), nullable=True))
    op.add_column("games", sa.Column("allowed", sa.String(), server_default="", nullable=False))
    op.add_column("games", sa.Column("blocked", sa.String(), server_default="", nullable=False))
    op.add_column(
        "games", sa.Column("practice_words", sa.String(), server_default="", nullable=False)
    )

    op.add_column("played_words", sa.Column("spelling", WORD, nullable=True))

    op.add_column("word_tallies", sa.Column("first_on", sa.Date(), nullable=True))
    op.add_column("word_tallies", sa.Column("spelling", WORD, nullable=True))

    op.add_column("word_totals", sa.Column("first_on", sa.Date(), nullable=True))
    op.add_column("word_totals", sa.Column("spelling", WORD, nullable=True))

    op.execute(
        "UPDATE word_tallies SET first_on = firsts.day FROM ("
        " SELECT player_id, word, min(local_date) AS day"
        " FROM played_words JOIN games ON games.id = game_id GROUP BY player_id, word"
        ") AS firsts WHERE firsts.player_id = word_tallies.player_id"
        " AND firsts.word = word_tallies.word"
    )
    op.execute(
        "UPDATE word_totals SET first_on = firsts.day FROM ("
        " SELECT word, min(first_on) AS day FROM word_tallies GROUP BY word"
        ") AS firsts WHERE firsts.word = word_totals.word"
    )


def downgrade() -> None:
    op.drop_column("word_totals", "spelling")
    op.drop_column("word_totals", "first_on")
    op.drop_column("word_tallies", "spelling")
    op.drop_column("word_tallies", "first_on")
    op.drop_column("played_words", "spelling")
    op.drop_column("games", "practice_words")
    op.drop_column("games", "blocked")
    op.drop_column("games", "allowed")
    op.drop_column("games", "word_list")
    op.drop_column("boards", "bonus_points")
    op.drop_table("list_names")
    op.drop_table("house_rules")
    op.drop_table("word_lists")
