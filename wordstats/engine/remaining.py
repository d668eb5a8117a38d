"""Help with the words that are left on a board, for play with no clock."""

from collections import Counter
from collections.abc import Collection, Sequence

from wordstats.engine.search import count_words
from wordstats.lexicon.building import trie_of
from wordstats.rules.grid import Grid

_WORTH_A_HINT = 5  # Letters.


def count_by_length(words: Collection[str]) -> dict[int, int]:
    return dict(sorted(Counter(map(len, words)).items()))


def used_up_places(grid: Grid, words: Collection[str]) -> tuple[int, ...]:
    """The places that none of these words can run through, by any path."""
    trie = trie_of(filter(grid.alphabet.is_playable, words), grid.alphabet)
    _, live = count_words(trie, grid.tiles, grid.columns)
    return tuple(place for place in range(len(grid.tiles)) if not live >> place & 1)


def worth_a_hint(words: Sequence[str], long_word: str | None = None) -> str:
    """A word of some length that leads to the most others. The long word is left to the last."""

    def worth(word: str) -> tuple[bool, int, int]:
        spoils = long_word is not None and len(word) >= len(long_word)
        leads_to = sum(len(other) for other in words if word in other or other in word)
        return not spoils, min(len(word), _WORTH_A_HINT), leads_to

    return max(words, key=worth)
