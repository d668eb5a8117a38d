"""Each skill over some games: what was found, beside what the player's other finds predict."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import hypot, log, sqrt
from statistics import fmean
from typing import NamedTuple

from wordstats.rules.skills import LONG_FROM, Skill
from wordstats.statistics.coaching.evidence import Evidence, Target
from wordstats.statistics.coaching.regression import Group, Prior, fit

USUAL_ACCURACY = 0.8
SECONDS_A_TRY = 3
_USUAL_FADE = 0.7  # The chance of finding a word that is left, last minute against earlier ones.
_LONGEST_TOLD_APART = 7

# In standard errors. Six skills are looked at after every game, so "sure" has to be strict.
_SURE, _MAYBE = 2.2, 1.3
_LARGE_GAP = log(0.5)

# How far players with no gap differ from one another, as a log. No number of games removes it.
_LEEWAY = dict.fromkeys(Skill, 0.15) | {Skill.LAST_MINUTE: 0.25, Skill.ACCURACY: 0.1}

# A word that is one step from a word already found is easier than its length suggests.
_WITHIN_REACH = {Skill.ENDINGS: 0.5, Skill.FAMILIES: 0.4}


class Finding(StrEnum):
    GAP = "a gap"
    MAYBE = "maybe a gap"
    UNKNOWN = "too soon to say"
    FINE = "no gap"
    STRENGTH = "a strength"


class Measure(NamedTuple):
    skill: Skill
    found: int = 0
    chances: int = 0
    expected: float = 0  # How many finds the rest of the player's play predicts.
    points_to_gain: float = 0  # In a game.
    finding: Finding = Finding.UNKNOWN

    @property
    def rate(self) -> float | None:
        return self.found / self.chances if self.chances else None


class _Traits(NamedTuple):
    """What bears on the chance of finding a word."""

    any_word: float = 0
    length: float = 0
    long: float = 0
    on_edge: float = 0
    has_ending: float = 0
    stem_found: float = 0
    sibling_found: float = 0

    @classmethod
    def of(cls, target: Target) -> "_Traits":
        length = len(target.word)
        return cls(
            1,
            min(max(length, 3), _LONGEST_TOLD_APART) - 3,
            length >= LONG_FROM,
            target.on_edge,
            target.has_ending,
            target.stem is not None,
            target.sibling is not None,
        )


_PRIORS = [
    Prior(log(0.4), 2),
    Prior(log(0.65), 0.12),  # Everyone finds fewer words with each letter that is added.
    Prior(0, 1.5),
    Prior(0, 1.5),
    Prior(0, 1.5),
    Prior(0, 0.4),
    Prior(0, 1.5),
]
_TRAITS_OF = {
    Skill.ENDINGS: _Traits(has_ending=1, stem_found=1),
    Skill.LONG_WORDS: _Traits(long=1),
    Skill.FAMILIES: _Traits(sibling_found=1),
    Skill.EDGES: _Traits(on_edge=1),
}


def measure(games: Sequence[Evidence]) -> dict[Skill, Measure]:
    measures = [*_kinds_of_word(games), _last_minute(games), _accuracy(games)]
    return {skill: Measure(skill) for skill in Skill} | {m.skill: m for m in measures}


def most_to_gain(measures: dict[Skill, Measure]) -> Measure | None:
    best = max(measures.values(), key=lambda measure: measure.points_to_gain)
    return best if best.points_to_gain else None


def tally(games: Sequence[Evidence], skill: Skill) -> tuple[int, int]:
    """The chances that were taken, and all that there were."""
    if skill is Skill.ACCURACY:
        return sum(game.tries.counted for game in games), sum(game.tries.total for game in games)
    if skill is Skill.LAST_MINUTE:
        finishes = [game.finish for game in games if game.finish]
        return sum(finish.found for finish in finishes), sum(finish.left for finish in finishes)
    taken = [target.found for target in _targets(games, skill)]
    return sum(taken), len(taken)


def _targets(games: Sequence[Evidence], skill: Skill) -> list[Target]:
    return [target for game in games for target in game.targets if target.calls_for(skill)]


def _kinds_of_word(games: Sequence[Evidence]) -> Iterator[Measure]:
    """One fit for all four, so that a gap in one is not taken for a gap in another."""
    groups = _grouped([target for game in games for target in game.targets])
    if not any(group.found for group in groups):
        return
    model = fit(groups, _PRIORS)
    for skill, marks in _TRAITS_OF.items():
        if not (targets := _targets(games, skill)):
            continue
        own = [g for g in groups if all(t for t, m in zip(g.traits, marks, strict=True) if m)]
        effect, error = model.effect_of(marks)
        expected = sum(
            group.chances
            * min(model.rate([t - m for t, m in zip(group.traits, marks, strict=True)]), 1)
            for group in own
        )
        found = sum(target.found for target in targets)
        aim = max(expected, _WITHIN_REACH.get(skill, 0) * len(targets))
        # The words that a player would gain are the easier ones.
        likely = [0.65 ** len(target.word) for target in targets]
        worth = fmean([target.points for target in targets], likely)
        gain = max(aim - found, 0) * worth / len(games)
        finding = _finding(skill, effect, error) if found < expected or effect > 0 else None
        yield Measure(skill, found, len(targets), expected, gain, finding or Finding.UNKNOWN)


def _grouped(targets: Sequence[Target]) -> list[Group]:
    traits = list(map(_Traits.of, targets))
    chances = Counter(traits)
    found = Counter(kind for kind, target in zip(traits, targets, strict=True) if target.found)

    def weight(length: float) -> float:
        """A word is found once at most, so a high rate varies less than Poisson supposes."""
        alike = [kind for kind in chances if kind.length == length]
        rate = sum(found[kind] for kind in alike) / (sum(chances[kind] for kind in alike) + 2)
        return 1 / (1 - min(rate, 0.7))

    weights = {length: weight(length) for length in {kind.length for kind in chances}}
    return [
        Group(kind, count, found[kind], weights[kind.length]) for kind, count in chances.items()
    ]


def _last_minute(games: Sequence[Evidence]) -> Measure:
    """Everyone slows as the board empties, so the earlier pace is scaled to what was left."""
    finishes = [game.finish for game in games if game.finish]
    found, chances = tally(games, Skill.LAST_MINUTE)
    before = sum(finish.found_before for finish in finishes)
    if not before or not chances:
        return Measure(Skill.LAST_MINUTE, found, chances)
    word_minutes = sum(f.minutes_before * (f.left + f.found_before / 2) for f in finishes)
    expected = min(_USUAL_FADE * before / word_minutes, 0.5) * chances
    effect, error = log((found + 0.5) / (expected + 0.5)), sqrt(1 / (found + 1) + 1 / before)
    worth = fmean(target.points for game in games for target in game.targets if target.found)
    gain = max(expected - found, 0) * worth / len(games)
    finding = _finding(Skill.LAST_MINUTE, effect, error)
    return Measure(Skill.LAST_MINUTE, found, chances, expected, gain, finding)


def _accuracy(games: Sequence[Evidence]) -> Measure:
    """A failed try costs nothing but its time."""
    found, tries = tally(games, Skill.ACCURACY)
    if not tries:
        return Measure(Skill.ACCURACY)
    rate = (found + 1) / (tries + 2)
    effect, error = log(rate / USUAL_ACCURACY), sqrt((1 - rate) / (found + 1))
    needless = max(tries - found / USUAL_ACCURACY, 0)
    gain = needless * SECONDS_A_TRY * fmean(game.points_a_second for game in games) / len(games)
    finding = _finding(Skill.ACCURACY, effect, error)
    return Measure(Skill.ACCURACY, found, tries, USUAL_ACCURACY * tries, gain, finding)


def _finding(skill: Skill, effect: float, error: float) -> Finding:
    doubt = hypot(error, _LEEWAY[skill])
    if effect <= -_SURE * doubt:
        return Finding.GAP
    if effect <= -_MAYBE * doubt:
        return Finding.MAYBE
    if effect >= _SURE * doubt:
        return Finding.STRENGTH
    return Finding.FINE if effect - _SURE * error > _LARGE_GAP else Finding.UNKNOWN
