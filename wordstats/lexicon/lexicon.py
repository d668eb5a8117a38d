"""A compiled word list."""

import struct
from collections.abc import Iterable, Mapping
from copy import copy

from wordstats.batches import Progress
from wordstats.lexicon import affinity
from wordstats.lexicon.long_words import LongWords, guess_long_words, packed
from wordstats.lexicon.trie import Kind, Trie, compile_trie

TARGET_MIN_LENGTH = 3
_HEADER = struct.Struct("<QQ")  # The sizes of the two tries. The affinities and long words follow.


class Lexicon:
    """`words` holds every word. `targets` holds those that a fair deal counts (common, and three
    letters or more), so that the dealer's many searches walk nothing else."""

    def __init__(
        self, compiled: memoryview, own_letters: str = "", *, for_children: bool = False
    ) -> None:
        first, second = _HEADER.unpack_from(compiled)
        parts = compiled[_HEADER.size :]
        self.words = Trie(parts[:first])
        self.targets = Trie(parts[first : first + second])
        rest = parts[first + second :]
        self.affinities = affinity.read_affinities(rest[: affinity.SIZE])
        self.long_words = LongWords(rest[affinity.SIZE :])
        self.for_children = for_children  # Its common words are a child's, and so are fewer.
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


def compile_lexicon(
    words: Mapping[str, Kind],
    progress: Progress | None = None,
    long_words: Iterable[str] | None = None,
) -> bytes:
    targets = _targets_in(words)
    share = len(words) / (len(words) + len(targets) or 1)
    first = compile_trie(words, progress and (lambda done: progress(done * share)))
    second = compile_trie(targets, progress and (lambda done: progress(share + done * (1 - share))))
    return _joined(
        first, second, targets, guess_long_words(words) if long_words is None else long_words
    )


def compile_variant(
    lexicon: Lexicon, kinds: Mapping[str, Kind], long_words: Iterable[str]
) -> bytes:
    """The same words, of other kinds. `kinds` has those that change, and every common one."""
    targets = _targets_in(kinds)
    return _joined(lexicon.words.relabelled(kinds), compile_trie(targets), targets, long_words)


def _targets_in(words: Mapping[str, Kind]) -> dict[str, Kind]:
    return {
        word: kind
        for word, kind in words.items()
        if kind is Kind.COMMON and len(word) >= TARGET_MIN_LENGTH
    }


def _joined(
    first: bytes, second: bytes, targets: Iterable[str], long_words: Iterable[str]
) -> bytes:
    parts = first, second, affinity.compile_affinities(targets), packed(long_words)
    return _HEADER.pack(len(first), len(second)) + b"".join(parts)
