"""Telling a word of a language from a misspelling."""

import re

from wordstats.lexicon import english
from wordstats.lexicon.dictionary import CALENDAR_CLUES
from wordstats.lexicon.library import Library
from wordstats.lexicon.ready_made import ReadyMade, ready_made_for
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import ENGLISH

_CONTRACTION = re.compile(r"(n't|'s|'re|'ve|'ll|'d|'m)$")
_SHORTEST_LISTED = 3
_USUAL_LEVEL = 50  # In a ready-made language.


def is_a_word(library: Library, alphabet: Alphabet, text: str) -> bool:
    """An ordinary one, or a phrase of them: "wich" is in the dictionary, but is likelier to be a
    slip. False if the language has no dictionary here."""
    name = ENGLISH if alphabet.language in (None, "en") else ready_made_for(alphabet)
    if name is None:
        return False

    def is_usual(word: str) -> bool:
        if name == ENGLISH:
            return word in CALENDAR_CLUES or english.is_usual(word)
        entry = ReadyMade(name, library.cache).entry(word)
        return entry is not None and entry.level <= _USUAL_LEVEL

    fold = library.dictionary(name).alphabet.fold
    parts = [fold(_CONTRACTION.sub("", part)) for part in re.split("[ -]", text)]
    return all(len(part) < _SHORTEST_LISTED or is_usual(part) for part in parts)
