"""Which thread a request's work runs on, so that no kind of work holds up another.

A small read of SQLite costs less than the hop to a thread, and never waits, so it is made at once.
Other reads have one lane of threads, and writes another: a held write lock can fill only its own.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

import anyio
from anyio.lowlevel import RunVar
from starlette.concurrency import run_in_threadpool

from wordstats.common.errors import ServerFullError
from wordstats.store.database import Database
from wordstats.store.raw_query import never_waits

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# On SQLite a thread seldom waits, so more of them would only take turns away from the words.
_WIDTH_ON_SQLITE = 3
_WIDTH_ON_POSTGRESQL = 16


class ConcurrencyLimiter:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._glances_at_once = never_waits(db)
        self._width = _WIDTH_ON_SQLITE if self._glances_at_once else _WIDTH_ON_POSTGRESQL
        self._limiter = RunVar[dict[bool, anyio.Semaphore]]("limiter")

    async def glance(self, read: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._glances_at_once:
            return read(*arguments)
        return await run_in_threadpool(read, *arguments)

    async def run(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments, writes: bool
    ) -> Result:
        async with self.place(writes=writes):
            return await run_in_threadpool(work, *arguments)

    @asynccontextmanager
    async def place(self, *, writes: bool) -> AsyncIterator[None]:
        lane = self._lane(writes)
        try:
            lane.acquire_nowait()
        except anyio.WouldBlock:
            with anyio.move_on_after(self._db.lock_wait_seconds) as waiting:
                await lane.acquire()
            if waiting.cancelled_caught:
                raise ServerFullError() from None
        try:
            yield
        finally:
            lane.release()

    def _lane(self, writes: bool) -> anyio.Semaphore:
        if (limiter := self._limiter.get(None)) is None:  # They belong to one event loop.
            limiter = {kind: anyio.Semaphore(self._width) for kind in (False, True)}
            self._limiter.set(limiter)
        return limiter[writes]
