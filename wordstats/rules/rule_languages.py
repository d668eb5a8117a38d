"""Which languages a house rule is for, if it was stored with none.

Migration 0009 and the import of exports up to version 3 both ask, so this must never change.
"""

import zlib
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import NamedTuple

_ENGLISH = "en"
_READY_MADE = {
    "dutch": "nl",
    "french": "fr",
    "german": "de",
    "italian": "it",
    "polish": "pl",
    "portuguese": "pt",
    "russian": "ru",
    "spanish": "es",
    "swedish": "sv",
}
# What each writes beyond a to z. English has café, naïve and piñata.
_ACCENTED = {
    "en": "éïñ",
    "de": "äöüßé",
    "es": "áéíóúüñ",
    "fr": "àâæçéèêëîïôùûüÿœ",
    "it": "àèéìòù",
    "nl": "áéèêëïíóöúüĳ",
    "pl": "ąćęłńóśźż",
    "pt": "áàâãçéêíóôõú",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "sv": "åäöé",
}


class Use(NamedTuple):
    """A dictionary that a player has played with, or has chosen in their settings."""

    language: str
    was_played: bool
    packed: Callable[[], bytes] | None = None  # Reads it, if it is a list of their own.

    @classmethod
    def of_bundled(cls, name: str, *, was_played: bool) -> "Use":
        return cls(_READY_MADE.get(name, _ENGLISH), was_played)

    @classmethod
    def of_list(
        cls, language: str | None, packed: Callable[[], bytes], *, was_played: bool
    ) -> "Use":
        return cls(language or _ENGLISH, was_played, packed)


class History:
    """The dictionaries of whomever a rule binds: one player, or all of them."""

    def __init__(self, uses: Iterable[Use]) -> None:
        self._uses = list(uses)
        self._used = {use.language for use in self._uses}
        self._played = {use.language for use in self._uses if use.was_played}
        self._lines: dict[Use, str] = {}

    def languages_for(self, word: str, *, allowed: bool) -> list[str | None]:
        """None stands for every language, which is the answer wherever there is doubt."""
        if spelt_in := self._spelt_in(word):
            # An allowed word may have been scoring in any of their games.
            return [*sorted(spelt_in | self._played if allowed else spelt_in)]
        if word.isascii() and self._played and len(self._used) == 1:
            return [*self._used]
        return [None]

    def _spelt_in(self, word: str) -> set[str]:
        """Those of their languages that write it so; or else the only language that could."""
        if not (accents := set(word) - set(ascii_lowercase)):
            return set()
        writers = {code for code, letters in _ACCENTED.items() if accents <= set(letters)}
        listing = {use.language for use in self._uses if self._lists(use, word)}
        unknown = self._used - _ACCENTED.keys()  # Any of these might write it.
        if theirs := listing | (writers & self._used):
            return theirs | unknown
        return writers if len(writers) == 1 and not unknown else set()

    def _lists(self, use: Use, word: str) -> bool:
        if use.packed and use not in self._lines:
            self._lines[use] = zlib.decompress(use.packed()).decode().lower()
        return word in self._lines.get(use, "")
