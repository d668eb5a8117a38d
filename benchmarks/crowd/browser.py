"""As much of a browser as the server can see, and light enough to run by the hundred."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, NamedTuple

_RETRY_SECONDS = 0.7
_LENGTH = re.compile(rb"content-length: (\d+)")
_USUAL_HEADERS = (
    "User-Agent: Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) Mobile Safari/604.1\r\n"
    "Accept: */*\r\nAccept-Language: en-GB,en;q=0.9\r\nAccept-Encoding: gzip, deflate\r\n"
    "Connection: keep-alive\r\n"
)

_Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class RefusedError(Exception):
    """The server answered with an error that asking again would not mend."""


class Guest(NamedTuple):
    player_id: int
    cookie: str


def kind_of(method: str, path: str) -> str:
    """Such as "GET /api/games/N"."""
    return f"{method} {re.sub(r'[0-9]+', 'N', path.partition('?')[0])}"


class Browser:
    """It reuses an idle connection, and opens another when all are busy."""

    def __init__(self, port: int, guest: Guest) -> None:
        self.sent = Counter[str]()
        self.told_to_wait = 0
        self._port, self._guest = port, guest
        self._idle: list[_Line] = []

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        """As a page does, it tries again while the server says that it is busy."""
        while True:
            status, reply = await self._exchange(method, path, body)
            if status < 300:
                return json.loads(reply)
            if status not in (429, 503):
                raise RefusedError(f"{method} {path}: {status} {reply!r}")
            self.told_to_wait += 1
            await asyncio.sleep(_RETRY_SECONDS)

    async def events(self, path: str) -> AsyncIterator[tuple[str, bytes]]:
        """Each one's name and data."""
        (reader, writer), head = await self._send("GET", f"{path}?as={self._guest.player_id}", None)
        try:
            if b" 200 " not in head[:16]:
                raise RefusedError(f"{path}: {head[:16]!r}")
            while size := int(await reader.readline(), 16):
                name, data, _ = (await reader.readexactly(size + 2)).split(b"\n", 2)
                yield name.removeprefix(b"event: ").decode(), data.removeprefix(b"data: ")
        finally:
            writer.close()

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _exchange(self, method: str, path: str, body: object) -> tuple[int, bytes]:
        line, head = await self._send(method, path, body)
        reply = await line[0].readexactly(int(_LENGTH.findall(head)[0]))
        self._idle.append(line)
        return int(head.split(maxsplit=2)[1]), reply

    async def _send(self, method: str, path: str, body: object) -> tuple[_Line, bytes]:
        self.sent[kind_of(method, path)] += 1
        request = self._request(method, path, body)
        while self._idle:
            with suppress(ConnectionError, asyncio.IncompleteReadError):  # It was idle too long.
                return await _ask_on(self._idle.pop(), request)
        return await _ask_on(await asyncio.open_connection("127.0.0.1", self._port), request)

    def _request(self, method: str, path: str, body: object) -> bytes:
        host, content = f"127.0.0.1:{self._port}", "" if body is None else json.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: {host}\r\n{_USUAL_HEADERS}"
        head += f"Referer: http://{host}/\r\nCookie: {self._guest.cookie}\r\n"
        if "?as=" not in path:
            head += f"X-Wordstats-Player: {self._guest.player_id}\r\n"
        if method == "POST":
            head += f"Origin: http://{host}\r\nContent-Length: {len(content)}\r\n"
        if content:
            head += "Content-Type: application/json\r\n"
        return f"{head}\r\n{content}".encode()


async def _ask_on(line: _Line, request: bytes) -> tuple[_Line, bytes]:
    reader, writer = line
    try:
        writer.write(request)
        return line, await reader.readuntil(b"\r\n\r\n")
    except BaseException:
        writer.close()
        raise
