"""Cancelled work stops at its next query, unless it has begun to write."""

from sqlalchemy import Connection, event

from wordstats.common.cancellation import finish_even_if_cancelled, stop_if_cancelled
from wordstats.store.database import Database


def stop_cancelled_queries(db: Database) -> None:
    if not event.contains(db.engine, "before_cursor_execute", _before_statement):
        event.listen(db.engine, "before_cursor_execute", _before_statement)


def _before_statement(connection: Connection, *_statement: object) -> None:
    stop_if_cancelled()
    if connection.get_execution_options().get("writes"):
        # A change may take several transactions, and none of them may be left out.
        finish_even_if_cancelled()
