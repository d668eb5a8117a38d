"""Groups, set work and its tests, and pupils who share a name."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sa
from alembic import op
from alembic.operations import BatchOperations

from wordstats.store.earlier_tries import EarlierTries

revision = "0013"
down_revision = "0012"

_TO_THIS_WEEK = """
    UPDATE list_names SET is_this_week = true WHERE name = (
        SELECT list_name FROM assignments
        WHERE is_set AND group_id IS NULL AND ends_on IS NULL AND NOT is_list_removed
        ORDER BY starts_on DESC, id DESC LIMIT 1
    )
"""


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)


@contextmanager
def _altering(table: str) -> Iterator[BatchOperations]:
    """A table whose ids are never used again. SQLite rebuilds it, and would forget the highest."""
    connection = op.get_bind()
    highest = None
    if connection.dialect.name == "sqlite":
        highest = connection.scalar(
            sa.text(f"SELECT seq FROM sqlite_sequence WHERE name = '{table}'")
        )
    with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": True}) as batch:
        yield batch
    if highest:
        op.execute(f"DELETE FROM sqlite_sequence WHERE name = '{table}'")
        op.execute(f"INSERT INTO sqlite_sequence (name, seq) VALUES ('{table}', {highest})")


def _refer(batch: BatchOperations, column: str, parent: str, on_delete: str) -> None:
    batch.add_column(sa.Column(column, sa.Integer()))
    name = f"fk_{batch.impl.table_name}_{column}"
    batch.create_foreign_key(name, parent, [column], ["id"], ondelete=on_delete)


def _create_tables() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("archived_on", sa.Date()),
        sa.Column("renamed_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
        sa.UniqueConstraint("uuid", name="uq_groups_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "memberships",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("joined_on", sa.Date(), nullable=False),
        sa.Column("left_on", sa.Date()),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_memberships_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_memberships_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "player_id", "joined_on", name="pk_memberships"),
    )
    op.create_index("ix_memberships_player_id", "memberships", ["player_id"])
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uuid", sa.String(), nullable=False),
        sa.Column("list_name", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("digest", sa.String()),
        _flag("is_list_removed"),
        sa.Column("is_set", sa.Boolean(), nullable=False),
        sa.Column("group_id", sa.Integer()),
        sa.Column("starts_on", sa.Date(), nullable=False),
        sa.Column("ends_on", sa.Date()),
        sa.Column("test_read_by", sa.String(20)),
        sa.Column("test_opened_at", sa.DateTime()),
        sa.Column("test_closed_at", sa.DateTime()),
        sa.ForeignKeyConstraint(["digest"], ["word_lists.digest"], name="fk_assignments_digest"),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_assignments_group_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_assignments"),
        sa.UniqueConstraint("uuid", name="uq_assignments_uuid"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_assignments_list_name", "assignments", ["list_name"])


def upgrade() -> None:
    _create_tables()
    with _altering("players") as players:
        players.add_column(sa.Column("added_on", sa.Date()))
        players.drop_constraint("uq_players_name_key", type_="unique")
        players.create_index("ix_players_name_key", ["name_key"])
    with _altering("matches") as matches:
        _refer(matches, "group_id", "groups", "SET NULL")
    op.add_column("list_names", sa.Column("title", sa.String()))
    op.add_column("list_names", _flag("ignores_accents"))
    op.add_column("list_names", sa.Column("accents_chosen_at", sa.DateTime()))
    op.add_column("guessing_games", _flag("is_hand_picked"))
    with op.batch_alter_table("spelling_tries") as tries:
        _refer(tries, "assignment_id", "assignments", "CASCADE")
        tries.add_column(_flag("is_test"))
    _file_tries()  # While they can still be found by their list's name.
    op.drop_index("ix_spelling_tries_list_name_player_id", "spelling_tries")
    op.create_index(
        "ix_spelling_tries_assignment_id_player_id",
        "spelling_tries",
        ["assignment_id", "player_id"],
    )
    op.drop_column("list_names", "is_this_week")


def _file_tries() -> None:
    connection = op.get_bind()
    earlier = EarlierTries(connection, datetime.now().astimezone().date())
    if name := connection.scalar(sa.text("SELECT name FROM list_names WHERE is_this_week")):
        earlier.set_for_everyone(name)
    earlier.file_stored_tries()


def downgrade() -> None:
    op.add_column("list_names", _flag("is_this_week"))
    op.execute(_TO_THIS_WEEK)
    op.execute("DELETE FROM spelling_tries WHERE is_test")
    with op.batch_alter_table("spelling_tries") as tries:
        tries.drop_index("ix_spelling_tries_assignment_id_player_id")
        tries.create_index("ix_spelling_tries_list_name_player_id", ["list_name", "player_id"])
        tries.drop_column("is_test")
        tries.drop_column("assignment_id")
    op.drop_column("guessing_games", "is_hand_picked")
    op.drop_column("list_names", "accents_chosen_at")
    op.drop_column("list_names", "ignores_accents")
    op.drop_column("list_names", "title")
    with _altering("matches") as matches:
        matches.drop_column("group_id")
    with _altering("players") as players:
        players.drop_index("ix_players_name_key")
        players.create_unique_constraint("uq_players_name_key", ["name_key"])
        players.drop_column("added_on")
    for table in ("assignments", "memberships", "groups"):
        op.drop_table(table)
