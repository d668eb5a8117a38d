"""The order in which a language lists names."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from wordstats.rules.alphabet import PLAIN, Alphabet

T = TypeVar("T")

_NUMBER_OR_CHARACTER = re.compile(r"[0-9]+|[^'\u2019]")  # O'Neil goes with Oneil.


def in_name_order(
    items: Iterable[T], name_of: Callable[[T], str] = str, alphabet: Alphabet = PLAIN
) -> list[T]:
    """Émile goes among the Es, unless É is a letter of the alphabet, as Å is in Swedish. Numbers
    go by their value, so 9B comes before 10A. Equal names stay in the order given."""
    places = _places_of_own_letters(alphabet)

    def place(part: str) -> tuple[str, int]:
        if part.isascii() and part.isdigit():
            return "0", int(part)
        return places.get(part, (part, 0))

    def key(item: T) -> Any:
        name = name_of(item)
        parts = _NUMBER_OR_CHARACTER.findall(alphabet.fold(name).replace("-", " "))
        return list(map(place, parts)), name.casefold()

    return sorted(items, key=key)


@lru_cache(maxsize=16)
def _places_of_own_letters(alphabet: Alphabet) -> dict[str, tuple[str, int]]:
    """Each follows the plain letter before it, which leaves room for those that the alphabet
    lacks: Polish has no V, but a Polish class may have a Victor."""
    places, plain = {}, "z"
    for number, letter in enumerate(alphabet.letters, 1):
        if letter.isascii():
            plain = letter
        else:
            places[letter] = plain, number
    return places
