"""A quick way through an export's two long sections, if each record still has a line of its own.

The general parser reads the rest of the file, and all of one that has been laid out afresh.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

import ijson
from pydantic_core import from_json

from wordstats.store.transfer.outline import MAX_RECORD_VALUES

_OPENINGS = {f'"{name}":[\n'.encode(): name for name in ("spelling_tries", "games")}
_LONGEST_LINE = MAX_RECORD_VALUES  # In bytes, so it cannot have too many values.
_LAST_ENDING = b"],\n"


class Run(NamedTuple):
    """Where in the file a section's records are."""

    start: int
    end: int
    lines: int


def find_runs(file: BinaryIO) -> dict[str, Run]:
    lines = iter(partial(file.readline, _LONGEST_LINE), b"")
    runs: dict[str, Run] = {}
    if next(lines, b"").endswith(b",\n"):
        for line in lines:
            if (section := _OPENINGS.get(line)) and (run := _run_of(lines, file.tell())):
                runs.setdefault(section, run)
    return runs


def _run_of(lines: Iterator[bytes], start: int) -> Run | None:
    end = start
    for count, line in enumerate(lines, 1):
        end += len(line)
        if not _is_one_record(line):
            break
        if line.endswith(_LAST_ENDING):
            return Run(start, end - len(_LAST_ENDING), count)
    return None


def _is_one_record(line: bytes) -> bool:
    if not line.startswith((b'{"uuid":', b'{"id":')):
        return False
    # A second record on the line would have a UUID too.
    return line.endswith((b"},\n", b"}" + _LAST_ENDING)) and line.count(b'"uuid":') == 1


def items_in(file: BinaryIO, run: Run) -> Iterator[tuple[Any, bool]]:
    """Each record, and whether it is all ASCII."""
    file.seek(run.start)
    for line in islice(file, run.lines):
        text = line.rstrip(b"],\n").decode()
        try:
            item = from_json(text, allow_inf_nan=False)
        except ValueError as error:
            raise ijson.JSONError(error) from None
        yield item, text.isascii() and "\\u" not in text


class WithoutRuns:
    """The file from where it stands, as if those sections were empty."""

    def __init__(self, file: BinaryIO, runs: Mapping[str, Run]) -> None:
        self._file, self._runs = file, sorted(runs.values())

    def read(self, size: int, /) -> bytes:
        for run in self._runs:
            if self._file.tell() == run.start:
                self._file.seek(run.end)
            elif self._file.tell() < run.start:
                size = min(size, run.start - self._file.tell())
        return self._file.read(size)
