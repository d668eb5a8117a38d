"""The pages' scripts, styles and pictures, which a whole class asks for at once.

Each is at /static/NAME, where a browser must ask whether it has changed, and at
/static/VERSION/NAME, where it never does: VERSION is a digest of them all.
"""

import gzip
import re
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from wordstats.paper.html import STYLE_SHEET

ROOT = "/static"
FOLDER = Path(__file__).parent / "static"
# Python's own table comes from the registry on Windows, which often calls a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
_ADDRESS = re.compile(rf"{ROOT}/(?:(?P<version>v-[0-9a-f]+)/)?(?P<name>.*)", re.DOTALL)
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


@dataclass(frozen=True)
class StaticFile:
    content: bytes
    media_type: str

    @cached_property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()[:16]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class StaticFileSet:
    """Answers from memory, so an edited file shows once the server is started again."""

    def __init__(self, paths: dict[str, Path]) -> None:
        self._files = {
            name: StaticFile(path.read_bytes(), MEDIA_TYPES[path.suffix])
            for name, path in sorted(paths.items())
        }
        listing = "".join(f"{name} {file.digest}\n" for name, file in self._files.items())
        self.version = f"v-{sha256(listing.encode()).hexdigest()[:12]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(scope)(scope, receive, send)

    def _answer(self, scope: Scope) -> Response:
        address = _ADDRESS.fullmatch(scope["path"])
        if address is None or (file := self._files.get(address["name"])) is None:
            raise HTTPException(404)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        asked = Headers(scope=scope)
        headers = {
            # A page from before an upgrade gets today's file, which it must not keep as that one.
            "cache-control": _FOR_GOOD if address["version"] == self.version else "no-cache",
            "etag": f'W/"{file.digest}"',
            "vary": "accept-encoding",
        }
        if f'"{file.digest}"' in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        content = file.content
        takes_gzip = _TAKES_GZIP.search(asked.get("accept-encoding", ""))
        if takes_gzip and len(file.compressed) < len(content):
            content, headers["content-encoding"] = file.compressed, "gzip"
        return Response(content, headers=headers, media_type=file.media_type)


def files_in(folder: Path) -> dict[str, Path]:
    """Those of a kind that is served, by their names in an address."""
    return {
        path.relative_to(folder).as_posix(): path
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES and not path.name.startswith(".")
    }


@cache
def static_files() -> StaticFileSet:
    return StaticFileSet({**files_in(FOLDER), "sheets.css": STYLE_SHEET})


def with_lasting_addresses(html: str) -> str:
    """What a script or a style imports by a relative address then lasts too."""
    return html.replace(f'"{ROOT}/', f'"{ROOT}/{static_files().version}/')
