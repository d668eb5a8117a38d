"""A compiled word list."""

import struct
from collections.abc import Mapping

from wordstats.lexicon.trie import Kind, Progress, Trie, compile_trie

TARGET_MIN_LENGTH = 3
_HEADER = struct.Struct("<Q")  # The size of the first trie.


class Lexicon:
    """`words` holds every word. `targets` holds those that a fair deal counts (common, and three
    letters or more), so that the dealer's many searches walk nothing else."""

    def __init__(self, compiled: memoryview) -> None:
        (size,) = _HEADER.unpack_from(compiled)
        tries = compiled[_HEADER.size :]
        self.words = Trie(tries[:size])
        self.targets = Trie(tries[size:])

    @classmethod
    def of(cls, words: Mapping[str, Kind]) -> "Lexicon":
        return cls(memoryview(compile_lexicon(words)))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.kind(word) is not None

    def kind(self, word: str) -> Kind | None:
        return self.words.kind(word)

    def never_suggests(self, word: str) -> bool:
        return self.kind(word) is Kind.NEVER_SUGGESTED


def compile_lexicon(words: Mapping[str, Kind], progress: Progress | None = None) -> bytes:
    targets = {
        word: kind
        for word, kind in words.items()
        if kind is Kind.COMMON and len(word) >= TARGET_MIN_LENGTH
    }
    everything = compile_trie(words, progress)
    return _HEADER.pack(len(everything)) + everything + compile_trie(targets)
