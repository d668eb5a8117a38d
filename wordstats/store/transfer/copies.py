"""Copies of one game on several computers: the same, further on, or played on differently.

Copies that parted ways are all kept, under UUIDs that differ only in their first group. Which
copy has which may differ between computers, so they are told apart by their moves.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from wordstats.model import Player
from wordstats.store.transfer.report import ImportReport

_FIRST_GROUP = 8


class Course(NamedTuple):
    """How far a game has gone, and by which way."""

    start: object  # What was dealt.
    moves: tuple[Sequence[object], ...]  # A sequence for each kind of move.
    ending: str | None  # None while it is unfinished.
    time_used_ms: int = 0

    def is_part_of(self, other: "Course") -> bool:
        """Whether nothing is lost by keeping only the other."""
        if self.start != other.start:
            return False
        if self.ending:
            return (self.moves, self.ending) == (other.moves, other.ending)
        if self.moves == other.moves and not other.ending:
            return self.time_used_ms <= other.time_used_ms
        pairs = zip(self.moves, other.moves, strict=True)
        return all(ours == theirs[: len(ours)] for ours, theirs in pairs)


class Copy(NamedTuple):
    """A game that is already here."""

    id: int
    course: Course
    owner: Player | None = None  # None for a game of two players.


class Placing(NamedTuple):
    uuid: str  # Its UUID here.
    is_new: bool = False
    goes_further: bool = False


class Copies:
    """Decides what becomes of each game in one section of a file, and reports it."""

    def __init__(self, section: str, uuids_here: Iterable[str], report: ImportReport) -> None:
        self._section, self._report = section, report
        self._families: dict[str, list[str]] = defaultdict(list)
        for uuid in uuids_here:
            self._families[uuid[_FIRST_GROUP:]].append(uuid)
        self._added: set[str] = set()

    def related_uuids(self, uuid: str) -> list[str]:
        """The games that were here before the import and may be copies of it, its own first."""
        return sorted(self._families.get(uuid[_FIRST_GROUP:], ()), key=lambda own: own != uuid)

    def place(
        self, uuid: str, course: Course, here: Mapping[str, Copy], owner: Player | None = None
    ) -> Placing:
        """`here` must hold every related game."""
        related = {own: here[own] for own in self.related_uuids(uuid)}
        for own, copy in related.items():
            if course.is_part_of(copy.course):
                self._note_if_moved(copy, owner)
                return Placing(own)
        for own, copy in related.items():
            if copy.course.is_part_of(course):
                self._note_if_moved(copy, owner)
                self._report.updated[self._section] += 1
                return Placing(own, goes_further=True)
        if twin := next((c for c in related.values() if c.course.start == course.start), None):
            replay = ", the later as a replay" if self._section == "games" else ""
            heading = f"Played on differently in the file, so both are kept{replay}"
            self._report.note_game(heading, self._section, twin.id)
        spares = (f"{number:0{_FIRST_GROUP}x}{uuid[_FIRST_GROUP:]}" for number in count())
        free = next(u for u in chain([uuid], spares) if u not in related and u not in self._added)
        self._added.add(free)
        self._report.added[self._section] += 1
        return Placing(free, is_new=True)

    def _note_if_moved(self, copy: Copy, owner: Player | None) -> None:
        if copy.owner and owner and copy.owner is not owner:
            self._report.note_moved(self._section, copy.id, copy.owner.name, owner.name)
