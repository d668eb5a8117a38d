"""The alphabets of whatever was stored with none of its own: a to z, and a few more letters.

Releases up to 1.2 knew only these, so they must never change.
"""

from functools import lru_cache
from string import ascii_lowercase

from wordstats.rules.alphabet import Alphabet

EXTRA_LETTERS = "ñåäöæø"
_OWN_LETTERS = {"es": "ñ", "gl": "ñ", "eu": "ñ", "sv": "åäö", "fi": "åäö"}
_OWN_LETTERS |= dict.fromkeys(("da", "no", "nb", "nn"), "æøå")


@lru_cache(maxsize=64)
def latin_with(own_letters: str, language: str | None = None) -> Alphabet:
    own = "".join(letter for letter in dict.fromkeys(own_letters) if not letter.isascii())
    return Alphabet(language, ascii_lowercase + own, "aeiou" + own.replace("ñ", ""))


def latin_for(language: str | None) -> Alphabet:
    return latin_with(_OWN_LETTERS.get(language or "", ""), language)


ANY_LATIN = latin_with(EXTRA_LETTERS)
