"""Each skill over some games: what was found, beside what the player's other finds predict."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import hypot, log, sqrt
from statistics import fmean
from typing import NamedTuple

from wordstats.rules.skills import Skill
from wordstats.statistics.coaching.evidence import Evidence, Target
from wordstats.statistics.coaching.word_model import EACH_LETTER, TRAITS_OF, Effect, WordModel

_USUAL_ACCURACY, _ACCURACY_LEEWAY = 0.8, 0.1
_SECONDS_A_TRY = 3
# The chance of finding a word that is left, in the last minute against the earlier ones.
_USUAL_FADE, _FADE_LEEWAY = 0.7, 0.25

# In standard deviations. Six skills are looked at after every game, and share one allowance for
# false alarms. Most of it goes to the two that give the fewest finds to go on.
_SURE = dict.fromkeys(Skill, 3.0) | {Skill.ENDINGS: 1.7, Skill.LONG_WORDS: 1.8}
_EARLY_GAMES, _STRICTER_BY = 3, 0.15  # Each game after those is one more look, so it asks for more.
_GAMES_FOR_A_HABIT, _CHANCES_FOR_A_HABIT = 2, 3
_MAYBE, _SURE_OF_STRENGTH = 1.3, 2.5
_LARGE_GAP = log(0.5)

# A word that is one step from a word already found is easier than its length suggests.
_WITHIN_REACH = {Skill.ENDINGS: 0.5, Skill.FAMILIES: 0.4}


class Finding(StrEnum):
    GAP = "a gap"
    MAYBE = "maybe a gap"
    UNKNOWN = "too soon to say"
    FINE = "no gap"
    STRENGTH = "a strength"


class Tally(NamedTuple):
    found: int
    chances: int

    @property
    def rate(self) -> float | None:
        return self.found / self.chances if self.chances else None


class Measure(NamedTuple):
    skill: Skill
    found: int = 0
    chances: int = 0
    expected: float = 0  # How many finds the rest of the player's play predicts.
    points_to_gain: float = 0  # In a game.
    finding: Finding = Finding.UNKNOWN

    @property
    def aim(self) -> float:
        """The finds that would bring the points to gain."""
        return _aim(self.skill, self.chances, self.expected)


def measure(games: Sequence[Evidence]) -> dict[Skill, Measure]:
    measures = [*_kinds_of_word(games), _last_minute(games), _accuracy(games)]
    return {skill: Measure(skill) for skill in Skill} | {m.skill: m for m in measures}


def most_to_gain(measures: dict[Skill, Measure]) -> Measure | None:
    best = max(measures.values(), key=lambda measure: measure.points_to_gain)
    return best if round(best.points_to_gain) else None


def tally(games: Sequence[Evidence], skill: Skill, within_ms: int | None = None) -> Tally:
    """For a kind of word, `within_ms` counts only the finds that came so soon."""
    if skill is Skill.ACCURACY:
        tries = [game.tries for game in games if game.tries.is_whole]
        return Tally(sum(each.counted for each in tries), sum(each.total for each in tries))
    if skill is Skill.LAST_MINUTE:
        finishes = [game.finish for game in games if game.finish]
        return Tally(sum(each.found for each in finishes), sum(each.left for each in finishes))
    targets = _chances(games, skill)
    times = [target.found_ms for target in targets if target.found_ms is not None]
    return Tally(sum(within_ms is None or at_ms <= within_ms for at_ms in times), len(targets))


def _aim(skill: Skill, chances: int, expected: float) -> float:
    return max(expected, _WITHIN_REACH.get(skill, 0) * chances)


def _chances(games: Sequence[Evidence], skill: Skill) -> list[Target]:
    return [target for game in games for target in game.calling_for(skill)]


def _kinds_of_word(games: Sequence[Evidence]) -> Iterator[Measure]:
    every = [target for game in games for target in game.targets]
    model = WordModel(every) if any(target.found for target in every) else None
    for skill in TRAITS_OF:
        targets = _chances(games, skill)
        found = sum(target.found for target in targets)
        # With no other words, as when the shortest allowed is long, there is nothing to go by.
        if not model or len(targets) in (0, len(every)):
            yield Measure(skill, found, len(targets))
            continue
        expected = model.expected(skill)
        aim = _aim(skill, len(targets), expected)
        # The words that a player would gain are the easier ones.
        ease = [EACH_LETTER ** len(target.word) for target in targets]
        worth = fmean([target.points for target in targets], ease)
        gain = max(aim - found, 0) * worth / len(games)
        counts = Measure(skill, found, len(targets), expected, gain)
        yield _with_finding(counts, model.effect(skill), len(games))


def _last_minute(games: Sequence[Evidence]) -> Measure:
    """Everyone slows as the board empties, so the earlier pace is scaled to what was left."""
    finishes = [game.finish for game in games if game.finish]
    found, chances = tally(games, Skill.LAST_MINUTE)
    before = sum(finish.found_before for finish in finishes)
    if not before or not chances:
        return Measure(Skill.LAST_MINUTE, found, chances)
    word_minutes = sum(f.minutes_before * (f.left + f.found_before / 2) for f in finishes)
    expected = min(_USUAL_FADE * before / word_minutes, 0.5) * chances
    size = log((found + 0.5) / (expected + 0.5))
    error = sqrt(1 / sqrt((found + 0.5) * (expected + 0.5)) + 1 / before)
    effect = Effect(size, error, size / hypot(error, _FADE_LEEWAY))
    worth = fmean(target.points for game in games for target in game.targets if target.found)
    gain = max(expected - found, 0) * worth / len(finishes)
    counts = Measure(Skill.LAST_MINUTE, found, chances, expected, gain)
    return _with_finding(counts, effect, len(games))


def _accuracy(games: Sequence[Evidence]) -> Measure:
    """A failed try costs nothing but its time."""
    found, tries = tally(games, Skill.ACCURACY)
    if not tries:
        return Measure(Skill.ACCURACY)
    rate, expected = (found + 1) / (tries + 2), _USUAL_ACCURACY * tries
    size, error = log(rate / _USUAL_ACCURACY), sqrt((1 - rate) / (found + 1))
    effect = Effect(size, error, size / hypot(error, _ACCURACY_LEEWAY))
    needless = max(tries - found / _USUAL_ACCURACY, 0) / len(games)
    lost_seconds = min(needless * _SECONDS_A_TRY, fmean(game.seconds for game in games) / 2)
    gain = lost_seconds * fmean(game.points / game.seconds for game in games)
    return _with_finding(Measure(Skill.ACCURACY, found, tries, expected, gain), effect, len(games))


def _with_finding(counts: Measure, effect: Effect, games: int) -> Measure:
    return counts._replace(finding=_finding(counts, effect, games))


def _finding(counts: Measure, effect: Effect, games: int) -> Finding:
    """A gap is named only if the counts that are shown bear it out."""
    is_short = counts.found < counts.expected
    if is_short and effect.surprise <= -_MAYBE:
        sure = _SURE[counts.skill] + _STRICTER_BY * max(games - _EARLY_GAMES, 0)
        is_repeated = games >= _GAMES_FOR_A_HABIT and counts.chances >= _CHANCES_FOR_A_HABIT
        return Finding.GAP if is_repeated and effect.surprise <= -sure else Finding.MAYBE
    if not is_short and effect.surprise >= _SURE_OF_STRENGTH:
        return Finding.STRENGTH
    return Finding.FINE if effect.size - 2 * effect.error > _LARGE_GAP else Finding.UNKNOWN
