"""What someone may say about a file, and the account that they get of how it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import listed, shown

LAYOUTS = ("auto", "lines", "columns", "cells", "hunspell")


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


class LeftOut(NamedTuple):
    text: str
    why: str


@dataclass(frozen=True)
class Choices:
    layout: str = "auto"
    header: bool | None = None
    column: int | None = None  # The one with the words, counted from 1.
    encoding: str | None = None
    language: str | None = None
    roles: Sequence[Role] = ()  # From the first column on.
    # By a row's number, the entries that it is to give. With none, the row is dropped.
    corrections: Mapping[int, Sequence[Entry]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.layout not in LAYOUTS:
            layouts = listed(LAYOUTS, "or")
            raise InputError(f"The layout must be {layouts}, not '{shown(self.layout)}'.")
        if self.column and self.layout not in ("auto", "columns"):
            raise InputError("Only columns have numbers.", Remedy(Step.LEAVE_OUT, ("layout",)))


class ReadRow(NamedTuple):
    """A row of the file, and what became of it."""

    number: int
    cells: Sequence[str]
    entries: Sequence[Entry] = ()
    left_out: Sequence[LeftOut] = ()
    section: str = ""


class Doubt(NamedTuple):
    """A sign of a wrong reading, which has to be answered or confirmed."""

    text: str
    rows: Sequence[int] = ()
    options: Sequence[str] = ()  # Those that would read it otherwise, such as "column 2".


class GuessedEncoding(NamedTuple):
    name: str
    sample: str  # A word with an accent, as it was read.


@dataclass
class Reading:
    roles: list[Role] = field(default_factory=list)
    rows: list[ReadRow] = field(default_factory=list)  # Only those that were asked for.
    row_count: int = 0
    left_out: dict[str, list[str]] = field(default_factory=dict)  # The first few, by reason.
    left_out_counts: dict[str, int] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Notice] = field(default_factory=list)
    encoding: GuessedEncoding | None = None
