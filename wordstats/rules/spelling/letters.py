"""The buttons for letters that a keyboard may lack."""

from collections.abc import Iterable

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.languages import LANGUAGES


def unusual_letters(words: Iterable[str], alphabet: Alphabet, *, pad: bool = False) -> list[str]:
    """Those of all the words, so they give none away. `pad` adds the rest of the language's, so
    that they do not even tell which accents are needed."""
    letters = {letter for word in words for letter in alphabet.lower(word)}
    if pad or not any(letter.isascii() for letter in alphabet.letters):
        letters |= set(alphabet.letters)
    if pad and alphabet.language in LANGUAGES:
        letters |= set(LANGUAGES[alphabet.language].accented)
    keys = sorted(letter for letter in letters if letter.isalpha() and not letter.isascii())
    return sorted(keys, key=lambda key: alphabet.letters.find(alphabet.fold(key)[:1]))
