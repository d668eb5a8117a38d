"""How likely one player is to find a word, given its traits.

One fit covers them all, so that a gap in one kind of word is not taken for a gap in another.
"""

from collections import Counter
from collections.abc import Sequence
from math import copysign, hypot, log, sqrt
from typing import NamedTuple

from wordstats.rules.skills import LONG_FROM, Skill
from wordstats.statistics.coaching.evidence import Target
from wordstats.statistics.coaching.regression import Group, Prior, fit

EACH_LETTER = 0.65  # What one more letter does to anyone's chance of finding a word, roughly.
_LENGTHS = range(3, 8)
_LEEWAY = 0.12  # How far players with no gap differ, as a log. No number of games removes it.
_WORTH_TESTING = 1  # Standard errors.


class Effect(NamedTuple):
    """The log of how well a skill's chances are taken, against what the rest predict."""

    size: float
    error: float
    surprise: float  # In standard deviations from a player with no gap; below zero for a gap.


class _Traits(NamedTuple):
    any_word: float = 0
    length: float = 0
    long: float = 0
    on_edge: float = 0
    has_ending: float = 0
    stem_found: float = 0
    sibling_found: float = 0


_OPEN_MINDED = Prior(0, 2)
_PRIORS = {
    "any_word": Prior(log(0.4), 2),
    "length": Prior(log(EACH_LETTER), 0.12),
    "long": _OPEN_MINDED,
    "on_edge": _OPEN_MINDED,
    "has_ending": _OPEN_MINDED,
    "stem_found": Prior(0, 0.4),  # So every word with an ending says something of that skill.
    "sibling_found": _OPEN_MINDED,
}
# The last of each picks out the skill's chances.
TRAITS_OF = {
    Skill.ENDINGS: ("has_ending", "stem_found"),
    Skill.LONG_WORDS: ("long",),
    Skill.FAMILIES: ("sibling_found",),
    Skill.EDGES: ("on_edge",),
}


class WordModel:
    def __init__(self, targets: Sequence[Target]) -> None:
        """At least one of them must have been found."""
        self._groups = _grouped(targets)
        self._fit = fit(self._groups, [_PRIORS[name] for name in _Traits._fields])

    def expected(self, skill: Skill) -> float:
        """The finds among a skill's chances, if it were neither a gap nor a strength."""
        names, total = TRAITS_OF[skill], 0.0
        for group in self._groups:
            if getattr(traits := _Traits(*group.traits), names[-1]):
                plain = traits._replace(**dict.fromkeys(names, 0))
                total += group.chances * min(self._fit.rate(plain), 1)
        return total

    def effect(self, skill: Skill) -> Effect:
        names = TRAITS_OF[skill]
        size, error = self._fit.effect_of(_Traits(**dict.fromkeys(names, 1)))
        surprise = size / hypot(error, _LEEWAY)
        if surprise > -_WORTH_TESTING:
            return Effect(size, error, surprise)
        # With few finds a standard error understates the evidence, and a likelihood ratio does not.
        no_gap = _PRIORS | dict.fromkeys(names, Prior(0, _LEEWAY))
        effects = _Traits(*self._fit.effects)._replace(**dict.fromkeys(names, 0))
        plain = fit(self._groups, [no_gap[name] for name in _Traits._fields], effects)
        return Effect(size, error, copysign(sqrt(max(plain.misfit - self._fit.misfit, 0)), size))


def _grouped(targets: Sequence[Target]) -> list[Group]:
    kinds = Counter(
        (len(t.word), t.on_edge, t.has_ending, bool(t.stem), bool(t.sibling), t.found)
        for t in targets
    )
    chances, found = Counter[_Traits](), Counter[_Traits]()
    for (length, *flags, was_found), count in kinds.items():
        extra_letters = min(max(length, _LENGTHS[0]), _LENGTHS[-1]) - _LENGTHS[0]
        traits = _Traits(1, extra_letters, length >= LONG_FROM, *flags)
        chances[traits] += count
        found[traits] += count * was_found

    def weight(length: float) -> float:
        """A word is found once at most, so a high rate varies less than Poisson supposes."""
        alike = [traits for traits in chances if traits.length == length]
        rate = sum(found[t] for t in alike) / (sum(chances[t] for t in alike) + 2)
        return 1 / (1 - min(rate, 0.7))

    weights = {length: weight(length) for length in {traits.length for traits in chances}}
    return [Group(t, count, found[t], weights[t.length]) for t, count in chances.items()]
