"""Trying an import out, and leaving no trace of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.model.metadata import METADATA


@contextmanager
def undone(session: Session) -> Iterator[None]:
    """Ends the session's transaction, taking back all that was done inside."""
    sequences = _sequences(session)
    trial = session.begin_nested()
    try:
        yield
    finally:
        trial.rollback()
        for sequence in sequences:  # While this is still the only writer.
            session.connection().exec_driver_sql("SELECT setval(%s, %s, %s)", sequence)
    session.rollback()


def _sequences(session: Session) -> list[tuple[str, int, bool]]:
    """Where PostgreSQL's numbering of each table stands. A rollback does not put that back."""
    connection, sequences = session.connection(), []
    if connection.dialect.name == "postgresql":
        for table in METADATA.tables.values():
            if (column := table.autoincrement_column) is not None:
                name = connection.scalar(
                    select(func.pg_get_serial_sequence(table.name, column.name))
                )
                state = connection.exec_driver_sql(f"SELECT last_value, is_called FROM {name}")
                sequences.append((name, *state.one()))
    return sequences
