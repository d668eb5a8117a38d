"""Reading what a user gave in a child process, which is ended if it costs too much.

This one bound stands for a guard against each way in which a small file can cost a lot.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from wordstats.common.batches import Progress
from wordstats.common.bounded_child import Allowance, Message
from wordstats.common.cancellation import stop_if_cancelled
from wordstats.common.errors import InputError

Result = TypeVar("Result")
_Messages = SimpleQueue[tuple[Message | None, Any]]  # None, once the child has ended.

_SECONDS_TO_FIRST_CHECK = 0.03  # A short list is read by then, and psutil need not be imported.
_SECONDS_BETWEEN_CHECKS = 0.01
# However busy the computer, a child that does no work at all for so long is stuck.
_MOST_IDLE_CHECKS = 3_000
_USUAL_SECONDS_FOR_TRIAL = 0.055
_CHILD = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from wordstats.common.bounded_child import main; main()"
)
_CANNOT_START = (
    "wordstats could not start the process that reads files. Close some programs, and try again."
)


def read_bounded(
    work: Callable[[], Result], size: int, refusal: str, progress: Progress | None = None
) -> Result:
    """What `work` returns or raises, or `InputError(refusal)` if it goes over its `Allowance`.

    `size` is that of the input, as it was given. `work` and its result must pickle, and it must not
    wait for anything: only the processor's time is counted, so that a busy computer refuses
    nothing. It may call the `report_` and `check_` functions of `bounded_child`.
    """
    allowance = Allowance(size)
    with _child(pickle.dumps((work, allowance))) as (pid, messages):
        kind, value = messages.get()
        if kind != "started":
            raise InputError(_CANNOT_START)
        meter = _Meter(pid)
        while True:
            with suppress(Empty):
                kind, value = messages.get(timeout=_SECONDS_BETWEEN_CHECKS)
                if kind == "found":
                    allowance = allowance.having_found(value)
                elif kind == "progress":
                    if progress:
                        progress(value)
                else:
                    break
            stop_if_cancelled()
            # A waiting message may raise the allowance.
            if messages.empty() and meter.is_over(allowance):
                raise InputError(refusal)
    if kind is None:
        raise InputError(refusal)
    outcome = pickle.loads(value)
    if kind == "raised":
        raise outcome
    result: Result = outcome
    return result


@contextmanager
def _child(request: bytes) -> Iterator[tuple[int, _Messages]]:
    # On Windows a virtual environment's Python is only a launcher, whose cost says nothing.
    python = getattr(sys, "_base_executable", sys.executable)
    paths = [*sys.path, str(Path(__file__).parents[2])]  # An editable install is on no path.
    try:
        process = subprocess.Popen(
            [python, "-P", "-S", "-c", _CHILD, *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "RUST_BACKTRACE": "0"},  # With no memory left, making one can hang.
        )
    except OSError as error:
        raise InputError(_CANNOT_START) from error
    messages = _Messages()
    talking = threading.Thread(target=_talk, args=(process, request, messages), daemon=True)
    try:
        talking.start()
        with _ended_with_this_process(process.pid):
            yield process.pid, messages
    finally:
        process.kill()
        process.wait()
        talking.join()


@contextmanager
def _ended_with_this_process(pid: int) -> Iterator[None]:
    """Windows ends a job's processes when its last handle closes. Elsewhere the child watches."""
    if sys.platform == "win32":
        import ctypes
        import struct

        extended_limits, kill_on_close, quota_and_terminate = 9, 0x2000, 0x101
        limits = struct.pack("16xI124x" if sys.maxsize > 2**32 else "16xI92x", kill_on_close)
        system = ctypes.windll.kernel32
        job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
        child = ctypes.c_void_p(system.OpenProcess(quota_and_terminate, False, pid))
        system.SetInformationJobObject(job, extended_limits, limits, len(limits))
        system.AssignProcessToJobObject(job, child)
        system.CloseHandle(child)
        try:
            yield
        finally:
            system.CloseHandle(job)
    else:
        yield


def _talk(process: "subprocess.Popen[bytes]", request: bytes, messages: _Messages) -> None:
    """The child's input stays open, since it takes the end of that for the end of its parent."""
    assert process.stdin
    assert process.stdout
    try:
        with suppress(OSError, EOFError, pickle.UnpicklingError), process.stdout, process.stdin:
            process.stdin.write(request)
            process.stdin.flush()
            while True:
                messages.put(pickle.load(process.stdout))
    finally:
        messages.put((None, None))


class _Meter:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._start_up_seconds: float | None = None  # All that it had used by the first check.
        self._slowness: float | None = None
        self._seconds, self._idle_checks = 0.0, 0
        self._first_check = time.monotonic() + _SECONDS_TO_FIRST_CHECK

    def is_over(self, allowance: Allowance) -> bool:
        if time.monotonic() < self._first_check:
            return False
        import psutil

        try:
            process = psutil.Process(self._pid)
            memory, times = process.memory_info().rss, process.cpu_times()
        except psutil.Error:  # It has just ended.
            return False
        if self._start_up_seconds is None:
            self._start_up_seconds = times.user + times.system
        seconds = times.user + times.system - self._start_up_seconds
        self._idle_checks = self._idle_checks + 1 if seconds == self._seconds else 0
        self._seconds = seconds
        if memory > allowance.memory or self._idle_checks > _MOST_IDLE_CHECKS:
            return True
        if seconds <= allowance.seconds:
            return False
        self._slowness = self._slowness or max(1, _seconds_for_trial() / _USUAL_SECONDS_FOR_TRIAL)
        return seconds > allowance.seconds * self._slowness


def _seconds_for_trial() -> float:
    """A fixed piece of work, which shows how slow this computer is."""
    start = time.thread_time()
    for number in range(400_000):
        f"word {number}".upper().split()
    return time.thread_time() - start
