"""Compiled data, built once, kept under a hash of its source, and memory-mapped."""

import hashlib
import mmap
import struct
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordstats.common.files import FileInUseError, delete, write_atomically

# Raise this when compiling gives other bytes for the same source.
_FORMAT = f"5 {sys.byteorder}".encode()
_HEADER = struct.Struct("<32sQ")  # The source's hash, and the checksum of what follows.


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def compiled(
        self, label: str, source: bytes, build: Callable[[], bytes | list[bytes]]
    ) -> memoryview:
        """What `build` makes of `source`, whole or in parts. A damaged copy is rebuilt; a cache
        that cannot be written only costs time."""
        hasher = hashlib.sha256(_FORMAT + label.encode())
        hasher.update(source)
        key = hasher.digest()
        path = self.folder / f"{label}-{key.hex()[:24]}.bin"
        if (content := _map(path, key)) is not None:
            return content
        built = build()
        parts = built if isinstance(built, list) else [built]
        checksum = 0
        for part in parts:
            checksum = zlib.crc32(part, checksum)
        with suppress(OSError):
            write_atomically(path, _HEADER.pack(key, checksum), *parts)
            content = _map(path, key, checksum)
        return content or memoryview(b"".join(parts))

    def clear(self) -> int:
        """How many files are in use, and had to stay. Each is checked whenever it is opened."""
        kept = 0
        for path in self.folder.glob("*.bin"):
            try:
                delete(path)
            except FileInUseError:
                kept += 1
        return kept


def _map(path: Path, key: bytes, checksum: int | None = None) -> memoryview | None:
    """Given the checksum of what was just written, it need not read that back into memory."""
    try:
        with path.open("rb") as file:
            whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # An empty file cannot be mapped.
        return None
    content = whole[_HEADER.size :]
    header = _HEADER.pack(key, zlib.crc32(content) if checksum is None else checksum)
    return content if whole[: _HEADER.size] == header else None
