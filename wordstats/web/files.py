"""Downloads and uploads. They pass through temporary files, so they take little memory."""

import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from urllib.parse import quote

import anyio
from starlette.requests import ClientDisconnect, Request
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from wordstats.common.errors import AbandonedError, InputError

_CHUNK_BYTES = 2**18


class Download(StreamingResponse):
    """It closes its file, however the sending ends."""

    def __init__(self, file: IO[bytes], name: str, media_type: str) -> None:
        self._file = file
        name = re.sub(r"[^\w.-]+", "-", name)  # It may hold a player's.
        headers = {
            "content-length": str(file.seek(0, os.SEEK_END)),
            "content-disposition": f"attachment; filename*=UTF-8''{quote(name)}",
            "cache-control": "no-store",
        }
        file.seek(0)
        super().__init__(iter(lambda: file.read(_CHUNK_BYTES), b""), 200, headers, media_type)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._file:
            await super().__call__(scope, receive, send)


@contextmanager
def file_to_download() -> Iterator[IO[bytes]]:
    """It has no name, so not even a kill leaves it behind. It stays open for a `Download`."""
    with _telling_of_no_room(), ExitStack() as unless_written:
        yield unless_written.enter_context(TemporaryFile())
        unless_written.pop_all()


@asynccontextmanager
async def uploaded(request: Request) -> AsyncIterator[Path]:
    """The request's body, in a file that only this user can read."""
    with _telling_of_no_room(), TemporaryDirectory(prefix="wordstats-") as folder:
        path = Path(folder, "upload")
        try:
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in request.stream():
                    await file.write(chunk)
        except ClientDisconnect:
            raise AbandonedError() from None
        yield path


@contextmanager
def _telling_of_no_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"The server cannot write a temporary file: {error.strerror}. "
            "Free some space on its disk, and try again."
        ) from error
