"""Which work was set for a pupil, and when."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.letters import spellings_of
from wordstats.rules.weeks import monday_of

EVERYONE = None  # In place of a group's id.
_ALIKE = 0.75


def day_after(day: date) -> date:
    return day + timedelta(days=1)


def gives_way(group_start: date, everyones_start: date) -> bool:
    """Whether a group's work ends when work for everyone begins. Within one week it does not."""
    return group_start < monday_of(everyones_start)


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


def _precedence(work: PlannedWork) -> tuple[date, bool, int]:
    return work.starts_on, not work.ends_on, work.id


class Timetable:
    """Work lasts until the next for the same group begins, or a later week's for everyone, and has
    at least its first day unless it is cancelled. Work for everyone is for each pupil whose groups
    have none, until one of their groups is given later work."""

    def __init__(self, planned: Iterable[PlannedWork]) -> None:
        self.periods: dict[int, Period] = {}
        self._for_group: dict[int | None, list[int]] = defaultdict(list)
        later: dict[int | None, list[date]] = defaultdict(list)
        for work in sorted(planned, key=_precedence, reverse=True):
            for_all = (day for day in later[EVERYONE] if gives_way(work.starts_on, day))
            successor = min([date.max, *later[work.group_id][-1:], *for_all])
            overtaken = max(successor, day_after(work.starts_on))
            period = Period(work.starts_on, min(work.ends_on or date.max, overtaken))
            self.periods[work.id] = period
            if not period.is_empty:
                later[work.group_id].append(work.starts_on)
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
        from_groups = [(self.periods[w].start, days) for w in theirs for days in theirs[w]]
        for work in self._for_group[EVERYONE]:
            period = self.periods[work]
            theirs[work] = period.within(pupil.here).without(
                Period(days.start) if began > period.start else days for began, days in from_groups
            )
        latest_first = sorted(theirs, key=lambda w: (self.periods[w].start, w), reverse=True)
        return {work: theirs[work] for work in latest_first if theirs[work]}

    def of_group(self, group_id: int | None) -> dict[int, list[Period]]:
        """As for a pupil who is always in that group, and in no other."""
        return self.of(Attendance(Period(), {group_id: [Period()]} if group_id else {}))


class EditEffect(NamedTuple):
    """What an edit does to a list's results, in words for the teacher."""

    text: str
    needs_warning: bool = False  # It has results, and is not simply a correction.
    if_corrections: str | None = None  # What would happen instead, if the teacher may say so.


class ListEdit(NamedTuple):
    """How a list's words changed."""

    kept: int
    respelt: dict[str, str]  # Each old spelling, with the new.
    dropped: int
    added: int

    @classmethod
    def between(
        cls,
        old: Collection[str],
        new: Collection[str],
        alphabet: Alphabet,
        is_a_word: Callable[[str], bool],
    ) -> "ListEdit":
        """`is_a_word` is true only of what a dictionary has as an ordinary word."""
        from difflib import get_close_matches

        gone, come = sorted(set(old) - set(new)), sorted(set(new) - set(old))
        kept, respelt = len(old) - len(gone), {}

        def ways(word: str) -> set[str]:
            return set(map(alphabet.fold, spellings_of(word)))

        def in_other_ways(word: str) -> list[str]:
            """Its accents have changed, or "colour" has become "colour/color", or the reverse."""
            return [each for each in come if ways(word) & ways(each)]

        def put_right(word: str) -> list[str]:
            alike = get_close_matches(word, come, n=1, cutoff=_ALIKE)
            return [] if alike and all(map(is_a_word, spellings_of(word))) else alike

        # Where most words differ, a likeness is chance: "light" this week, and "night" the next.
        if len(gone) <= min(max(kept, 1), 50) and len(come) <= 500:
            for find, word in product((in_other_ways, put_right), gone):
                if word not in respelt and (found := find(word)):
                    respelt[word] = found[0]
                    come.remove(found[0])
        return cls(kept, respelt, len(gone) - len(respelt), len(come))

    def as_corrections(self, old: Sequence[str], new: Sequence[str]) -> "ListEdit | None":
        """The same edit, on a teacher's word that it only puts words right. None unless each word
        that went has one replacement: the word in its place, or the only new one."""
        went, came = set(old).difference(new, self.respelt), set(new) - set(old)
        came.difference_update(self.respelt.values())
        pairs = product(went, came) if len(went) == 1 else zip(old, new, strict=False)
        replaced = {word: other for word, other in pairs if word in went and other in came}
        if not len(went) == len(came) == len(replaced):
            return None
        return ListEdit(self.kept, self.respelt | replaced, 0, 0)

    @property
    def keeps_the_words(self) -> bool:
        """Only clues, order or spellings were put right, which holds for past weeks too."""
        return not self.dropped and not self.added

    @property
    def is_a_correction(self) -> bool:
        """Two thirds of the words stay, so these are not new words for a new week."""
        return self.dropped * 2 <= self.kept + len(self.respelt)
