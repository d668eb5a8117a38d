"""Lines of input, fetched on a thread so that waiting for one can be cut short."""

import re
import sys
import threading
from collections.abc import Callable
from enum import Enum

MAX_LINE_BYTES = 100_000
_LINE_END = re.compile(rb"\r\n|\r|\n")


class NoLine(Enum):
    ENDED = "the end of the input"
    TOO_LONG = "a line over the limit"


class LineReader:
    def __init__(self, deliver: Callable[[str | NoLine], None]) -> None:
        self._deliver = deliver
        self._unread = b""
        self._after_return = False

    def request(self) -> None:
        """Have one line delivered. Nothing is read unasked, so no other program's input is lost."""
        threading.Thread(target=lambda: self._deliver(self._next_line()), daemon=True).start()

    def _next_line(self) -> str | NoLine:
        too_long = False
        while not (end := _LINE_END.search(self._unread)):
            if len(self._unread) > MAX_LINE_BYTES:
                too_long, self._unread = True, b""
            chunk = _read_some()
            if not chunk and not self._unread and not too_long:
                return NoLine.ENDED
            if self._after_return and chunk.startswith(b"\n"):  # A CRLF, split between two reads.
                self._unread += chunk[1:]
            else:
                self._unread += chunk or b"\n"
            self._after_return = chunk.endswith(b"\r")
        line, self._unread = self._unread[: end.start()], self._unread[end.end() :]
        if too_long or len(line) > MAX_LINE_BYTES:
            return NoLine.TOO_LONG
        return _decoded(line)


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode(_other_encoding(), errors="replace")


def _other_encoding() -> str:
    if sys.platform == "win32":
        from wordstats.cli.windows_streams import input_code_page

        return input_code_page()
    return "utf-8-sig"


def _read_some() -> bytes:
    if sys.stdin is None:
        return b""
    # Beneath the buffer, whose lock a waiting thread would still hold when Python exits.
    stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    try:
        return stream.read(65536) or b""
    except (OSError, ValueError):
        return b""
