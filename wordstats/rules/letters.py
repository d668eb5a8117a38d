"""Letters, tiles, and how typed text becomes them."""

import re
import unicodedata

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
VOWELS = frozenset("aeiou")
QU = "qu"

# Letters that Unicode does not take apart into a base and an accent.
_UNFOLDED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
_TILE = re.compile("qu|.", re.DOTALL)


def fold(text: str) -> str:
    """Text as it is played: lower case, with no accents."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_UNFOLDED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def is_playable(word: str) -> bool:
    """Whether folded text is nothing but letters of the alphabet."""
    return word.isascii() and word.isalpha()


def tile_for(letter: str) -> str:
    return QU if letter == "q" else letter


def tiles_of(word: str) -> list[str]:
    """The tiles that spell a word. A Q with no U comes out as "q", which no board has."""
    return _TILE.findall(word)


def face(tile: str) -> str:
    """A tile as it is printed: "A" or "Qu"."""
    return tile.capitalize()


TILES = tuple(map(tile_for, ALPHABET))
