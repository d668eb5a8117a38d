"""How advice is put: to an adult, and more gently to a child."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from wordstats.common.text import counted, listed
from wordstats.rules.refusal import Reason
from wordstats.rules.skills import LONG_FROM, Skill
from wordstats.statistics.coaching.accuracy import Tries
from wordstats.statistics.coaching.evidence import Evidence
from wordstats.statistics.coaching.lessons import Lesson
from wordstats.statistics.coaching.measures import Finding, Measure


class Tip(NamedTuple):
    headline: str
    how: str
    chances: str  # What the skill's chances are.

    @property
    def task(self) -> str:
        """What a drill asks for."""
        return f"{self.headline}. {self.how}"


TIPS = {
    Skill.ENDINGS: Tip(
        "Add an ending",
        "Each time you find a word, look for an S, ED or ING to put on the end.",
        "endings of words that you found",
    ),
    Skill.LONG_WORDS: Tip(
        "Go for longer words",
        f"Look for words of {LONG_FROM} letters or more: find a short one, and keep going.",
        f"words of {LONG_FROM} letters or more",
    ),
    Skill.FAMILIES: Tip(
        "Use the same letters again",
        "Each time you find a word, try it backwards, then mix its letters up.",
        "words with the same letters as one that you found",
    ),
    Skill.EDGES: Tip(
        "Look around the edge",
        "Start at a corner, and work your way around the outside of the board.",
        "words along the edge",
    ),
    Skill.LAST_MINUTE: Tip(
        "Keep going to the end",
        "When you get stuck, pick a tile that you have not used, and start from there.",
        "words that were left for the last minute",
    ),
    Skill.ACCURACY: Tip(
        "Check before you enter",
        "Follow each word with your eyes first: every tile must touch the one before.",
        "tries",
    ),
}

_SLIPS = {
    Reason.TOO_SHORT: "too short",
    Reason.ALREADY_PLAYED: "already played",
    Reason.NOT_IN_DICTIONARY: "not in the dictionary",
    **dict.fromkeys(
        (Reason.NO_SUCH_LETTER, Reason.NOT_TOUCHING, Reason.TILE_TWICE), "not on the board"
    ),
}


def lesson_sentence(lesson: Lesson, game: Evidence, spell: Callable[[str], str]) -> str:
    """Facts about this game, and a word on the recent ones only if they make a habit sure."""
    skill, now, points = lesson.skill, lesson.measure, counted(lesson.points, "point")
    examples, missed = _examples(lesson, spell), now.chances - now.found
    if skill is Skill.ENDINGS:
        facts = f"You missed {counted(missed, 'ending')} worth {points}: {examples}."
    elif skill is Skill.FAMILIES:
        words = counted(missed, "more word")
        facts = f"The letters of your words made {words}, worth {points}: {examples}."
    elif skill is Skill.LAST_MINUTE:
        assert game.finish
        facts = (
            f"You found {counted(now.found, 'common word')} in the last minute, and "
            f"{game.finish.found_before} before it. A steadier finish was worth about {points}."
        )
    elif skill is Skill.ACCURACY:
        facts = (
            f"{missed} of your {counted(now.chances, 'try', 'tries')} did not count"
            f"{_commonest_slip(game.tries)}. The time that they took was worth about {points}."
        )
    else:
        facts = (
            f"You found {now.found} of {now.chances} {TIPS[skill].chances}. "
            f"In reach, and worth {points}: {examples}."
        )
    if lesson.habit and skill is Skill.LAST_MINUTE:
        return f"{facts} It is a habit: your recent games have tailed off too."
    if habit := lesson.habit:
        return f"{facts} It is a habit: lately you have got {habit.found} of {habit.chances}."
    return facts


def gentle_sentence(lesson: Lesson, spell: Callable[[str], str]) -> str:
    """Something to try, with no count of misses and no talk of habits."""
    skill, examples = lesson.skill, lesson.examples
    if not examples:
        return f"{TIPS[skill].how} That could win you about {counted(lesson.points, 'more point')}!"
    prize = f"That is {counted(lesson.points, 'more point')}!"
    if skill in (Skill.ENDINGS, Skill.FAMILIES):
        found = listed([spell(_lead(lesson, index)) for index in range(len(examples))])
        how = "Add an ending" if skill is Skill.ENDINGS else "Mix the letters up"
        return f"You found {found}. {how} to get {_words(lesson, spell)}. {prize}"
    where = "around the edge" if skill is Skill.EDGES else "on this board"
    return f"Hiding {where}: {_words(lesson, spell)}. {prize}"


def outlook(measure: Measure) -> str:
    """What a skill has to give, over the recent games."""
    habit = " It is a habit." if measure.finding is Finding.GAP else ""
    return (
        f"You got {measure.found} of {measure.chances} {TIPS[measure.skill].chances}.{habit} "
        f"Getting {ceil(measure.aim)} would add about "
        f"{counted(round(measure.points_to_gain), 'point')} a game."
    )


def gentle_outlook(measure: Measure) -> str:
    return (
        f"This could win you about {counted(round(measure.points_to_gain), 'more point')} a game!"
    )


def _lead(lesson: Lesson, index: int) -> str:
    target = lesson.examples[index]
    return target.stem or target.sibling or ""


def _words(lesson: Lesson, spell: Callable[[str], str]) -> str:
    return listed([spell(target.word) for target in lesson.examples])


def _examples(lesson: Lesson, spell: Callable[[str], str]) -> str:
    if lesson.skill not in (Skill.ENDINGS, Skill.FAMILIES):
        return _words(lesson, spell) if lesson.examples else ""
    pairs = [
        f"{spell(target.word)} from {spell(_lead(lesson, index))}"
        for index, target in enumerate(lesson.examples)
    ]
    others = lesson.measure.chances - lesson.measure.found - len(pairs)
    return listed([*pairs, f"{others} more"] if others else pairs)


def _commonest_slip(tries: Tries) -> str:
    counts = {
        slip: sum(times for reason, times in tries.refused.items() if _SLIPS.get(reason) == slip)
        for slip in _SLIPS.values()
    }
    slip = max(counts, key=counts.__getitem__)
    return f" ({counts[slip]} {slip})" if counts[slip] else ""
