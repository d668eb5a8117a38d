"""Telling the words that a player cannot see from those that chance had them miss."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import comb, prod
from typing import NamedTuple

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.weights import Weights

RETIRED_AFTER = 2  # Finds in a row.
_FALSE_ALARMS = 0.05  # How often, at most, a player with no blind spot is told of one.
_LONG = 6
# A 4x4 board has 408 paths of three tiles, and about four times as many with each tile more.
_PATHS_OF_THREE, _BRANCHING = 408, 4
_VOWEL_SHARE = 0.25
_ESTIMATE_WORTH_BOARDS = 100


class BoardWords(NamedTuple):
    """The common words that were on offer, and the words played."""

    offered: set[str]
    played: set[str]


class MissedWord(NamedTuple):
    word: str
    seen: int
    found: int


def missed_words(boards: Iterable[BoardWords]) -> list[MissedWord]:
    """The most often missed first, less those since learnt. The boards are oldest first."""
    seen, found = Counter[str](), Counter[str]()
    running: dict[str, int] = {}
    for offered, played in boards:
        seen.update(offered)
        found.update(offered & played)
        running.update(dict.fromkeys((offered - played) & running.keys(), 0))
        running.update({word: running.get(word, 0) + 1 for word in offered & played})
    missed = [
        MissedWord(word, times, found[word])
        for word, times in seen.items()
        if times > found[word] and running.get(word, 0) < RETIRED_AFTER
    ]
    return sorted(missed, key=lambda m: (m.found - m.seen, m.found, -len(m.word), m.word))


def beyond_chance(missed: Sequence[MissedWord], boards: Iterable[BoardWords]) -> list[MissedWord]:
    """Those found too seldom for luck to explain, given how often the player finds words as long.

    Among thousands of words some always look unlucky, so the bar rises with the number that were
    seen often enough to reach it (Tarone's correction).
    """
    seen, found = Counter[str](), Counter[str]()
    for offered, played in boards:
        seen.update(offered)
        found.update(offered & played)
    rates = _rates_by_length(seen, found)
    least_possible = sorted((1 - rates[_length(word)]) ** times for word, times in seen.items())
    candidates = next(
        (n for n, luck in enumerate(least_possible[1:], 1) if luck > _FALSE_ALARMS / n), len(seen)
    )
    return [
        miss
        for miss in missed
        if _chance_of_so_few(miss, rates[_length(miss.word)]) <= _FALSE_ALARMS / candidates
    ]


def most_worth_learning(
    missed: Iterable[MissedWord], weights: Weights, alphabet: Alphabet
) -> list[MissedWord]:
    """By the letters that each is likely to cost on later boards.

    A few boards cannot say how often a word comes up, so its letters' weights stand in at first.
    """
    weights, totals = weights.fitted(alphabet.letters), Counter[bool]()
    for letter, weight in weights.items():
        totals[letter in alphabet.vowels] += weight
    vowels = max(_VOWEL_SHARE, alphabet.vowel_share / 100)
    kinds = {True: vowels / totals[True], False: (1 - vowels) / totals[False]}
    shares = defaultdict(
        float, {key: n * kinds[key in alphabet.vowels] for key, n in weights.items()}
    )

    def cost(miss: MissedWord) -> float:
        word, seen, found = miss
        paths = _PATHS_OF_THREE * _BRANCHING ** (len(word) - 3)
        meetings = seen + _ESTIMATE_WORTH_BOARDS * paths * prod(map(shares.__getitem__, word))
        return float(meetings * (1 - found / seen) * len(word))

    return sorted(missed, key=cost, reverse=True)


def _length(word: str) -> int:
    return min(len(word), _LONG)


def _rates_by_length(seen: Counter[str], found: Counter[str]) -> dict[int, float]:
    chances, taken = Counter[int](), Counter[int]()
    for word, times in seen.items():
        chances[_length(word)] += times
        taken[_length(word)] += found[word]
    return {length: taken[length] / times for length, times in chances.items()}


def _chance_of_so_few(miss: MissedWord, rate: float) -> float:
    return sum(
        comb(miss.seen, times) * rate**times * (1 - rate) ** (miss.seen - times)
        for times in range(miss.found + 1)
    )
