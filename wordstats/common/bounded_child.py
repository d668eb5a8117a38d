"""The child process of `bounded.py`. It imports little, because every read waits for it."""

import os
import pickle
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from io import BufferedWriter
from typing import Literal, NamedTuple

from wordstats.common.errors import WordstatsError

_MB = 10**6
_SMALL = 2 * 2**20  # Size earns nothing up to here, so padding an upload gains nothing.
_MOST_MEMORY_FOR_SIZE = 1_500 * _MB
# The parent keeps the time. This many times as long ends a child whose parent cannot.
_UNWATCHED = 20

Message = Literal["started", "progress", "found", "returned", "raised"]


class Allowance(NamedTuple):
    """What a read may cost. It grows with what is really there: the bytes that were given, before
    any unpacking, and the distinct items that have been found in them."""

    size: int
    items: int = 0

    @property
    def seconds(self) -> float:
        """Of a processor's time, on a computer of the usual speed."""
        return 1.2 + 2 * max(self.size - _SMALL, 0) / _MB + self.items / 25_000

    @property
    def memory(self) -> int:
        for_size = min(100 * max(self.size - _SMALL, 0), _MOST_MEMORY_FOR_SIZE)
        return max(130 * _MB, 90 * _MB + for_size + 500 * self.items)

    @property
    def result_size(self) -> int:
        """What is read is copied many times over as it is stored, compiled and shown."""
        return 5 * _MB + 10 * self.size + 50 * self.items

    def having_found(self, items: int) -> "Allowance":
        """No honest file has more items than bytes."""
        return self._replace(items=max(self.items, min(items, self.size)))


class _Parent:
    def __init__(self, pipe: BufferedWriter, allowance: Allowance) -> None:
        self.pipe, self.allowance = pipe, allowance

    def send(self, kind: Message, value: object = None) -> None:
        self.pipe.write(pickle.dumps((kind, value)))
        self.pipe.flush()


_parent: _Parent | None = None  # None in any other process.


def report_progress(share: float) -> None:
    if _parent:
        _parent.send("progress", share)


def report_found(items: int) -> None:
    """Say how many distinct items there are so far. Each earns more time and memory."""
    if _parent:
        _parent.send("found", items)
        _parent.allowance = _parent.allowance.having_found(items)
        _set_system_limits(_parent.allowance)


def check_result_size(size: int) -> None:
    """For a result that comes back packed: `size` is what it will unpack to."""
    if _parent and size > _parent.allowance.result_size:
        raise MemoryError


def main() -> None:
    global _parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    requests, replies = os.fdopen(_take_over(0), "rb"), os.fdopen(_take_over(1), "wb")
    work, allowance = pickle.load(requests)
    _parent = _Parent(replies, allowance)
    _end_with_parent(requests.fileno())
    _set_system_limits(allowance)
    _parent.send("started")
    kind, outcome = _outcome_of(work)
    check_result_size(len(pickled := pickle.dumps(outcome)))
    _parent.send(kind, pickled)
    os._exit(0)


def _outcome_of(work: Callable[[], object]) -> tuple[Message, object]:
    try:
        return "returned", work()
    except MemoryError:
        raise  # The process ends with no answer, as it does when a library runs out.
    except WordstatsError as error:
        return "raised", error
    except Exception as error:
        import traceback

        error.add_note("".join(traceback.format_tb(error.__traceback__)))
        return "raised", error


def _take_over(descriptor: int) -> int:
    """A private copy of a standard stream, so that no library can print to it or wait on it."""
    copy = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return copy


def _end_with_parent(pipe: int) -> None:
    """However the parent ends, its end of the pipe closes. On Windows it has a job instead."""

    def exit_if_closed(*_signal: object) -> None:
        if select.select([pipe], [], [], 0)[0]:
            os._exit(1)

    if sys.platform != "win32":
        # Unlike a thread, a signal is also heard during one long match of a regular expression.
        signal.signal(signal.SIGALRM, exit_if_closed)
        signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)


def _set_system_limits(allowance: Allowance) -> None:
    """Where the system enforces these, nothing is gained between two of the parent's checks."""
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: round(_UNWATCHED * allowance.seconds),
        }
        if sys.platform == "linux":
            limits[resource.RLIMIT_DATA] = allowance.memory
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # There is a lower one already.
                resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))
