"""A ladder of ranks, climbed by earning a share of a board's common points."""

from math import ceil, sqrt
from typing import NamedTuple

from wordstats.common.text import counted
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.terms import Terms

# The share that each takes in a default game.
RANKS = {
    "Starter": 0.03,
    "Seeker": 0.10,
    "Spotter": 0.20,
    "Hunter": 0.32,
    "Expert": 0.46,
    "Wordsmith": 0.70,
}
_REACH_WITH_NO_CLOCK = 1.4


class Rank(NamedTuple):
    """A place on the ladder."""

    step: int  # From 0, for none yet.
    steps: int
    name: str | None
    next_name: str | None
    points_to_next: int | None

    @property
    def line(self) -> str:
        """Such as "Seeker, 12 points to Spotter"."""
        if self.points_to_next is None:
            return f"{self.name}, the top rank"
        ahead = f"{counted(self.points_to_next, 'point')} to {self.next_name}"
        return f"{self.name}, {ahead}" if self.name else ahead


def reach(terms: Terms) -> float:
    """How much of a board the time allows, where a default game's share is 1."""
    if terms.minutes is None:
        return _REACH_WITH_NO_CLOCK
    time, tiles = (
        terms.minutes / DEFAULT_SETTINGS.minutes,
        (terms.size / DEFAULT_SETTINGS.size) ** 2,
    )
    return sqrt(time) / tiles


def rank_for(points: int, common_points: int, terms: Terms) -> Rank:
    """For the points earned on one board. Each step takes at least one more than the last."""
    names, needed, within_reach = list(RANKS), 0, reach(terms)
    for step, (name, share) in enumerate(RANKS.items()):
        needed = max(ceil(share * within_reach * common_points), needed + 1)
        if points < needed:
            return Rank(step, len(names), names[step - 1] if step else None, name, needed - points)
    return Rank(len(names), len(names), names[-1], None, None)
