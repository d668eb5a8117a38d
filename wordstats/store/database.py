"""An open database, and its two kinds of transaction."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TypeVar

from sqlalchemy.orm import Session

from wordstats.errors import NotFoundError
from wordstats.notices import Notice
from wordstats.store import connections
from wordstats.store.connections import choose_journal, make_engine
from wordstats.store.failures import LOCKED, explained, failure, folder_failure
from wordstats.store.location import Location
from wordstats.store.schema import REVISIONS, stored_revision

# The largest id that both databases can be asked about.
MAX_ID = 2**31 - 1

T = TypeVar("T")


def row_with_id(session: Session, model: type[T], row_id: int, missing: Notice) -> T:
    """`row_id` may be any number that someone sent. `missing` is what to say if there is none."""
    if 0 < row_id <= MAX_ID and (row := session.get(model, row_id)):
        return row
    raise NotFoundError(*missing)


class Database:
    """Opening one creates it, or migrates it, as needed."""

    def __init__(self, place: str | Path) -> None:
        self.location = Location.parse(place)
        self.lock_wait_seconds: float = connections.LOCK_WAIT_SECONDS
        self.engine = make_engine(self.location, lambda: self.lock_wait_seconds)
        self._writer = self.engine.execution_options(writes=True)
        # Threads queue here, where SQLite would have them sleep and try again.
        self._turn_to_write = threading.Lock()
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view of the data."""
        with explained(self.location), Session(self.engine, autoflush=False) as session:
            yield session

    @contextmanager
    def writing(self, players: Collection[int] = ()) -> Iterator[Session]:
        """Committed on the way out, or not at all. It has the whole database to itself.

        Naming `players` is a promise to change only what is theirs. On PostgreSQL, writers for
        other players then work at the same time.
        """
        is_narrow = bool(players) and not self.location.file
        writer = self._writer.execution_options(players=players) if is_narrow else self._writer
        with (
            nullcontext() if is_narrow else self._turn(),
            explained(self.location),
            Session(writer, expire_on_commit=False) as session,
            session.begin(),
        ):
            yield session

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._turn_to_write.acquire(timeout=self.lock_wait_seconds):
            raise failure(self.location, LOCKED)
        try:
            yield
        finally:
            self._turn_to_write.release()

    def close(self) -> None:
        self.engine.dispose()

    def _prepare(self) -> None:
        try:
            with explained(self.location):
                if self.location.file:
                    self.location.file.parent.mkdir(parents=True, exist_ok=True)
                with self.engine.connect() as connection:
                    revision = stored_revision(connection, self.location)
                if self.location.file:
                    choose_journal(self.engine, self.location.file)
                if revision != REVISIONS[-1]:
                    from wordstats.store.migrating import upgrade

                    upgrade(self.engine, self.location)
        except OSError as error:
            raise folder_failure(self.location, error) from error
