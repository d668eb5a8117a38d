"""The everyday words around which a board can be dealt."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain

from wordstats.lexicon.symbols import Symbols
from wordstats.lexicon.trie import Kind

SHORTEST = 5
_MOST_KEPT = 20_000


class LongWords:
    """From words parted by spaces. They are read only when a board is dealt or laid."""

    def __init__(self, text: memoryview, symbols: Symbols) -> None:
        self._symbols = symbols
        self._text = text
        self._by_length: dict[int, list[tuple[int, str]]] = {}

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def any_of(self, length: int) -> bool:
        """Whether there is one of this many letters or more."""
        return bool(self._of(length))

    def within(self, tiles: Sequence[str], length: int) -> list[str]:
        """Those of this many letters or more that use only these letters, however often."""
        lacking = ~self._letters_in("".join(tiles))
        return [word for letters, word in self._of(length) if not letters & lacking]

    def _of(self, length: int) -> list[tuple[int, str]]:
        if length not in self._by_length:
            long = (word for word in self._words if len(word) >= length)
            self._by_length[length] = [(self._letters_in(word), word) for word in long]
        return self._by_length[length]

    def _letters_in(self, text: str) -> int:
        bits, symbols = 0, self._symbols
        for letter in text:
            bits |= 1 << symbols[letter]
        return bits

    @cached_property
    def _words(self) -> dict[str, None]:
        return dict.fromkeys(str(self._text, "utf-8").split())


def guess_long_words(words: Mapping[Kind, Sequence[str]]) -> list[str]:
    """For a list that does not flag them: its common words, less what looks like a plural."""
    long = [word for word in words.get(Kind.COMMON, ()) if len(word) >= SHORTEST]
    singulars = {one for word in long if word[-1] == "s" for one in _singulars(word)}
    listed = singulars.intersection(chain.from_iterable(words.values()))
    fit = [word for word in long if word[-1] != "s" or listed.isdisjoint(_singulars(word))]
    return fit[:: len(fit) // _MOST_KEPT + 1]


def packed(words: Iterable[str]) -> bytes:
    return " ".join(sorted(words)).encode()


def _singulars(plural: str) -> list[str]:
    """What a word that ends in s may be the plural of."""
    singulars = [plural[:-1], plural.removesuffix("ies") + "y"]
    return [*singulars, plural[:-2]] if plural.endswith("es") else singulars
