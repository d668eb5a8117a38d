"""Engines whose transactions behave alike on SQLite and PostgreSQL: many readers, one writer."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event

from wordstats.errors import StorageError
from wordstats.store.file_systems import is_on_a_network
from wordstats.store.location import Location
from wordstats.store.locks import take_locks

LOCK_WAIT_SECONDS = 10


def make_engine(
    location: Location, lock_wait: Callable[[], float] = lambda: LOCK_WAIT_SECONDS
) -> Engine:
    """Transactions only read, unless they have the execution option `writes=True`.

    Each asks `lock_wait` how many seconds it may wait for a lock.
    """
    return (_sqlite_engine if location.file else _postgresql_engine)(location, lock_wait)


def _sqlite_engine(location: Location, lock_wait: Callable[[], float]) -> Engine:
    # With no isolation level the driver begins no transactions, so ours can cover DDL too.
    engine = create_engine(
        location.url,
        connect_args={"isolation_level": None, "timeout": LOCK_WAIT_SECONDS},
        max_overflow=-1,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # Up to 32 MB, taken only as it is needed: a view of a long history reads its games often.
        connection.execute("PRAGMA cache_size = -32000")
        flush_every_commit(connection)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if connection.info.get("lock_wait", LOCK_WAIT_SECONDS) != lock_wait():
            connection.info["lock_wait"] = lock_wait()
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(lock_wait() * 1000)}")
        # A writer takes its lock before it reads; otherwise two could update from one old value.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def flush_every_commit(connection: sqlite3.Connection) -> None:
    # With a write-ahead log EXTRA is the same as FULL. Without, it flushes the journal's removal.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, plain fsync stops at the drive's cache.


def _postgresql_engine(location: Location, lock_wait: Callable[[], float]) -> Engine:
    try:
        engine = create_engine(
            location.url,
            pool_pre_ping=True,
            pool_size=10,
            max_overflow=15,
            connect_args={"connect_timeout": LOCK_WAIT_SECONDS},
        )
    except ImportError:
        raise StorageError(
            "PostgreSQL needs a driver. In the wordstats folder, run: pip install '.[postgres]'"
        ) from None

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if options.get("writes"):
            take_locks(connection, options.get("players", ()), lock_wait())
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    return engine


def choose_journal(engine: Engine, file: Path) -> None:
    """A write-ahead log lets readers and the writer work at once, but needs memory that they all
    share. Computers on a network have none, so there it is the rollback journal."""
    journal = "DELETE" if is_on_a_network(file) else "WAL"
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    with closing(engine.raw_connection()) as connection:
        while True:
            try:
                connection.cursor().execute(f"PRAGMA journal_mode = {journal}")
                return
            except sqlite3.OperationalError as error:
                # This one statement fails at once when the file is busy, whatever the timeout.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
