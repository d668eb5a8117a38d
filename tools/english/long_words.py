"""Choose the words that a board may be built to hold."""

from collections.abc import Mapping, Set

from .families import Families
from .reviewed import read_words, require_none

EVERYDAY_LEVEL = 20
SHORTEST = 5


def choose_long_words(
    levels: Mapping[str, int], families: Families, children: Set[str], unfit: Set[str]
) -> set[str]:
    everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL} | children
    dull = read_words("not_long_words.txt")
    require_none(dull - everyday, "not_long_words.txt: could not be a long word anyway")
    return {
        word
        for word in everyday - unfit - families.with_dependants(dull)
        if len(word) >= SHORTEST and not families.is_plural_or_degree(word)
    }
