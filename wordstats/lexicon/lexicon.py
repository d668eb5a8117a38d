"""A compiled word list."""

import struct
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import chain, pairwise
from math import isqrt

from wordstats.common.batches import Progress
from wordstats.lexicon.building import build_nodes, encoded
from wordstats.lexicon.long_words import LongWords, guess_long_words, packed
from wordstats.lexicon.symbols import Symbols, symbols_of
from wordstats.lexicon.trie import Kind, Trie
from wordstats.rules.alphabet import PLAIN, Alphabet

TARGET_MIN_LENGTH = 3
_SHORT_WORD = 5  # Letters.
_HEADER = struct.Struct("<QQ")  # The sizes of the two tries. The affinities and long words follow.


class Lexicon:
    """`words` holds every word. `targets` holds those that a fair deal counts (common, and three
    letters or more), so that the dealer's many searches walk nothing else."""

    def __init__(
        self, compiled: memoryview, alphabet: Alphabet = PLAIN, *, for_children: bool = False
    ) -> None:
        first, second = _HEADER.unpack_from(compiled)
        parts = compiled[_HEADER.size :]
        self.words = Trie(parts[:first], alphabet)
        self.targets = Trie(parts[first : first + second], alphabet)
        rest = parts[first + second :]
        self.affinities = _read_affinities(rest, self.words.symbols)
        self.long_words = LongWords(rest[len(self.words.symbols) ** 2 :], self.words.symbols)
        self.for_children = for_children  # Its common words are a child's, and so are fewer.
        self.alphabet = alphabet
        self.allowed = self.blocked = frozenset[str]()

    @classmethod
    def of(cls, words: Mapping[str, Kind], alphabet: Alphabet = PLAIN) -> "Lexicon":
        by_kind = {kind: [word for word in words if words[word] is kind] for kind in Kind}
        return cls(memoryview(b"".join(compile_lexicon(by_kind, alphabet))), alphabet)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.kind(word) is not None

    def kind(self, word: str) -> Kind | None:
        if word in self.blocked:
            return None
        return self.words.kind(word) or (Kind.BONUS if word in self.allowed else None)

    def under_house_rules(self, allowed: Iterable[str], blocked: Iterable[str]) -> "Lexicon":
        """The dealer takes no notice of them, so that a seed still gives one board."""
        ruled = copy(self)
        ruled.allowed, ruled.blocked = frozenset(allowed), frozenset(blocked)
        return ruled


def compile_lexicon(
    words: dict[Kind, list[str]],
    alphabet: Alphabet,
    progress: Progress | None = None,
    long_words: Iterable[str] | None = None,
) -> list[bytes]:
    """The parts of what `Lexicon` reads. It empties `words`, to make room for the tries."""
    long = packed(guess_long_words(words) if long_words is None else long_words)
    targets, affinities = _targets_in(words.get(Kind.COMMON, []), alphabet)
    every = b"".join(encoded(words.pop(kind), kind, alphabet) for kind in list(words))
    share = len(every) / (len(every) + len(targets) or 1)
    first = build_nodes(every, alphabet, progress and (lambda done: progress(done * share)))
    second = build_nodes(
        targets, alphabet, progress and (lambda done: progress(share + done * (1 - share)))
    )
    return [_HEADER.pack(len(first), len(second)), first, second, affinities, long]


def compile_variant(
    lexicon: Lexicon, kinds: Mapping[str, Kind], long_words: Iterable[str]
) -> list[bytes]:
    """The same words, of other kinds. `kinds` has those that change, and every common one."""
    common = [word for word, kind in kinds.items() if kind is Kind.COMMON]
    targets, affinities = _targets_in(common, lexicon.alphabet)
    first, second = lexicon.words.relabelled(kinds), build_nodes(targets, lexicon.alphabet)
    return [_HEADER.pack(len(first), len(second)), first, second, affinities, packed(long_words)]


def _targets_in(common: list[str], alphabet: Alphabet) -> tuple[bytes, bytes]:
    """The encoded targets, and the affinities that they give."""
    targets = [word for word in common if len(word) >= TARGET_MIN_LENGTH]
    return encoded(targets, Kind.COMMON, alphabet), _compile_affinities(targets, alphabet)


def _compile_affinities(words: Iterable[str], alphabet: Alphabet) -> bytes:
    """A byte for each pair of symbols: how often they are side by side in short words. It is
    relative to the rarer of the two, since it is the rare tiles that are left in no word."""
    symbols, pairs, singles = symbols_of(alphabet), Counter[tuple[int, int]](), Counter[int]()
    short = (alphabet.tiles_of(word) for word in words if len(word) <= _SHORT_WORD)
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


def _read_affinities(table: memoryview, symbols: Symbols) -> dict[str, dict[str, int]]:
    return {
        one: {other: table[row * len(symbols) + column] for other, column in symbols.items()}
        for one, row in symbols.items()
    }
