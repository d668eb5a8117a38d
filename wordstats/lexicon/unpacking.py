"""Unpacking a word list that came from outside, a little at a time and within limits."""

import zlib
from collections.abc import Iterator

# Each is more than the largest file that can be added would give.
MAX_UNPACKED_BYTES = 400_000_000
MAX_LINE_BYTES = 16_000
MAX_LINES = 6_000_000

# A list may reach the first of these however well it packs, and beyond that only in proportion.
_ALWAYS_ALLOWED_BYTES = 100_000_000
_MAX_RATIO = 20
_STEP = 64 * 1024


def unpacked_lines(packed: bytes) -> Iterator[bytes]:
    """Some whole lines at a time. ValueError says why they cannot be a list's."""
    limit = min(_ALWAYS_ALLOWED_BYTES + _MAX_RATIO * len(packed), MAX_UNPACKED_BYTES)
    size = line_count = 0
    rest = last_line = b""
    for piece in _inflated(packed):
        size += len(piece)
        line_count += piece.count(b"\n")
        if size > limit or line_count > MAX_LINES:
            raise ValueError(f"it unpacks to over {limit // 10**6} MB or {MAX_LINES:,} lines")
        lines, end, rest = (rest + piece).rpartition(b"\n")
        if len(rest) > MAX_LINE_BYTES:
            raise ValueError(f"it has a line of over {MAX_LINE_BYTES:,} bytes")
        if end:
            # What packs smallest is one line over and over, so a glance at the order finds it.
            before, last_line = last_line, lines[lines.rfind(b"\n") + 1 :]
            if last_line <= before:
                raise ValueError("its words are out of order")
            yield lines + end
    if rest:
        raise ValueError("its last line is cut short")


def _inflated(packed: bytes) -> Iterator[bytes]:
    unpacker = zlib.decompressobj()
    for start in range(0, len(packed), _STEP):
        waiting = packed[start : start + _STEP]
        while not unpacker.eof and (piece := unpacker.decompress(waiting, _STEP)):
            yield piece
            waiting = unpacker.unconsumed_tail
    if not unpacker.eof:
        raise ValueError("it is cut short")
