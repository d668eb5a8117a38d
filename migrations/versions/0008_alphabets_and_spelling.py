"""Alphabets; a week of spellings."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_WITH_ALPHABETS = ("word_lists", "boards", "guessing_games", "matches")
_WITH_LIST_RUNS = ("games", "matches")


def upgrade() -> None:
    for table in _WITH_ALPHABETS:
        op.add_column(table, sa.Column("alphabet", sa.String()))
    for table in _WITH_LIST_RUNS:
        op.add_column(table, sa.Column("list_run", sa.String()))
    _add_spelling()
    _add_classroom()


def _add_classroom() -> None:
    op.add_column("links", sa.Column("code_hash", sa.String()))
    op.create_index("ix_links_code_hash", "links", ["code_hash"])
    op.create_table(
        "wrong_tries",
        sa.Column("counted_by", sa.String(), nullable=False),
        sa.Column("forgiven_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("counted_by", name="pk_wrong_tries"),
    )
    op.add_column(
        "list_names",
        sa.Column("is_this_week", sa.Boolean(), server_default=sa.false(), nullable=False),
    )


def _add_spelling() -> None:
    def owned(table: str) -> list[sa.schema.SchemaItem]:
        return [
            sa.Column("id", sa.Integer(), nullable=False),
            sa.Column("player_id", sa.Integer(), nullable=False),
            sa.Column("list_name", sa.String(), nullable=False),
            sa.Column("local_date", sa.Date(), nullable=False),
            sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
            sa.ForeignKeyConstraint(
                ["player_id"], ["players.id"], name=f"fk_{table}_player_id", ondelete="CASCADE"
            ),
        ]

    op.create_table(
        "spelling_tries",
        *owned("spelling_tries"),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("word", sa.String(), nullable=False),
        sa.Column("typed", sa.String(), nullable=False),
        sa.Column("is_right", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.UniqueConstraint("uuid", name="uq_spelling_tries_uuid"),
    )
    for columns in (["player_id"], ["list_name", "player_id"]):
        op.create_index(f"ix_spelling_tries_{'_'.join(columns)}", "spelling_tries", columns)
    op.create_table(
        "spelling_sittings",
        *owned("spelling_sittings"),
        sa.Column("list_digest", sa.String(), nullable=False),
        sa.Column("alphabet", sa.String(), nullable=False),
        sa.Column("has_every_word", sa.Boolean(), nullable=False),
        sa.Column("cards", sa.JSON(), nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.UniqueConstraint(
            "player_id", "list_name", name="uq_spelling_sittings_player_id_list_name"
        ),
        sqlite_autoincrement=True,
    )


def downgrade() -> None:
    op.drop_column("list_names", "is_this_week")
    op.drop_table("wrong_tries")
    op.drop_index("ix_links_code_hash", "links")
    op.execute("UPDATE links SET state = 'revoked' WHERE state = 'replaced'")
    op.drop_column("links", "code_hash")
    op.drop_table("spelling_sittings")
    op.drop_table("spelling_tries")
    for table in _WITH_LIST_RUNS:
        op.drop_column(table, "list_run")
    for table in _WITH_ALPHABETS:
        op.drop_column(table, "alphabet")
