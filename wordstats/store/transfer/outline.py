"""A first pass over an export. It builds nothing, so no file can make it fill the memory."""

import string
from collections import Counter
from collections.abc import Iterator
from typing import Any, Protocol
from unicodedata import is_normalized

import ijson

from wordstats.store.transfer.records import SECTIONS

MAX_DEPTH = 20
MAX_KEY_LENGTH = 200
MAX_RECORD_VALUES = 200_000
MAX_RECORD_BYTES = 10_000_000
MAX_PACKED_BYTES = 150_000_000  # The longest list that can be added, were it not to compress.

_PIECE = 256 * 1024
_BASE_64 = f"{string.ascii_letters}{string.digits}+/".encode()
_OPENING, _CLOSING = ("start_map", "start_array"), ("end_map", "end_array")


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class OverLimitError(Exception):
    """Says which limit the file is over."""


class Outline:
    """What a file says of itself, and what it has. If `read` fails, this is as far as it got."""

    def __init__(self) -> None:
        self.heading: dict[str, Any] = {}
        self.promised: dict[str, Any] = {}
        self.found = Counter[str]()
        self.has_decomposed_accents = False
        self._section = self._key = ""

    def read(self, file: Readable) -> None:
        source = _Skimmer(file)
        depth = values = 0
        for event, value in ijson.basic_parse(source, use_float=True):
            if event in _CLOSING:
                depth -= 1
                continue
            if depth <= 2:
                self._note(depth, event, value)
                source.begin_record(may_be_packed=self._section == "word_lists")
                values = 0
            if event in _OPENING:
                depth += 1
                if depth > MAX_DEPTH:
                    raise OverLimitError(f"it is nested more than {MAX_DEPTH} deep")
            elif type(value) is str:
                if event == "map_key" and len(value) > MAX_KEY_LENGTH:
                    raise OverLimitError(f"a key has over {MAX_KEY_LENGTH} characters")
                if not value.isascii() and not is_normalized("NFC", value):
                    self.has_decomposed_accents = True
            values += 1
            if values > MAX_RECORD_VALUES:
                raise OverLimitError(f"a record has over {MAX_RECORD_VALUES:,} values")

    def _note(self, depth: int, event: str, value: Any) -> None:
        if event == "map_key":
            self._section, self._key = (value, "") if depth == 1 else (self._section, value)
        elif depth == 1 and self._section in ("format", "version"):
            self.heading[self._section] = value
        elif depth == 2 and self._section == "counts" and self._key in SECTIONS:
            self.promised[self._key] = value
        elif depth == 2 and self._section in SECTIONS:
            self.found[self._section] += 1


def items_of(file: Readable, section: str) -> Iterator[Any]:
    """Safe once the file's outline has been read."""
    items: Iterator[Any] = ijson.items(_Joiner(file), f"{section}.item", use_float=True)
    return items


def _is_all_base_64(piece: bytes) -> bool:
    return len(piece) == _PIECE and not piece.translate(None, _BASE_64)


class _Skimmer:
    """Feeds the parser, measuring each record, and leaving out the bulk of a packed list."""

    def __init__(self, file: Readable) -> None:
        self._file = file
        self.begin_record(may_be_packed=False)

    def begin_record(self, *, may_be_packed: bool) -> None:
        self._may_be_packed, self._fed, self._skipped = may_be_packed, 0, 0

    def read(self, size: int) -> bytes:
        piece = self._file.read(size and _PIECE)
        while self._may_be_packed and _is_all_base_64(piece):
            self._skipped += len(piece)
            if self._skipped > MAX_PACKED_BYTES:
                raise OverLimitError(f"a packed list has over {MAX_PACKED_BYTES // 10**6} MB")
            piece = self._file.read(_PIECE)
        if self._fed > MAX_RECORD_BYTES:
            raise OverLimitError(f"a record has over {MAX_RECORD_BYTES // 10**6} MB")
        self._fed += len(piece)
        return piece


class _Joiner:
    """Feeds the parser a packed list in one piece: it goes back over a string for each piece."""

    def __init__(self, file: Readable) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        pieces = [self._file.read(size and _PIECE)]
        while _is_all_base_64(pieces[-1]):
            pieces.append(self._file.read(_PIECE))
        return b"".join(pieces)
