"""The skills of the word game, and which words call for them."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from wordstats.errors import InputError
from wordstats.rules.grid import Grid
from wordstats.rules.letters import tiles_of
from wordstats.text import listed, shown

LONG_FROM = 5  # Letters.
WEAKEST = "weakest"  # Asks for a drill in whichever skill has the most points to gain.


class Skill(StrEnum):
    ENDINGS = "endings"
    LONG_WORDS = "long-words"
    FAMILIES = "families"
    EDGES = "edges"
    LAST_MINUTE = "last-minute"
    ACCURACY = "accuracy"

    @classmethod
    def named(cls, typed: str) -> "Skill":
        name = "-".join(typed.lower().replace("_", " ").split()).removeprefix("the-")
        if name not in list(cls):
            raise InputError(
                f"There is no skill '{shown(typed)}'. Choose {listed(list(cls), 'or')}."
            )
        return cls(name)

    @property
    def label(self) -> str:
        """As it is written within a sentence."""
        words = self.replace("-", " ")
        return f"the {words}" if self in (Skill.EDGES, Skill.LAST_MINUTE) else words


def edge_places(grid: Grid) -> set[int]:
    """The outer ring of tiles."""
    return {place for place, around in enumerate(grid.neighbours) if len(around) < 8}


def edge_words(grid: Grid, words: Iterable[str]) -> set[str]:
    """Those that keep to the edge: however they are traced, two tiles in three are on it."""
    touching = grid.neighbours
    middle = sum(1 << place for place in set(range(len(touching))) - edge_places(grid))
    places, steps = defaultdict(list), defaultdict(list)
    for place, tile in enumerate(grid.tiles):
        places[tile].append((place, 1 << place))
        for near in touching[place]:
            steps[near, tile].append((place, 1 << place))

    def keeps_to_the_edge(word: str) -> bool:
        first, *rest = tiles_of(word)
        paths = set(places[first])  # Each is its last place, and all its places as bits.
        for tile in rest:
            paths = {
                (place, used | bit)
                for last, used in paths
                for place, bit in steps[last, tile]
                if not used & bit
            }
        inner_tiles = [(used & middle).bit_count() for _, used in paths]
        return bool(paths) and 3 * max(inner_tiles) <= 1 + len(rest)

    return set(filter(keeps_to_the_edge, words))
