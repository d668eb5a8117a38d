"""A progress bar for long work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Timer
from typing import TYPE_CHECKING

from wordstats.common.batches import Progress

if TYPE_CHECKING:
    import rich.progress

SLOW_SECONDS = 0.4  # With start-up, that is under a second.


class _Bar:
    """Only on a terminal. It pulses until it is told how much is done."""

    def __init__(self, label: str) -> None:
        self._label, self._lock = label, Lock()
        self._shown: rich.progress.Progress | None = None
        self._is_wanted = bool(sys.stderr and sys.stderr.isatty())

    def show(self) -> None:
        with self._lock:
            if self._is_wanted and not self._shown:
                from rich.console import Console
                from rich.progress import Progress as Bar

                bar = Bar(console=Console(stderr=True), transient=True)
                bar.add_task(self._label, total=None)
                bar.start()
                self._shown = bar

    def report(self, share: float) -> None:
        with self._lock:
            if self._shown:
                self._shown.update(self._shown.task_ids[0], total=1, completed=share)

    def close(self) -> None:
        with self._lock:
            self._is_wanted = False
            if self._shown:
                self._shown.stop()


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It appears at the first report, so work that has nothing to do shows nothing."""
    bar = _Bar(label)

    def report(share: float) -> None:
        bar.show()
        bar.report(share)

    try:
        yield report
    finally:
        bar.close()


@contextmanager
def bar_if_slow(label: str) -> Iterator[Progress]:
    """It appears once the work has taken a while, whether or not that can report."""
    bar = _Bar(label)
    timer = Timer(SLOW_SECONDS, bar.show)
    timer.start()
    try:
        yield bar.report
    finally:
        timer.cancel()
        bar.close()
