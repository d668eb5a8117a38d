"""The ways to take the entries out of a list's lines, one for each layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import ClassVar
from unicodedata import normalize

from wordstats.lexicon.reading.finding.labels import SECTION
from wordstats.lexicon.reading.finding.lines import (
    BULLET,
    Entry,
    count_in,
    is_number,
    tidy,
    word_in,
)
from wordstats.lexicon.reading.finding.separators import (
    TAB,
    Separator,
    first_separator,
    split_outside_notation,
)


class Reader:
    """One entry a line. The other layouts refine this."""

    # Where the text may be cut into blocks that are read one at a time.
    boundary: str = "\n"

    def read(self, block: str) -> list[Entry]:
        if block.replace("\n", "").isalpha():
            # Nothing but a word a line, as in most very long lists. This is Entry(word) for
            # each of them, with no Python code run per word.
            fields = zip(normalize("NFC", block).split(), repeat(None), repeat(None))
            return list(map(tuple.__new__, repeat(Entry), fields))
        return [entry for entry in self._entries(block) if entry.text]

    def _entries(self, block: str) -> Iterator[Entry]:
        return (self._entry(line) for line in block.split("\n") if line)

    def _entry(self, line: str) -> Entry:
        return Entry(word_in(line))


class CellsReader(Reader):
    """Every cell is a word, but for what leads into a line, such as "Week 1:"."""

    _LEAD_IN = re.compile(
        rf"^(?:[^\n,;:\t]{{1,60}}(?::| [-\u2013] )(?=[^\n:]+$)|(?i:{SECTION.pattern}))",
        re.MULTILINE,
    )
    _LAST_TWO = re.compile(r"(?<=,) (\w+ )?(?:and|und|et|&) (?=[\w'\u2019]+\.?$)", re.MULTILINE)

    def __init__(self, *, by_spaces: bool) -> None:
        self.boundary = r"[\s,;:|]" if by_spaces else r"[\n\t,;:|•·]|  +| (?=\d+[.)] )"

    def _entries(self, block: str) -> Iterator[Entry]:
        block = self._LAST_TWO.sub(r"\1,", self._LEAD_IN.sub("", block))
        for cell in split_outside_notation(re.compile(self.boundary), block):
            if cell.isalpha():
                yield Entry(word_in(cell))
            elif not (is_number(cell.strip()) or BULLET.fullmatch(f"{cell} ")):
                # A quoted cell that had separators in it leaves a quote at one end.
                text = word_in(cell).strip('"')
                yield Entry("" if SECTION.fullmatch(text) else text)


@dataclass(frozen=True)
class ColumnsReader(Reader):
    """One column has the words. Others may have their counts and definitions."""

    _LEAD_IN: ClassVar[re.Pattern[str]] = re.compile(r"^(?::|[-=\u2013\u2014]\s)\s*")

    separator: Separator
    word: int = 0
    count: int | None = None
    definition: int | None = None
    definition_runs_on: bool = False  # To the end of the line, over any further separators.
    labels: tuple[str, ...] = ()

    def _entry(self, line: str) -> Entry:
        # Under a header row, "1." has a column of its own.
        cells = self.separator.split(line, keep_bullet=bool(self.labels))
        if tuple(cells) == self.labels:
            return Entry("")  # The header again, where two files were joined.
        if len(cells) == 1 and not line.isalpha() and (other := first_separator(line)):
            return self._odd_row(other, line)
        if len(cells) == 1 or (self.definition_runs_on and not self.word and not cells[0]):
            return self._odd_row(self.separator, line)
        times = None if self.count is None else count_in(_cell(cells, self.count))
        return Entry(word_in(_cell(cells, self.word)).rstrip(": "), times, self._definition(cells))

    def _definition(self, cells: list[str]) -> str | None:
        if self.definition is None:
            return None
        if self.definition_runs_on:
            text = tidy(self.separator.joint.join(filter(None, cells[self.definition :])))
        else:
            text = _cell(cells, self.definition)
        return (self._LEAD_IN.sub("", text) if self.separator is TAB else text) or None

    @staticmethod
    def _odd_row(separator: Separator, line: str) -> Entry:
        """A row that was typed by hand and does not keep to the columns."""
        word, *others = separator.filled_cells(line) or [""]
        rest = tidy(separator.joint.join(others))
        if is_number(rest):
            return Entry(word_in(word), count_in(rest))
        return Entry(word_in(word), None, rest or None)


class SideBySideReader(Reader):
    """Several columns have words, as under "Word, Meaning, Word, Meaning"."""

    def __init__(self, readers: list[ColumnsReader]) -> None:
        self._readers = readers

    def read(self, block: str) -> list[Entry]:
        return list(dict.fromkeys(entry for each in self._readers for entry in each.read(block)))


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
