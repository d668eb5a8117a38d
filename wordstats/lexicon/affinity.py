"""How well two tiles go side by side, by how often they do in a list's short words."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import isqrt

from wordstats.lexicon.trie import SYMBOLS
from wordstats.rules.letters import tiles_of

_ROW = 32
SIZE = _ROW * _ROW
_SHORT = 5


def compile_affinities(words: Iterable[str]) -> bytes:
    """A byte for each pair of symbols. A rare tile's few friends count as much as a common
    one's many, since it is the rare ones that are left dead."""
    pairs, singles = Counter[tuple[int, int]](), Counter[int]()
    for word in words:
        if len(word) <= _SHORT:
            for one, other in pairwise(SYMBOLS[tile] for tile in tiles_of(word)):
                pairs.update([(one, other), (other, one)])
                singles.update([one, other])
    table = bytearray(SIZE)
    for (one, other), times in pairs.items():
        table[one * _ROW + other] = isqrt(255**2 * times // min(singles[one], singles[other]))
    return bytes(table)


def read_affinities(table: memoryview) -> dict[str, dict[str, int]]:
    return {
        one: {other: table[row * _ROW + column] for other, column in SYMBOLS.items()}
        for one, row in SYMBOLS.items()
    }
