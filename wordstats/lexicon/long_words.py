"""The everyday words around which a board can be dealt."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from wordstats.lexicon.trie import SYMBOLS, Kind
from wordstats.rules.letters import tiles_of

SHORTEST = 5
_MOST_KEPT = 20_000


class LongWords:
    """From words parted by spaces. They are read only when a board is dealt or laid."""

    def __init__(self, text: memoryview) -> None:
        self._text = text
        self._by_length: dict[int, list[tuple[int, str]]] = {}

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def any_of(self, length: int) -> bool:
        """Whether there is one of this many letters or more."""
        return bool(self._of(length))

    def within(self, tiles: Sequence[str], length: int) -> list[str]:
        """Those of this many letters or more that use only these letters, however often."""
        lacking = ~_letters_in("".join(tiles))
        return [word for letters, word in self._of(length) if not letters & lacking]

    def _of(self, length: int) -> list[tuple[int, str]]:
        if length not in self._by_length:
            long = (word for word in self._words if len(word) >= length)
            self._by_length[length] = [(_letters_in(word), word) for word in long]
        return self._by_length[length]

    @cached_property
    def _words(self) -> dict[str, None]:
        return dict.fromkeys(str(self._text, "utf-8").split())


def can_spell(tiles: Counter[str], word: str) -> bool:
    return Counter(tiles_of(word)) <= tiles


def guess_long_words(words: Mapping[str, Kind]) -> list[str]:
    """For a list that does not mark them: its common words, less what looks like a plural."""
    fit = [
        word
        for word, kind in words.items()
        if kind is Kind.COMMON and len(word) >= SHORTEST and not _looks_plural(word, words)
    ]
    return fit[:: len(fit) // _MOST_KEPT + 1]


def packed(words: Iterable[str]) -> bytes:
    return " ".join(sorted(words)).encode()


def _looks_plural(word: str, words: Mapping[str, Kind]) -> bool:
    singulars = word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"
    return word.endswith("s") and any(one != word and one in words for one in singulars)


def _letters_in(text: str) -> int:
    bits = 0
    for letter in text:
        bits |= 1 << SYMBOLS[letter]
    return bits
