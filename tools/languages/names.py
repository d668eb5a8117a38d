"""Tell names and abbreviations from words."""

import re
from collections import Counter
from functools import cache

from .affixes import AffixedDictionary, Stem, encoding_of
from .sources import HUNSPELL

# Dictionaries in which a capital shows a name.
_WITH_NAMES = ("en_US", "es_ES", "fr", "it_IT", "nl", "pl_PL", "pt_BR", "sv_SE")
_CAPITALISED = re.compile(r"\n([^\Wa-z]\w+)(?=[/\n]| po:)")
_NO_WORD = re.compile(r"po:(nbro|pfx|sfx|err)|ABR=1|CAT=(punct|pref)")
_ROMAN_NUMERAL = re.compile(
    r"(?=.*(ii|xx|x[ivl]|iv$|lv|lx|cc))c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})"
)
# In the German dictionary: takes an -s, and joins in compounds. A name has no other flag.
_FLAGS_OF_A_GERMAN_NAME = frozenset("SMmij")
_ENDS_COMPOUNDS = "m"


@cache
def known_names() -> Counter[str]:
    """In lower case, each with the number of dictionaries that have it."""
    names = Counter[str]()
    for dictionary in _WITH_NAMES:
        text = (HUNSPELL / f"{dictionary}.dic").read_text(encoding_of(HUNSPELL / dictionary))
        names.update({name.lower() for name in _CAPITALISED.findall(text) if name.istitle()})
    return names


def is_abbreviation(stem: Stem, dictionary: AffixedDictionary) -> bool:
    """Or a symbol, a numeral or a piece of a word."""
    is_symbol = dictionary.has_option(stem, "KEEPCASE") and len(stem.word) <= 4
    is_numeral = not stem.flags and _ROMAN_NUMERAL.fullmatch(stem.word)  # Swedish "liv" inflects.
    return bool(is_symbol or is_numeral or _NO_WORD.search(stem.notes))


def is_german_noun(stem: Stem) -> bool:
    if not stem.word.istitle():
        return False
    if not stem.flags <= _FLAGS_OF_A_GERMAN_NAME:
        return True
    return known_names()[stem.word.lower()] < (2 if _ENDS_COMPOUNDS in stem.flags else 1)
