"""Asking for a line while a clock runs, and while signals may arrive."""

import getpass
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Self

from wordstats.cli.output import say
from wordstats.cli.plain.editing import with_edits_made
from wordstats.cli.plain.lines import MAX_LINE_BYTES, LineReader, NoLine
from wordstats.common import signals

if sys.platform != "win32":
    import termios

_POLL_SECONDS = 0.1
# On Windows, Ctrl-C also ends the read that was waiting. The two come this close, in either order.
_CTRL_C_ECHO_SECONDS = 0.3 if sys.platform == "win32" else 0
_LOCAL_MODES = 3  # Their place among a terminal's attributes.


class InputEndedError(Exception):
    """Ctrl-C, Ctrl-D, or the end of piped input."""


def at_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def can_draw() -> bool:
    """Whether there is a terminal, and one that understands control sequences."""
    return at_terminal() and os.environ.get("TERM") != "dumb"


def shows_unicode() -> bool:
    return sys.stdout.encoding.lower().startswith("utf")


class Terminal:
    """Signals wait their turn with the lines, so none can land in the middle of a move."""

    def __init__(self) -> None:
        self.interactive = at_terminal()
        self._events: SimpleQueue[str | NoLine | int] = SimpleQueue()
        self._lines = LineReader(self._events.put)
        self._awaiting_line = False
        self._kept: str | NoLine | None = None
        self._handlers: dict[int, Any] = {}

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, *signals.LEAVING, *signals.SUSPENDING):
            self._handlers[number] = signal.signal(number, lambda sent, _: self._events.put(sent))
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def ask(
        self,
        prompt: str,
        *,
        give_up: Callable[[], bool] = lambda: False,
        before_suspending: Callable[[], object] = lambda: None,
    ) -> str | None:
        """The next line, or None if the caller should look at how things stand and ask again.

        SIGTERM and a closed terminal raise SystemExit.
        """
        print(prompt, end="", flush=True)
        if self._kept is not None:
            self._events.put(self._kept)
            self._kept = None
        elif not self._awaiting_line:
            self._awaiting_line = True
            self._lines.request()
        event = self._next_event(give_up)
        if self._hung_up():
            raise SystemExit(signals.HUNG_UP_STATUS)
        if isinstance(event, int) and event in signals.LEAVING:
            raise SystemExit(signals.exit_status(event))
        if not (self.interactive and isinstance(event, str)):
            say("")  # No Enter was echoed.
        if isinstance(event, str):
            return (with_edits_made(event) if self.interactive else event).strip()
        if event in (NoLine.ENDED, signal.SIGINT):
            raise InputEndedError
        if event is NoLine.TOO_LONG:
            say(f"That line is over {MAX_LINE_BYTES:,} bytes, and was skipped. Send shorter ones.")
        elif event in signals.SUSPENDING:
            before_suspending()
            signals.suspend_process()
        return None

    def wait(self, until: Callable[[], bool]) -> None:
        """Heed signals, but read nothing: piped lines must keep until they are wanted."""
        event = self._next_event(until)
        if isinstance(event, str | NoLine):  # Asked for earlier; it keeps for the next prompt.
            self._kept = event
        elif event in signals.SUSPENDING:
            signals.suspend_process()
        elif event == signal.SIGINT:
            raise InputEndedError
        elif event is not None:
            raise SystemExit(signals.exit_status(event))

    def answer(self, prompt: str) -> str:
        while (line := self.ask(prompt)) is None:
            pass
        return line

    def agrees(self, question: str, *, by_default: bool = False) -> bool:
        """Only y or n is an answer, or Enter for the default."""
        while line := self.answer(f"{question} [{'Y/n' if by_default else 'y/N'}] > ").lower():
            if line in ("y", "yes", "n", "no"):
                return line.startswith("y")
            say("Type y or n.")
        return by_default

    def answer_unseen(self, prompt: str) -> str:
        """For a secret: what is typed does not show."""
        if not self.interactive:
            return self.answer(prompt)
        if sys.platform == "win32":
            return getpass.getpass(prompt)
        before = termios.tcgetattr(sys.stdin)
        quiet = list(before)
        quiet[_LOCAL_MODES] &= ~termios.ECHO
        quiet[_LOCAL_MODES] |= termios.ECHONL
        try:
            while True:  # The shell turns echo back on at Ctrl-Z.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
                if (line := self.ask(prompt)) is not None:
                    return line
        finally:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

    def clear(self) -> None:
        if can_draw():
            print("\x1b[H\x1b[J", end="", flush=True)
        elif self.interactive:
            say("\n" * 50)

    def drop_typed_ahead(self) -> None:
        """Forget a half-typed line, which would otherwise reach the menu or the shell."""
        if self.interactive and sys.platform != "win32":
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _next_event(self, give_up: Callable[[], bool]) -> str | NoLine | int | None:
        while True:
            with suppress(Empty):
                event = self._events.get(timeout=_POLL_SECONDS)
                self._awaiting_line &= isinstance(event, int)
                return self._joined_with_its_echo(event)
            if give_up():
                return None

    def _joined_with_its_echo(self, event: str | NoLine | int) -> str | NoLine | int:
        """Or one Ctrl-C would leave the game, and then the menu too."""
        halves = (NoLine.ENDED, signal.SIGINT)
        if _CTRL_C_ECHO_SECONDS and self.interactive and event in halves:
            with suppress(Empty):
                following = self._events.get(timeout=_CTRL_C_ECHO_SECONDS)
                if following in halves and following != event:
                    self._awaiting_line = False
                    return signal.SIGINT
                self._events.put(following)
        return event

    def _hung_up(self) -> bool:
        # A closed terminal can end the input before its signal arrives, and that is not Ctrl-D.
        return self.interactive and not at_terminal()
