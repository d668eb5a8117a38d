"""An event loop for Windows that outlives a phone which drops off the network.

There, if a client leaves while it is being accepted, asyncio closes the listening socket for good.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

# A timeout, a network name that is no longer there, and an aborted connection.
_CLIENT_LEFT_CODES = (121, 64, 1236)


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_PersistentProactor())
    loop.set_exception_handler(_report)
    return loop


class _PersistentProactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
        return asyncio.ensure_future(self._first_to_stay(listener))

    async def _first_to_stay(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if not _client_left(error):
                    raise


def _client_left(error: object) -> bool:
    is_reset = isinstance(error, ConnectionResetError)
    return is_reset or getattr(error, "winerror", None) in _CLIENT_LEFT_CODES


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not _client_left(context.get("exception")):
        loop.default_exception_handler(context)
