"""A throw-away copy of the database, on which an import can be tried with no lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Connection, StaticPool, create_engine, insert, select
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from wordstats.common.errors import StorageError
from wordstats.model.metadata import METADATA
from wordstats.store.database import Database

_BATCH = 2000
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN)


@contextmanager
def throwaway_copy(db: Database) -> Iterator[Session]:
    # With no name, SQLite makes a private file that is gone even if the process is killed.
    with closing(sqlite3.connect("")) as copy:
        engine = create_engine("sqlite://", creator=lambda: copy, poolclass=StaticPool)
        with db.reading() as source, _needing_room():
            driver = source.connection().connection.driver_connection
            if isinstance(driver, sqlite3.Connection):
                driver.backup(copy)
            else:
                with engine.begin() as target:
                    _copy_rows(source.connection(), target)
        copy.execute("PRAGMA foreign_keys = ON")
        with _needing_room(), Session(engine, expire_on_commit=False) as session:
            yield session


def _copy_rows(source: Connection, target: Connection) -> None:
    METADATA.create_all(target)
    for table in METADATA.tables.values():
        rows = source.execute(select(table).execution_options(yield_per=_BATCH))
        for batch in rows.partitions():
            target.execute(insert(table), [row._asdict() for row in batch])


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OperationalError) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
        if code not in (*_NO_ROOM, sqlite3.SQLITE_IOERR_WRITE):
            raise
        raise StorageError(
            "A dry run works on a copy of the database, and the folder for temporary files has "
            "no room for one. Free some space, and try again."
        ) from error
