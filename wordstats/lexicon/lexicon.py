"""A compiled word list."""

import struct
from collections.abc import Iterable, Mapping
from copy import copy

from wordstats.batches import Progress
from wordstats.lexicon.trie import Kind, Trie, compile_trie

TARGET_MIN_LENGTH = 3
_HEADER = struct.Struct("<Q")  # The size of the first trie.


class Lexicon:
    """`words` holds every word. `targets` holds those that a fair deal counts (common, and three
    letters or more), so that the dealer's many searches walk nothing else."""

    def __init__(self, compiled: memoryview, own_letters: str = "") -> None:
        (size,) = _HEADER.unpack_from(compiled)
        tries = compiled[_HEADER.size :]
        self.words = Trie(tries[:size])
        self.targets = Trie(tries[size:])
        self.own_letters = own_letters
        self.allowed = self.blocked = frozenset[str]()

    @classmethod
    def of(cls, words: Mapping[str, Kind]) -> "Lexicon":
        return cls(memoryview(compile_lexicon(words)))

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


def compile_lexicon(words: Mapping[str, Kind], progress: Progress | None = None) -> bytes:
    targets = {
        word: kind
        for word, kind in words.items()
        if kind is Kind.COMMON and len(word) >= TARGET_MIN_LENGTH
    }
    share = len(words) / (len(words) + len(targets) or 1)
    first = compile_trie(words, progress and (lambda done: progress(done * share)))
    second = compile_trie(targets, progress and (lambda done: progress(share + done * (1 - share))))
    return _HEADER.pack(len(first)) + first + second
