"""Taking turns to write, within one process."""

import threading
from collections import deque


class TurnLock:
    """First come, first served. With a plain lock, a thread that writes again and again gets it
    back each time before anyone who is waiting has woken."""

    def __init__(self) -> None:
        self._changing = threading.Lock()
        self._line: deque[threading.Event] = deque()  # The first has the turn.

    def acquire(self, timeout: float) -> bool:
        turn = threading.Event()
        with self._changing:
            self._line.append(turn)
            if len(self._line) == 1:
                return True
        has_turn = False
        try:
            has_turn = turn.wait(timeout)
        finally:
            if not has_turn:
                self._leave(turn)
        return has_turn

    def release(self) -> None:
        self._leave(self._line[0])

    def _leave(self, turn: threading.Event) -> None:
        with self._changing:
            self._line.remove(turn)
            if self._line:
                self._line[0].set()
