"""Small reads that a server makes for nearly every request."""

import sqlite3
from collections.abc import Callable
from functools import cached_property
from typing import Any

from sqlalchemy import Select
from sqlalchemy.dialects.sqlite import pysqlite
from sqlalchemy.orm import Session

from wordstats.store.database import Database

Row = tuple[Any, ...]
_SQLITE = pysqlite.dialect(paramstyle="named")


class RawQuery:
    """One statement, whose parameters are plain numbers or text. On SQLite it goes straight to
    the driver, since a session round it would cost ten times as much as the query."""

    def __init__(self, statement: Select[*tuple[Any, ...]]) -> None:
        self._statement = statement

    def rows(self, db: Database, **values: int | str) -> list[Row]:
        """As a session would give them."""
        rows = self.fingerprint(db, **values)
        return [self._typed(row) for row in rows] if db.location.file else rows

    def fingerprint(self, db: Database, **values: int | str) -> list[Row]:
        """Fit only to compare with an earlier one, to tell whether anything has changed."""
        if not db.location.file:
            with db.reading() as session:
                return self.fingerprint_in(session, **values)
        sql, constants = self._compiled
        return db.fetch(sql, constants | values)

    def fingerprint_in(self, session: Session, **values: int | str) -> list[Row]:
        """The same, within a transaction."""
        connection = session.connection()
        if not isinstance(driver := connection.connection.driver_connection, sqlite3.Connection):
            return list(map(tuple, connection.execute(self._statement, values)))
        sql, constants = self._compiled
        return list(driver.execute(sql, constants | values))

    def _typed(self, row: Row) -> Row:
        pairs = zip(self._readers, row, strict=True)
        return tuple([read(value) if read else value for read, value in pairs])

    @cached_property
    def _compiled(self) -> tuple[str, dict[str, Any]]:
        compiled = self._statement.compile(dialect=_SQLITE)
        return str(compiled), dict(compiled.params)

    @cached_property
    def _readers(self) -> list[Callable[[Any], Any] | None]:
        types = [column.type.dialect_impl(_SQLITE) for column in self._statement.selected_columns]
        return [kind.result_processor(_SQLITE, None) for kind in types]
