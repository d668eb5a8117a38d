"""Sharing out a database server's connections: among workers, and among one worker's threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from wordstats.store.causes import BUSY, failure
from wordstats.store.location import Location

MOST_CONNECTIONS = 10
_FEWEST_CONNECTIONS = 3  # For a reader, for a writer, and the spare.


def share_of_connections(connection: Connection, location: Location, workers: int) -> int:
    """For each worker. Half of the server's are left for commands and for other programs."""
    allowed = int(connection.exec_driver_sql("SHOW max_connections").scalar_one())
    share = allowed // 2 // workers
    if share < _FEWEST_CONNECTIONS and workers > 1:
        raise failure(
            location,
            f"allows {allowed} connections, which is too few for {workers} workers. Start "
            f"{max(allowed // 2 // _FEWEST_CONNECTIONS, 1)} at most, or raise PostgreSQL's "
            f"max_connections to {2 * workers * _FEWEST_CONNECTIONS}.",
        )
    return min(max(share, _FEWEST_CONNECTIONS), MOST_CONNECTIONS)


class ConnectionQueues:
    """Readers and writers queue apart, or writers who wait for a lock would take every connection.

    One is spare, for a thread that needs a second: with none, all could wait for each other.
    """

    def __init__(self, location: Location, connections: int) -> None:
        self._location = location
        self._for_writers = threading.Semaphore(connections // 2)
        self._for_readers = threading.Semaphore(connections - connections // 2 - 1)
        self._threads_served: set[int] = set()

    @contextmanager
    def place(self, seconds: float, *, writes: bool) -> Iterator[None]:
        if (thread := threading.get_ident()) in self._threads_served:
            yield
            return
        places = self._for_writers if writes else self._for_readers
        if not places.acquire(timeout=seconds):
            raise failure(self._location, BUSY)
        self._threads_served.add(thread)
        try:
            yield
        finally:
            self._threads_served.remove(thread)
            places.release()
