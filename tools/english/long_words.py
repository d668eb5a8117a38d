"""Choose the words that a board may be built to hold."""

from collections.abc import Mapping, Set

from .families import Families

EVERYDAY_LEVEL = 20
SHORTEST = 5


def choose_long_words(
    levels: Mapping[str, int], families: Families, children: Set[str], unfit: Set[str]
) -> set[str]:
    everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL} | children
    return {w for w in everyday - unfit if len(w) >= SHORTEST and not families.is_s_form(w)}
