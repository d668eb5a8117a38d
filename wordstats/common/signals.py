"""The signals that ask a game to stop, on the systems that have them."""

import os
import signal


def _named(*names: str) -> tuple[signal.Signals, ...]:
    return tuple(getattr(signal, name) for name in names if hasattr(signal, name))


LEAVING = _named("SIGTERM", "SIGHUP", "SIGBREAK")  # The last is Ctrl-Break, on Windows.
SUSPENDING = _named("SIGTSTP")
HUNG_UP_STATUS = 129


def exit_status(number: int) -> int:
    """What a shell reports for a process that this signal ended."""
    return 128 + number


def suspend_process() -> None:
    """Stop, as Ctrl-Z would have. It returns when the shell brings the process back."""
    for number in SUSPENDING:
        handler = signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        while _in_background():  # After `bg` there is no terminal to play on.
            signal.raise_signal(number)
        signal.signal(number, handler)


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False
