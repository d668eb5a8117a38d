"""Keeping unfit words out of a board's straight lines, in all eight directions.

Every board is screened as if for a child, whoever it is dealt for: a child may come to play it as
a daily, a race, a share code or a match.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import compress, count
from operator import itemgetter

from wordstats.lexicon.unfit import ENGLISH_CODE, unfit_words
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid

_SHORTEST_NOTICED = 3
_MOST_SWAPS = 300  # Then tiles are replaced instead, which always works.
_END_OF_LINE = -1


class Screen:
    def __init__(self, words: Collection[str]) -> None:
        by_start = defaultdict(list)
        for word in words:
            by_start[tuple(word[:_SHORTEST_NOTICED])].append(word)
        self._by_start = {start: tuple(sorted(alike)) for start, alike in by_start.items()}

    def places_in_words(self, tiles: Sequence[str], columns: int) -> list[int]:
        """The first three places of each word that reads in a straight line."""
        places, tiles_along = _lines(len(tiles) // columns, columns)
        along = tiles_along([*tiles, " "])
        text, by_start = "".join(along), self._by_start
        # Every deal runs this several times, so the loop over all the letters is left to C.
        triples = zip(text, text[1:], text[2:], strict=False)
        candidates = compress(count(), map(by_start.__contains__, triples))
        starts = [
            at
            for at in candidates
            if text.startswith(by_start[text[at], text[at + 1], text[at + 2]], at)
        ]
        if starts and len(text) > len(along):  # Qu is two letters.
            places = [place for place, tile in zip(places, along, strict=True) for _ in tile]
        return [place for at in starts for place in places[at : at + _SHORTEST_NOTICED]]

    def passes(self, grid: Grid) -> bool:
        return not self.places_in_words(grid.tiles, grid.columns)


@cache
def screen_for(language: str | None) -> Screen:
    """English words count on every board, since children everywhere know them."""
    return Screen(unfit_words(language).for_a_child | unfit_words(ENGLISH_CODE).for_a_child)


def screened(
    tiles: Sequence[str],
    columns: int,
    alphabet: Alphabet,
    chance: Chance,
    is_as_good: Callable[[list[str]], bool] = lambda _: True,
) -> list[str]:
    """The tiles, with a few swapped if an unfit word reads in a line."""
    screen, vowels, best = screen_for(alphabet.language), alphabet.vowel_set, list(tiles)
    places, tries = screen.places_in_words(best, columns), 0
    while places:
        changed, one, tries = best.copy(), chance.pick(places), tries + 1
        if tries <= _MOST_SWAPS:
            # A vowel for a vowel, or a consonant for a consonant, changes the board's words least.
            is_vowel = best[one] in vowels
            alike = [at for at, tile in enumerate(best) if (tile in vowels) == is_vowel]
            other = chance.pick(alike)
            changed[one], changed[other] = best[other], best[one]
        else:
            changed[one] = chance.pick(alphabet.tiles)
        if changed == best or (tries <= _MOST_SWAPS and not is_as_good(changed)):
            continue
        if len(left := screen.places_in_words(changed, columns)) < len(places):
            best, places = changed, left
    return best


@cache
def _lines(rows: int, columns: int) -> tuple[list[int], Callable[[list[str]], Sequence[str]]]:
    """The places along every line, both ways, and what picks out their tiles."""
    lines = defaultdict[tuple[str, int], list[int]](list)
    for place in range(rows * columns):
        row, column = divmod(place, columns)
        ways = {"across": row, "down": column, "falling": column - row, "rising": column + row}
        for line in ways.items():
            lines[line].append(place)
    places = [_END_OF_LINE]
    for straight in lines.values():
        if len(straight) >= _SHORTEST_NOTICED:
            places += [*straight, _END_OF_LINE, *reversed(straight), _END_OF_LINE]
    return places, itemgetter(*places)
