"""Which thread a request's work runs on, so that no kind of work holds up another.

Reads and writes each have a few threads of their own, so a held write lock cannot stop the reads.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

import anyio
from anyio.lowlevel import RunVar
from starlette.concurrency import run_in_threadpool

from wordstats.common.errors import ServerFullError
from wordstats.store.database import Database

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# On SQLite a thread seldom waits, so more of them would only take time away from the words.
_THREADS_ON_SQLITE = 3
THREADS_ON_POSTGRESQL = 16


class ConcurrencyLimiter:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._reads_never_wait = db.local_file is not None
        self._threads = _THREADS_ON_SQLITE if self._reads_never_wait else THREADS_ON_POSTGRESQL
        self._semaphores = RunVar[dict[bool, anyio.Semaphore]]("semaphores")

    async def run_short_read(
        self, read: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """On SQLite it runs on the event loop: switching threads costs more than the query."""
        if self._reads_never_wait:
            return read(*arguments)
        return await run_in_threadpool(read, *arguments)

    async def run(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments, writes: bool
    ) -> Result:
        async with self.slot(writes=writes):
            return await run_in_threadpool(work, *arguments)

    @asynccontextmanager
    async def slot(self, *, writes: bool) -> AsyncIterator[None]:
        semaphore = self._semaphore(writes)
        try:
            semaphore.acquire_nowait()
        except anyio.WouldBlock:
            with anyio.move_on_after(self._db.lock_wait_seconds) as waiting:
                await semaphore.acquire()
            if waiting.cancelled_caught:
                raise ServerFullError() from None
        try:
            yield
        finally:
            semaphore.release()

    def _semaphore(self, writes: bool) -> anyio.Semaphore:
        if (semaphores := self._semaphores.get(None)) is None:  # They belong to one event loop.
            semaphores = {kind: anyio.Semaphore(self._threads) for kind in (False, True)}
            self._semaphores.set(semaphores)
        return semaphores[writes]
