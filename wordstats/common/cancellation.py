"""Stopping work that nobody is waiting for any more, at points where it is safe to stop."""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from typing import TypeVar

Result = TypeVar("Result")


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it passes any `except Exception`."""


class Cancellation:
    """One thread runs the work, and any other may cancel it."""

    def __init__(self) -> None:
        self.is_asked_for = False
        self.must_finish = False

    def run(self, work: Callable[[], Result]) -> Result:
        context = copy_context()
        context.run(_current.set, self)
        return context.run(work)

    def cancel(self) -> None:
        self.is_asked_for = True


_current = ContextVar[Cancellation | None]("cancellation", default=None)


def stop_if_cancelled() -> None:
    """For each round of a long loop. It does nothing in work that cannot be cancelled."""
    if (current := _current.get()) and current.is_asked_for and not current.must_finish:
        raise Cancelled


def finish_even_if_cancelled() -> None:
    if current := _current.get():
        current.must_finish = True
