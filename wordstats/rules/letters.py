"""Letters, tiles, and how typed text becomes them."""

import re
import unicodedata
from functools import lru_cache

from wordstats.errors import InputError
from wordstats.text import shown

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
QU = "qu"
# Letters that a language counts as its own. Every other accent is folded away.
OWN_LETTERS = {"es": "ñ", "gl": "ñ", "eu": "ñ", "sv": "åäö", "fi": "åäö"}
OWN_LETTERS |= dict.fromkeys(("da", "no", "nb", "nn"), "æøå")
EXTRA_LETTERS = "ñåäöæø"
VOWELS = frozenset("aeiouåäöæø")

# Letters that Unicode does not take apart into a base and an accent.
_UNFOLDED = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)
_TILE = re.compile("qu|.", re.DOTALL)


def clean_language(typed: str | None) -> str | None:
    """Only the language itself is kept: es, from ES or es_MX."""
    if typed is None:
        return None
    if not (code := re.fullmatch(r"([a-z]{2})(?:[-_][a-z0-9]{2,8})?", typed.lower())):
        raise InputError(f"'{shown(typed)}' is not a language code. Give two letters, such as es.")
    return code[1]


def own_letters_of(language: str | None) -> str:
    return OWN_LETTERS.get(language or "", "")


def fold(text: str, own_letters: str = "") -> str:
    """Text as it is played: lower case, and with no accents but those of `own_letters`."""
    if text.isascii():
        return text.lower()
    composed = unicodedata.normalize("NFC", text).lower()
    return "".join([part if part in own_letters else _folded(part) for part in composed])


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_UNFOLDED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def is_playable(word: str, own_letters: str = "") -> bool:
    """Whether folded text is nothing but letters of the alphabet."""
    return bool(word) and not word.strip(ALPHABET + own_letters)


def tile_for(letter: str) -> str:
    return QU if letter == "q" else letter


def tiles_of(word: str) -> list[str]:
    """The tiles that spell a word. A Q with no U comes out as "q", which no board has."""
    return _TILE.findall(word)


def face(tile: str) -> str:
    """A tile as it is printed: "A" or "Qu"."""
    return tile.capitalize()


TILES = tuple(map(tile_for, ALPHABET))
