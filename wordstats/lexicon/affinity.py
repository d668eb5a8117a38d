"""How well two tiles go side by side, by how often they do in a list's short words."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise
from math import isqrt

from wordstats.lexicon.symbols import Symbols, symbols_of
from wordstats.rules.alphabet import Alphabet

_SHORT = 5


def compile_affinities(words: Iterable[str], alphabet: Alphabet) -> bytes:
    """A byte for each pair of symbols. A rare tile's few friends count as much as a common
    one's many, since it is the rare ones that are left dead."""
    symbols, pairs, singles = symbols_of(alphabet), Counter[tuple[int, int]](), Counter[int]()
    short = (alphabet.tiles_of(word) for word in words if len(word) <= _SHORT)
    for tiles, times in Counter(chain.from_iterable(map(pairwise, short))).items():
        left, right = symbols[tiles[0]], symbols[tiles[1]]
        for one, other in (left, right), (right, left):
            pairs[one, other] += times
            singles[one] += times
    table = bytearray(len(symbols) ** 2)
    for (one, other), times in pairs.items():
        table[one * len(symbols) + other] = isqrt(
            255**2 * times // min(singles[one], singles[other])
        )
    return bytes(table)


def read_affinities(table: memoryview, symbols: Symbols) -> dict[str, dict[str, int]]:
    return {
        one: {other: table[row * len(symbols) + column] for other, column in symbols.items()}
        for one, row in symbols.items()
    }
