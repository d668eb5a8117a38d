"""Copies of one game on several computers: the same, further on, or played on differently.

Copies that parted ways are all kept, as one family, and are told apart by their moves.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.store.families import family_of, spare_uuids
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.report import ImportReport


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

    def __init__(
        self, kind: Kind, uuids_here: Iterable[str], deleted: Deleted, report: ImportReport
    ) -> None:
        self._kind, self._section, self._deleted, self._report = kind, kind.value, deleted, report
        self._families: dict[str, list[str]] = defaultdict(list)
        for uuid in uuids_here:
            self._families[family_of(uuid)].append(uuid)
        self._added: set[str] = set()

    def related_uuids(self, uuid: str) -> list[str]:
        """The games that were here before the import and may be copies of it, its own first."""
        return sorted(self._families.get(family_of(uuid), ()), key=lambda own: own != uuid)

    def place(
        self,
        uuid: str,
        course: Course,
        here: Mapping[str, Copy],
        owner: Player | None = None,
        *,
        lost_its_player: bool,
    ) -> Placing | None:
        """`here` must hold every related game. None means that it is left out, as deleted."""
        related = {own: here[own] for own in self.related_uuids(uuid)}
        for own, copy in related.items():
            if course.is_part_of(copy.course):
                self._note_if_moved(own, copy, owner)
                return Placing(own)
        for own, copy in related.items():
            if copy.course.is_part_of(course):
                self._note_if_moved(own, copy, owner)
                self._report.updated[self._section] += 1
                return Placing(own, goes_further=True)
        if self._deleted.skips(self._kind, family_of(uuid), with_its_player=lost_its_player):
            return None
        if twin := next((c for c in related.values() if c.course.start == course.start), None):
            is_word_game = self._kind is Kind.GAME
            how = "the later as a replay" if is_word_game else "but only the first to finish counts"
            heading = f"Played on differently in the file, so both are kept, {how}"
            self._report.note_game(heading, self._section, twin.id)
        choices = chain([uuid], spare_uuids(uuid))
        free = next(u for u in choices if u not in related and u not in self._added)
        self._added.add(free)
        self._report.added[self._section] += 1
        return Placing(free, is_new=True)

    def takes_earlier_end(self, uuid: str, ours: datetime | None, theirs: datetime | None) -> bool:
        """A copy that was finished alike on two computers has two end times. If it has rivals,
        both computers need the earlier, to agree on which copy counts."""
        if ours and theirs and theirs < ours and len(self.related_uuids(uuid)) > 1:
            self._report.updated[self._section] += 1
            return True
        return False

    def _note_if_moved(self, uuid: str, copy: Copy, owner: Player | None) -> None:
        if copy.owner and owner and copy.owner is not owner:
            self._report.note_moved(self._section, uuid, copy.owner, owner, copy.id)
