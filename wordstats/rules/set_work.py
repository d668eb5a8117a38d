"""Which work was set for a pupil, and when."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wordstats.rules.letters import spellings_of

EVERYONE = None  # In place of a group's id.
_DAYS_A_WEEK = 7
_ALIKE = 0.75


class Period(NamedTuple):
    start: date = date.min
    end: date = date.max  # The first day that is not in it.

    @property
    def is_empty(self) -> bool:
        return self.start >= self.end

    def has(self, day: date) -> bool:
        return self.start <= day < self.end

    def within(self, other: "Period") -> "Period":
        return Period(max(self.start, other.start), min(self.end, other.end))

    def without(self, others: Iterable["Period"]) -> list["Period"]:
        parts, start = [], self.start
        for other in sorted(others):
            parts.append(Period(start, min(other.start, self.end)))
            start = max(start, other.end)
        return [part for part in (*parts, Period(start, self.end)) if not part.is_empty]


class PlannedWork(NamedTuple):
    id: int
    group_id: int | None
    starts_on: date
    ends_on: date | None


class Attendance(NamedTuple):
    """When a pupil was here at all, and when in each of their groups."""

    here: Period
    groups: Mapping[int, Sequence[Period]]


class Timetable:
    """Work lasts until the next for the same group begins. Work for everyone is for each pupil
    whose groups have none."""

    def __init__(self, planned: Iterable[PlannedWork]) -> None:
        self.periods: dict[int, Period] = {}
        self._for_group: dict[int | None, list[int]] = defaultdict(list)
        next_start: dict[int | None, date] = {}
        for work in sorted(planned, key=lambda work: (work.starts_on, work.id), reverse=True):
            end = min(work.ends_on or date.max, next_start.get(work.group_id, date.max))
            self.periods[work.id] = period = Period(work.starts_on, end)
            if not period.is_empty:
                next_start[work.group_id] = work.starts_on
                self._for_group[work.group_id].append(work.id)

    def running(self, group_id: int | None, day: date) -> int | None:
        return next((w for w in self._for_group[group_id] if self.periods[w].has(day)), None)

    def of(self, pupil: Attendance) -> dict[int, list[Period]]:
        """The days on which each piece of work was theirs, or will be. The latest comes first."""
        theirs = {
            work: [days for stay in stays if not (days := stay.within(self.periods[work])).is_empty]
            for group_id, stays in pupil.groups.items()
            for work in self._for_group[group_id]
        }
        from_groups = [days for periods in theirs.values() for days in periods]
        for work in self._for_group[EVERYONE]:
            theirs[work] = self.periods[work].within(pupil.here).without(from_groups)
        latest_first = sorted(theirs, key=lambda w: (self.periods[w].start, w), reverse=True)
        return {work: theirs[work] for work in latest_first if theirs[work]}


class ListEdit(NamedTuple):
    """How a list's words changed."""

    kept: int
    respelt: dict[str, str]  # Each old spelling, with the new.
    dropped: int
    added: int

    @classmethod
    def between(cls, old: Collection[str], new: Collection[str]) -> "ListEdit":
        from difflib import get_close_matches

        gone, come = sorted(set(old) - set(new)), set(new) - set(old)
        kept, respelt = len(old) - len(gone), {}
        # Where most words differ, a likeness is chance: "light" this week, and "night" the next.
        for word in gone if len(gone) <= min(max(kept, 1), 50) and len(come) <= 500 else ():
            ways = set(spellings_of(word))  # "colour" has become "colour/color", or the reverse.
            widened = [each for each in sorted(come) if not ways.isdisjoint(spellings_of(each))]
            for match in widened[:1] or get_close_matches(word, sorted(come), n=1, cutoff=_ALIKE):
                respelt[word] = match
                come.remove(match)
        return cls(kept, respelt, len(gone) - len(respelt), len(come))

    @property
    def keeps_the_words(self) -> bool:
        """Only clues, order or spellings were put right, which holds for past weeks too."""
        return not self.dropped and not self.added

    def is_a_correction(self, started_on: date, today: date) -> bool:
        """Of work that is under way, as against new words for a new week."""
        if (today - started_on).days >= _DAYS_A_WEEK:
            return not self.dropped
        return self.dropped * 2 <= self.kept + len(self.respelt)
