"""Every word on a board."""

from wordstats.engine.search import Solution as Solution
from wordstats.engine.search import list_words
from wordstats.lexicon.lexicon import Lexicon
from wordstats.rules.grid import Grid
from wordstats.rules.settings import DEFAULT_SETTINGS


def solve(
    grid: Grid, lexicon: Lexicon, min_length: int = DEFAULT_SETTINGS.min_length
) -> list[Solution]:
    """The board's words, longest first and then alphabetical, less those never suggested."""
    solutions = list_words(lexicon.words, grid.tiles, grid.columns, min_length)
    if lexicon.blocked:
        return [found for found in solutions if found.word not in lexicon.blocked]
    return solutions
