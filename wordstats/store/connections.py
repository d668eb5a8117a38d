"""Engines whose transactions behave alike on SQLite and PostgreSQL: no reader waits for a lock."""

import sqlite3
import time
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from wordstats.common.errors import StorageError
from wordstats.store.causes import NOT_UNICODE, failure
from wordstats.store.location import Location
from wordstats.store.locks import locking, time_limit
from wordstats.store.pool import MOST_CONNECTIONS

OLDEST_SQLITE = (3, 33)  # Released migrations use UPDATE FROM.
LOCK_WAIT_SECONDS = 10
# How long PostgreSQL lets a transaction say nothing. A writer that has stalled is ended before
# those who wait for its locks give up.
WRITERS_SILENCE_SECONDS = 8
LONG_SILENCE_SECONDS = 300


def make_engine(location: Location, connections: int = MOST_CONNECTIONS) -> Engine:
    """Transactions only read, unless they have the execution option `writes=True`.

    A writer's other options are `players`, `wait` and `is_long`, as `Database.writing` has them.
    """
    if location.file:
        return _sqlite_engine(location)
    return _postgresql_engine(location, connections)


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"wordstats needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python "
            f"has {sqlite3.sqlite_version}. Nothing was changed. Install it with a Python from "
            "python.org, uv or conda, which bring their own SQLite."
        )


def _sqlite_engine(location: Location) -> Engine:
    check_sqlite_version()
    # With no isolation level the driver begins no transactions, so ours can cover DDL too.
    engine = create_engine(
        location.url,
        connect_args={"isolation_level": None, "timeout": LOCK_WAIT_SECONDS},
        max_overflow=-1,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # What is deleted must not linger in the file, or in a copy of it.
        connection.execute("PRAGMA secure_delete = ON")
        # Up to 32 MB, taken only as it is needed: a view of a long history reads its games often.
        connection.execute("PRAGMA cache_size = -32000")
        flush_every_commit(connection)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if (wait := options.get("wait", LOCK_WAIT_SECONDS)) != LOCK_WAIT_SECONDS:
            connection.info["has_its_own_wait"] = True
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(wait * 1000)}")
        # A writer takes its lock before it reads; otherwise two could update from one old value.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    @event.listens_for(engine, "checkin")
    def restore_wait(connection: sqlite3.Connection | None, record: ConnectionPoolEntry) -> None:
        if connection and record.info.pop("has_its_own_wait", False):
            connection.execute(f"PRAGMA busy_timeout = {round(LOCK_WAIT_SECONDS * 1000)}")

    return engine


def flush_every_commit(connection: sqlite3.Connection) -> None:
    # With a write-ahead log EXTRA is the same as FULL. Without, it flushes the journal's removal.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, plain fsync stops at the drive's cache.


def _postgresql_engine(location: Location, connections: int) -> Engine:
    try:
        engine = create_engine(
            location.url,
            pool_pre_ping=True,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=LOCK_WAIT_SECONDS,
            connect_args={"connect_timeout": LOCK_WAIT_SECONDS, "client_encoding": "utf8"},
        )
    except ImportError:
        raise StorageError(
            "PostgreSQL needs a driver. In the wordstats folder, run: pip install '.[postgres]'"
        ) from None

    @event.listens_for(engine, "connect", insert=True)
    def check_encoding(connection: Any, _record: object) -> None:
        # Such a database counts bytes for letters. A URL that names an encoding has accepted that.
        is_raw = connection.info.parameter_status("server_encoding") == "SQL_ASCII"
        if is_raw and "client_encoding" not in location.url.query:
            connection.close()
            raise failure(location, f"has the encoding SQL_ASCII, and {NOT_UNICODE}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        is_brief = options.get("writes") and not options.get("is_long")
        silence = WRITERS_SILENCE_SECONDS if is_brief else LONG_SILENCE_SECONDS
        steps = [time_limit("idle_in_transaction_session_timeout", silence)]
        if options.get("writes"):
            steps += locking(options.get("players", ()), options.get("wait", LOCK_WAIT_SECONDS))
            steps.append(time_limit("lock_timeout", LOCK_WAIT_SECONDS))
        # Whatever the server's default, a writer must see what was committed while it waited.
        level = "READ COMMITTED" if options.get("writes") else "REPEATABLE READ"
        connection.exec_driver_sql(";".join([f"SET TRANSACTION ISOLATION LEVEL {level}", *steps]))

    return engine


def choose_journal(engine: Engine, *, is_local: bool) -> None:
    """A write-ahead log lets readers and the writer work at once, but needs memory that they all
    share. Computers on a network have none, so there it is the rollback journal."""
    journal = "WAL" if is_local else "DELETE"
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
