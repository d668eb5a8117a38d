"""What one game has to teach about one skill: plain facts, and the points that they come to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.evidence import Evidence, Target
from wordstats.statistics.coaching.measures import Finding, Measure, measure

_EXAMPLES = 3


class Lesson(NamedTuple):
    measure: Measure  # Of this game alone.
    points: int
    examples: Sequence[Target] = ()
    habit: Measure | None = None  # Of the recent games, if they make the gap sure.

    @property
    def skill(self) -> Skill:
        return self.measure.skill


def best_lesson(
    game: Evidence, recent: Sequence[Evidence], rarity: Callable[[str], int]
) -> Lesson | None:
    """A sure gap comes first, if it showed in this game. Otherwise, the most points to gain.

    `recent` includes this game, if it was an ordinary one.
    """
    now, lately = measure([game]), measure(recent)

    def is_habit(skill: Skill) -> bool:
        return lately[skill].finding is Finding.GAP and now[skill].points_to_gain > 0

    def urgency(skill: Skill) -> tuple[bool, bool, float]:
        gain = now[skill].points_to_gain
        return is_habit(skill), gain > 0, gain + lately[skill].points_to_gain

    for skill in sorted(Skill, key=urgency, reverse=True):
        if lesson := lesson_in(game, now[skill], rarity):
            return lesson._replace(habit=lately[skill] if is_habit(skill) else None)
    return None


def lesson_in(game: Evidence, measured: Measure, rarity: Callable[[str], int]) -> Lesson | None:
    skill = measured.skill
    if skill in (Skill.LAST_MINUTE, Skill.ACCURACY):
        points = round(measured.points_to_gain)
        return Lesson(measured, points) if points else None
    missed = [target for target in game.targets if target.calls_for(skill) and not target.found]
    examples = _easiest(missed, rarity)
    # Every ending of a found word was in reach. Nobody finds every long word.
    in_reach = missed if skill in (Skill.ENDINGS, Skill.FAMILIES) else examples
    points = sum(target.points for target in in_reach)
    return Lesson(measured, points, examples) if points else None


def _easiest(missed: Sequence[Target], rarity: Callable[[str], int]) -> list[Target]:
    """Familiar and short, and each with something new to show."""
    ranked = sorted(missed, key=lambda t: (rarity(t.word), t.has_ending, len(t.word), t.word))
    different: dict[str, Target] = {}
    for target in ranked:
        different.setdefault(target.stem or target.sibling or target.word[:3], target)
    return list(different.values())[:_EXAMPLES]
