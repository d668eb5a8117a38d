"""The server's connections. Their parser is the quick one, which is written in C."""

import sys
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 65_536
_OPEN_FILES_WANTED = 10_240  # The most that macOS allows.


class HttpProtocol(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None while a body is being read.

    def data_received(self, data: bytes | memoryview) -> None:
        """uvicorn sets this parser no limit of its own."""
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers can have {MAX_HEAD_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def shutdown(self) -> None:
        """A stream of events has no end to wait for."""
        if self.cycle and self.cycle.scope["path"].endswith("/live"):
            self.transport.abort()
        else:
            super().shutdown()


def allow_many_connections() -> None:
    """A page keeps several open, and macOS starts a program with room for 256 in all."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES_WANTED
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
