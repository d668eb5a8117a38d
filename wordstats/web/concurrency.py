"""Which thread a request's work runs on, so that no kind of work holds up another.

Reads and writes each have a few threads of their own, so a held write lock cannot stop the reads.
Long work has threads apart from both: see `long_work`.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial, wraps
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import anyio
from anyio.lowlevel import RunVar
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from wordstats.common.cancellation import Cancellation, Cancelled
from wordstats.common.errors import AbandonedError, ServerFullError
from wordstats.store.cancelling import stop_cancelled_queries
from wordstats.store.database import Database

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# On SQLite a thread seldom waits, so more of them would only take time away from the words.
_THREADS_ON_SQLITE = 3
THREADS_ON_POSTGRESQL = 16
# Two, so that one person's import does not keep everyone else from their statistics.
_THREADS_FOR_LONG_WORK = 2
# A word gives up the interpreter's lock at every query and every use of its socket. Beside long
# work it would wait Python's usual 5 ms to get it back, each time.
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
_QUICK_SWITCH_SECONDS = 0.0002


def long_work(route: Callable[..., Result]) -> Callable[..., Awaitable[Result]]:
    """Marks a route that may take more than a moment, such as a report, a download or an import.

        @router.get("/api/report")
        @long_work
        def report(context: Context) -> Report: ...

    The route is a plain `def` with a `context`. It takes no place from those who play. Each
    person's long requests run one at a time, and wait for as long as their client does.

    If the client goes, a waiting request never starts, and a running one stops at its next query
    or `stop_if_cancelled()`. One that has begun a write transaction always runs to its end.

    Only the route's own body is covered, and not its dependencies or a streamed response. An
    `async` route that streams its upload reads all of it, and then calls `limiter.run_long`.
    """

    @wraps(route)
    async def run(**arguments: Any) -> Result:
        context = arguments["context"]
        limiter: ConcurrencyLimiter = context.services.limiter
        return await limiter.run_long(context.request, partial(route, **arguments))

    return run


class ConcurrencyLimiter:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._reads_never_wait = db.local_file is not None
        self._threads = _THREADS_ON_SQLITE if self._reads_never_wait else THREADS_ON_POSTGRESQL
        self._semaphores = RunVar[dict[bool, anyio.Semaphore]]("semaphores")
        self._long_places = RunVar[_LongPlaces]("long places")
        stop_cancelled_queries(db)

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

    async def run_long(self, request: Request, work: Callable[[], Result]) -> Result:
        """As `long_work` describes. Whatever is unread of the request's body is thrown away."""
        if (places := self._long_places.get(None)) is None:
            self._long_places.set(places := _LongPlaces())
        cancellation = Cancellation()
        waiting = anyio.CancelScope()

        async def cancel_when_the_client_goes() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            cancellation.cancel()
            waiting.cancel()

        with waiting, suppress(Cancelled):
            watcher = asyncio.create_task(cancel_when_the_client_goes())
            try:
                async with places.place_for(request):
                    return await run_in_threadpool(cancellation.run, work)
            finally:
                watcher.cancel()
                cancellation.cancel()  # The server may be stopping.
        raise AbandonedError()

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


class _LongPlaces:
    def __init__(self) -> None:
        self._places = anyio.Semaphore(_THREADS_FOR_LONG_WORK)
        self._turns = WeakValueDictionary[object, asyncio.Lock]()

    @asynccontextmanager
    async def place_for(self, request: Request) -> AsyncIterator[None]:
        actor = request.state.actor
        person = "owner" if actor.is_owner else actor.player_id
        async with self._turns.setdefault(person, asyncio.Lock()), self._places:
            sys.setswitchinterval(_QUICK_SWITCH_SECONDS)
            try:
                yield
            finally:
                if self._places.value == _THREADS_FOR_LONG_WORK - 1:  # This is the only one.
                    sys.setswitchinterval(_USUAL_SWITCH_SECONDS)
