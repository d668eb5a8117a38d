"""Telling a word of a language from a misspelling."""

import re

from wordstats.lexicon.dictionary import CALENDAR_CLUES
from wordstats.lexicon.library import Library
from wordstats.lexicon.ready_made import ready_made_for
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import ENGLISH

_CONTRACTION = re.compile(r"(n't|'s|'re|'ve|'ll|'d|'m)$")
_SHORTEST_LISTED = 3


def is_a_word(library: Library, alphabet: Alphabet, text: str) -> bool:
    """Or a phrase of words. False if the language has no dictionary here."""
    name = ENGLISH if alphabet.language in (None, "en") else ready_made_for(alphabet)
    if name is None:
        return False
    dictionary = library.dictionary(name)
    parts = [dictionary.alphabet.fold(_CONTRACTION.sub("", p)) for p in re.split("[ -]", text)]
    return all(
        len(part) < _SHORTEST_LISTED or part in CALENDAR_CLUES or part in dictionary.lexicon()
        for part in parts
    )
