"""What one game has to teach about one skill: plain facts, and the points that they come to."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.evidence import Evidence, Target
from wordstats.statistics.coaching.measures import Finding, Measure, measure

_EXAMPLES, _CANDIDATES = 3, 15


class Lesson(NamedTuple):
    measure: Measure  # Of this game alone.
    points: int
    examples: Sequence[Target] = ()
    habit: Measure | None = None  # Of the recent games, if they make the gap sure.

    @property
    def skill(self) -> Skill:
        return self.measure.skill

    def only_its_examples(self) -> "Lesson":
        """For a child, who is told of no other miss."""
        return self._replace(points=sum(target.points for target in self.examples) or self.points)


def best_lesson(
    game: Evidence,
    recent: Sequence[Evidence],
    rarity: Callable[[str], int],
    drilled: Skill | None = None,
) -> Lesson | None:
    """Of what showed in this game: a sure gap, or a likely one, or the most points to gain.

    `recent` ends with this game, or is empty if this was no ordinary one.
    """
    now, lately = measure([game]), measure(recent)

    def is_habit(skill: Skill) -> bool:
        return lately[skill].finding is Finding.GAP and now[skill].points_to_gain > 0

    def urgency(lesson: Lesson) -> tuple[float, ...]:
        skill = lesson.skill
        gain, is_suspect = now[skill].points_to_gain, lately[skill].finding is Finding.MAYBE
        # Of two sure gaps, the player would expect the one that cost more in this game.
        points = lesson.points if is_habit(skill) else gain + lately[skill].points_to_gain
        return skill is drilled, is_habit(skill), gain > 0, is_suspect, points

    lessons = filter(None, (lesson_in(game, now[skill], rarity) for skill in Skill))
    if (best := max(lessons, key=urgency, default=None)) is None:
        return None
    return best._replace(habit=lately[best.skill] if is_habit(best.skill) else None)


def lesson_in(game: Evidence, measured: Measure, rarity: Callable[[str], int]) -> Lesson | None:
    skill = measured.skill
    if skill in (Skill.LAST_MINUTE, Skill.ACCURACY):
        points = round(measured.points_to_gain)
        return Lesson(measured, points) if points else None
    missed = [target for target in game.calling_for(skill) if not target.found]
    examples = _easiest(missed, rarity)
    # Every ending of a found word was in reach. Nobody finds every long word.
    in_reach = missed if skill in (Skill.ENDINGS, Skill.FAMILIES) else examples
    points = sum(target.points for target in in_reach)
    return Lesson(measured, points, examples) if points else None


def _easiest(missed: Sequence[Target], rarity: Callable[[str], int]) -> list[Target]:
    """Familiar and short, and each with something new to show."""
    shortest = sorted(missed, key=lambda t: (t.has_ending, len(t.word), t.word))[:_CANDIDATES]
    ranked = sorted(shortest, key=lambda target: rarity(target.word) or inf)
    different: dict[str, Target] = {}
    for target in ranked:
        different.setdefault(target.stem or target.sibling or target.word[:3], target)
    return list(different.values())[:_EXAMPLES]
