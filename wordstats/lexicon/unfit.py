"""Each language's offensive and grown-up words. Their files are small, so that any command can
afford to read them."""

import lzma
from functools import cache
from itertools import chain
from typing import NamedTuple

from wordstats.common.errors import NotFoundError
from wordstats.lexicon.english import DATA, WordFlag
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import READY_MADE

FOLDER = DATA / "unfit"
ENGLISH_CODE = "en"
CODES = (ENGLISH_CODE, *READY_MADE.values())


class UnfitWords(NamedTuple):
    """As they are played, with their inflections, and with slang that the dictionary lacks."""

    offensive: frozenset[str] = frozenset()  # Slurs and obscenities: for nobody.
    for_a_child: frozenset[str] = frozenset()  # Those, and words about sex, drugs or cruelty.
    first_names: frozenset[str] = frozenset()  # Those of them that some people are called.


@cache
def unfit_words(language: str | None) -> UnfitWords:
    """By the language's code. Text in no stated language is taken for English."""
    code = language or ENGLISH_CODE
    if code not in CODES:
        return UnfitWords()
    try:
        fields = lzma.decompress((FOLDER / f"{code}.tsv.xz").read_bytes()).decode().split()
    except (OSError, lzma.LZMAError):
        raise NotFoundError("Some words are missing or damaged. Install wordstats again.") from None
    flags = dict(zip(fields[::2], fields[1::2], strict=True))
    return UnfitWords(
        frozenset(word for word in flags if WordFlag.NEVER_SUGGESTED in flags[word]),
        frozenset(flags),
        frozenset(word for word in flags if WordFlag.FIRST_NAME in flags[word]),
    )


@cache
def unfit_in_any_language(alphabet: Alphabet) -> UnfitWords:
    """As that alphabet plays them."""
    by_kind = zip(*map(unfit_words, CODES), strict=True)
    return UnfitWords(*(frozenset(map(alphabet.fold, chain(*words))) for words in by_kind))
