"""What someone may say about a file, and the account that they get of how it was read."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import listed, shown, some_of
from wordstats.lexicon.reading.cells import LeftOut as LeftOut
from wordstats.lexicon.reading.cells import tidy

LAYOUTS = ("auto", "lines", "columns", "cells", "hunspell")
_EXAMPLES, _ROWS_LEFT_OUT = 8, 200


class Role(StrEnum):
    """What a column holds."""

    WORD = "word"
    CLUE = "clue"
    COUNT = "count"
    SECTION = "section"
    NAME = "name"
    FORENAME = "forename"
    SURNAME = "surname"
    CLASS = "class"
    ROLE = "role"  # Such as pupil, teacher or guardian.
    UNUSED = "unused"


LIST_ROLES = (Role.WORD, Role.CLUE, Role.COUNT, Role.SECTION, Role.UNUSED)
REGISTER_ROLES = (Role.NAME, Role.FORENAME, Role.SURNAME, Role.CLASS, Role.ROLE, Role.UNUSED)


class Entry(NamedTuple):
    """A word and its clue, or a pupil's name and class."""

    text: str
    detail: str = ""
    times: int | None = None  # How often a word is used, if its list says.
    section: str = ""  # In a grid, the words of one row belong to different weeks.
    column: int = 0  # Its place in a grid that is read downwards.


@dataclass(frozen=True)
class Choices:
    layout: str = "auto"
    header: bool | None = None
    column: int | None = None  # The one with the words, counted from 1.
    encoding: str | None = None
    language: str | None = None
    roles: Sequence[Role] = ()  # From the first column on.
    # By a row's number, the entries that it is to give. With none, the row is dropped.
    # A number beyond the last row adds a row.
    corrections: Mapping[int, Sequence[Entry]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.layout not in LAYOUTS:
            layouts = listed(LAYOUTS, "or")
            raise InputError(f"The layout must be {layouts}, not '{shown(self.layout)}'.")
        if self.column and self.layout not in ("auto", "columns"):
            raise InputError("Only columns have numbers.", Remedy(Step.LEAVE_OUT, ("layout",)))

    def rows_after(self, last: int) -> list["ReadRow"]:
        return [ReadRow(number, []) for number in sorted(self.corrections) if number > last]


class ReadRow(NamedTuple):
    """A row of the file, and what became of it."""

    number: int
    cells: Sequence[str]
    entries: Sequence[Entry] = ()
    left_out: Sequence[LeftOut] = ()
    section: str = ""

    def corrected(self, choices: Choices) -> "ReadRow":
        entries = choices.corrections.get(self.number)
        if entries is None:
            return self
        # In a grid that is read downwards, each keeps its column.
        columns = {each.text: each.column for each in self.entries}
        texts = {each.text for each in entries}
        freed = (column for text, column in columns.items() if text not in texts)
        kept = [
            Entry(text, tidy(e.detail), e.times, e.section, column)
            for e in entries
            if (text := tidy(e.text))
            for column in [columns[e.text] if e.text in columns else next(freed, 0)]
        ]
        dropped = [] if kept else [LeftOut(" ".join(self.cells).strip(), "dropped by you")]
        return self._replace(entries=kept, left_out=dropped)


class Doubt(NamedTuple):
    """A sign of a wrong reading, which has to be answered or confirmed."""

    text: str
    rows: Sequence[int] = ()
    options: Sequence[str] = ()  # Those that would read it otherwise, such as "column 2".

    @property
    def other_roles(self) -> list[list[str]]:
        found = (each.removeprefix("columns ") for each in self.options if "," in each)
        return [roles.split(",") for roles in found]


class GuessedEncoding(NamedTuple):
    name: str
    sample: str  # A word with an accent, as it was read.


@dataclass
class Reading:
    roles: list[Role] = field(default_factory=list)
    rows: list[ReadRow] = field(default_factory=list)  # Only those that were asked for.
    row_count: int = 0
    left_out: dict[str, list[str]] = field(default_factory=dict)  # The first few, by reason.
    left_out_rows: list[ReadRow] = field(default_factory=list)  # The first few.
    left_out_counts: Counter[str] = field(default_factory=Counter)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Notice] = field(default_factory=list)
    encoding: GuessedEncoding | None = None

    def record(self, row: ReadRow, window: Collection[int]) -> None:
        self.row_count = row.number
        if row.number in window:
            self.rows.append(row)
        if row.left_out and len(self.left_out_rows) < _ROWS_LEFT_OUT:
            self.left_out_rows.append(row)
        for text, why in row.left_out:
            self.left_out_counts[why] += 1
            if self.left_out_counts[why] <= _EXAMPLES:
                self.left_out.setdefault(why, []).append(shown(text))

    def doubt(self, what: str, found: Mapping[int, str], *options: str) -> None:
        """`found` has the text that shows it, by the number of its row. It may be empty."""
        if quoted := [f"'{shown(text, 40)}'" for text in dict.fromkeys(found.values())]:
            self.doubts.append(Doubt(f"{what}: {some_of(quoted, 3)}.", list(found), options))
