"""An open database, and its two kinds of transaction."""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import PoolProxiedConnection
from sqlalchemy.orm import Session

from wordstats.common.bounded_cache import BoundedCache
from wordstats.common.errors import NotFoundError
from wordstats.common.notices import Notice
from wordstats.store import connections as engines
from wordstats.store.causes import GONE, LOCKED, failure, folder_failure
from wordstats.store.connections import choose_journal, make_engine
from wordstats.store.failures import explained
from wordstats.store.file_lock import FileLock, LockIsHeldError, usage_lock
from wordstats.store.file_systems import is_on_a_network
from wordstats.store.location import Location
from wordstats.store.locks import FairLock
from wordstats.store.pool import MOST_CONNECTIONS, ConnectionQueues, share_of_connections
from wordstats.store.schema import REVISIONS, stored_revision
from wordstats.store.shared_rows import PlayerLockedSession

# The largest id that both databases can be asked about.
MAX_ID = 2**31 - 1
# How long a reader waits to make a write that could as well be made later.
IN_PASSING_SECONDS = 0.1
_SESSIONS_KEPT = 1000

T = TypeVar("T")


def storable_id(number: int) -> int:
    """Any number that someone sent, as an id to ask about. No row has the id 0."""
    return number if 0 < number <= MAX_ID else 0


def row_with_id(session: Session, model: type[T], row_id: int, missing: Notice) -> T:
    """`row_id` may be any number that someone sent. `missing` is what to say if there is none."""
    if row := session.get(model, storable_id(row_id)):
        return row
    raise NotFoundError(*missing)


class Database:
    """Opening one creates it, or migrates it, as needed."""

    def __init__(
        self,
        place: str | Path,
        connections: int = MOST_CONNECTIONS,
        while_upgrading: AbstractContextManager[object] | None = None,
    ) -> None:
        """`connections` is the most that it opens to a database server."""
        self.location = Location.parse(place)
        self.engine = make_engine(self.location, connections)
        self._writer = self.engine.execution_options(writes=True)
        self._queues = None if self.location.file else ConnectionQueues(self.location, connections)
        # Threads queue here, for a player or (None) for everything. SQLite would have them sleep
        # and try again, and on PostgreSQL each would keep a connection from the others.
        self._locks: dict[int | None, FairLock] = {}
        self._kept_sessions = BoundedCache[tuple[int, ...], Session](_SESSIONS_KEPT)
        self._idle_drivers: list[PoolProxiedConnection] = []
        file = self.location.file
        # Only such a file has a write-ahead log, so that no read waits, and a lasting id.
        self.local_file = file if file and not is_on_a_network(file) else None
        self._usage_lock: FileLock | None = None
        try:
            self._prepare(while_upgrading)
            self._file_id = self._id_of_file()
        except BaseException:
            self.close()
            raise

    @property
    def lock_wait_seconds(self) -> float:
        return float(self.engine.get_execution_options().get("wait", engines.LOCK_WAIT_SECONDS))

    @lock_wait_seconds.setter
    def lock_wait_seconds(self, seconds: float) -> None:
        self.engine.update_execution_options(wait=seconds)

    @property
    def locks_players(self) -> bool:
        """Whether writers for different players can work at once."""
        return self._queues is not None

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view of the data. It waits for no writer."""
        queues, wait = self._queues, engines.LOCK_WAIT_SECONDS
        with (
            queues.place(wait, writes=False) if queues else nullcontext(),
            explained(self.location),
            Session(self.engine, autoflush=False) as session,
        ):
            yield session

    @contextmanager
    def writing(
        self,
        players: Collection[int] = (),
        *,
        wait: float | None = None,
        is_long: bool = False,
        keeps_session: bool = False,
    ) -> Iterator[Session]:
        """Committed on the way out, or not at all. It has the whole database to itself.

        Naming `players` is a promise to change only what is theirs. On PostgreSQL, writers for
        other players then work at the same time. After `wait` seconds without its locks it raises
        `LockedError`. Unless it `is_long`, PostgreSQL ends it if it stalls for a few seconds.

        With `keeps_session`, the next such writer for the same players gets the same session, if
        this one commits. What it has loaded may be stale by then.
        """
        locked = tuple(sorted(set(players))) if self.locks_players else ()
        wait = self.lock_wait_seconds if wait is None else wait
        began = time.monotonic()

        def time_left() -> float:
            # Rounded, so that SQLite is not told of a new limit at every move.
            return max(wait - round(time.monotonic() - began, 1), 0)

        with ExitStack() as held:
            for whose in locked or (None,):
                lock = self._locks.get(whose) or self._locks.setdefault(whose, FairLock())
                if not lock.acquire(timeout=time_left()):
                    raise failure(self.location, LOCKED)
                held.callback(lock.release)
            if self._queues:
                held.enter_context(self._queues.place(time_left(), writes=True))
            held.enter_context(explained(self.location))
            kind = PlayerLockedSession if locked else Session
            session = self._kept_sessions.pop(locked) if keeps_session else None
            session = session or kind(self._writer, expire_on_commit=False)
            closing = held.enter_context(ExitStack())
            closing.enter_context(session)
            with session.begin():
                terms = {"players": locked, "wait": time_left(), "is_long": is_long}
                session.connection(execution_options=terms)
                yield session
                self.check_is_in_place()
                if isinstance(session, PlayerLockedSession):
                    session.commit_with_shared_rows()
            if keeps_session:
                closing.pop_all()
                self._kept_sessions.put(locked, session)

    def connections_for_each(self, workers: int) -> int:
        """What each of these processes may open, if all are to use this database at once."""
        if self.location.file:
            return MOST_CONNECTIONS
        with self.reading() as session:
            return share_of_connections(session.connection(), self.location, workers)

    def fetch(self, sql: str, values: Mapping[str, object]) -> list[tuple[Any, ...]]:
        """One statement on SQLite, as cheaply as can be: even the pool would double its cost."""
        with explained(self.location):
            try:
                connection = self._idle_drivers.pop()
            except IndexError:
                connection = self.engine.raw_connection()
            try:
                driver: Any = connection.driver_connection
                return list(driver.execute(sql, values))
            finally:
                self._idle_drivers.append(connection)

    def close(self) -> None:
        while self._idle_drivers:
            self._idle_drivers.pop().close()
        self.engine.dispose()
        if self._usage_lock:
            self._usage_lock.close()

    def check_is_in_place(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and all of it be lost."""
        if self._id_of_file() != self._file_id:
            raise failure(self.location, GONE)

    def _id_of_file(self) -> int | None:
        with suppress(OSError):
            return self.local_file.stat().st_ino if self.local_file else None
        return None

    def _prepare(self, while_upgrading: AbstractContextManager[object] | None) -> None:
        try:
            with explained(self.location):
                if file := self.location.file:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    self._usage_lock = usage_lock(file, wait=self.lock_wait_seconds, is_shared=True)
                with self.engine.connect() as connection:
                    revision = stored_revision(connection, self.location)
                if self.location.file:
                    choose_journal(self.engine, is_local=self.local_file is not None)
                if revision != REVISIONS[-1]:
                    from wordstats.store.migrating import upgrade

                    with while_upgrading if revision and while_upgrading else nullcontext():
                        upgrade(self.engine, self.location)
        except LockIsHeldError:
            raise failure(self.location, LOCKED) from None
        except OSError as error:
            raise folder_failure(self.location, error) from error
