"""Rows that every player changes, when a writer has locked only a few players.

PostgreSQL locks a row from its change until the commit. So these changes are deferred, and sent
in one message with the commit: a writer that stalls has then locked none of them, or is done.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Dialect, Engine, TextClause, event
from sqlalchemy.orm import Session, SessionTransaction


class _Change(NamedTuple):
    row: str
    statement: TextClause
    values: Mapping[str, Any]
    made_in: SessionTransaction | None  # The savepoint, if any.


class PlayerLockedSession(Session):
    """A writer's, while writers for other players are at work too."""

    def __init__(self, engine: Engine, *, expire_on_commit: bool) -> None:
        super().__init__(engine, expire_on_commit=expire_on_commit)
        self.deferred: list[_Change] = []

    def commit_with_shared_rows(self) -> None:
        from psycopg import ClientCursor

        if not self.deferred:
            return
        self.flush()
        connection = self.connection()
        driver: Any = connection.connection.driver_connection
        with ClientCursor(driver) as cursor:
            # In one order, so that no two writers each hold what the other waits for.
            statements = [
                cursor.mogrify(_compiled(change.statement, connection.dialect), change.values)
                for change in sorted(self.deferred, key=lambda change: change.row)
            ]
        self.deferred = []
        script = ";".join([*statements, "COMMIT"])
        connection.exec_driver_sql(script, execution_options={"no_parameters": True}).close()


def change_shared_row(
    session: Session, row: str, statement: TextClause, values: Mapping[str, Any]
) -> None:
    """`row` is its key. The change may not show until the transaction is committed."""
    if isinstance(session, PlayerLockedSession):
        session.deferred.append(_Change(row, statement, values, session.get_nested_transaction()))
    else:
        session.connection().execute(statement, values).close()


def check_has_everything(session: Session) -> None:
    if isinstance(session, PlayerLockedSession):
        raise TypeError("This changes every player's rows, so its writer must name no players.")


@event.listens_for(PlayerLockedSession, "after_soft_rollback")
def _forget_what_was_undone(session: PlayerLockedSession, undone: SessionTransaction) -> None:
    def is_undone(transaction: SessionTransaction | None) -> bool:
        while transaction is not None and transaction is not undone:
            transaction = transaction.parent
        return transaction is undone or undone.parent is None

    session.deferred = [change for change in session.deferred if not is_undone(change.made_in)]


@cache
def _compiled(statement: TextClause, dialect: Dialect) -> str:
    return str(statement.compile(dialect=dialect))
