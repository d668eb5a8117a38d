"""Making the standard streams on Windows behave as they do elsewhere."""

import ctypes
import errno
import io
import os
import stat
import sys
from typing import Any, TextIO

assert sys.platform == "win32"

import msvcrt  # noqa: E402

_ESCAPE_CODES = 0x4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


class Redirected(io.FileIO):
    """A pipe, a file or NUL, in the place of the console."""

    def isatty(self) -> bool:
        return False  # Windows says that NUL is one.

    def write(self, content: Any, /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno == errno.EINVAL:  # Windows's word for a pipe whose reader has left.
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def prepare_streams() -> None:
    if sys.stdin and _console_mode(sys.stdin) is None:
        sys.stdin = io.TextIOWrapper(
            io.BufferedReader(Redirected(sys.stdin.fileno(), "r", closefd=False)), "utf-8"
        )
    sys.stdout = sys.stdout and _for_output(sys.stdout)
    sys.stderr = sys.stderr and _for_output(sys.stderr)


def input_code_page() -> str:
    """For input that is not UTF-8: `echo` writes in the console's, and editors in Windows's."""
    return "ansi" if stat.S_ISREG(os.fstat(0).st_mode) else "oem"


def _for_output(stream: TextIO) -> TextIO:
    if (mode := _console_mode(stream)) is not None:
        if not _set_console_mode(stream, mode | _ESCAPE_CODES):
            os.environ["TERM"] = "dumb"
        return stream
    # The code page would turn most alphabets, and every chart, into question marks.
    encoding = stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8"
    raw = Redirected(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(raw), encoding, line_buffering=stream is sys.stderr)


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))


def _console_mode(stream: TextIO) -> int | None:
    mode = ctypes.c_ulong()
    is_console = ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode))
    return mode.value if is_console else None


def _set_console_mode(stream: TextIO, mode: int) -> bool:
    return bool(ctypes.windll.kernel32.SetConsoleMode(_handle(stream), mode))
