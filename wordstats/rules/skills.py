"""The skills of the word game, and which words call for them."""

from collections.abc import Iterable
from enum import StrEnum

from wordstats.common.errors import InputError
from wordstats.common.text import listed, shown
from wordstats.rules.grid import Grid, Path

_MOST_PATHS = 200  # Only a board of nearly identical tiles comes near this.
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
    inner = set(range(len(grid.tiles))) - edge_places(grid)
    inner_tiles = {grid.tiles[place] for place in inner}
    only_inner = inner_tiles - {grid.tiles[place] for place in edge_places(grid)}

    def keeps_to_the_edge(word: str) -> bool:
        tiles = grid.alphabet.tiles_of(word)
        allowed = len(tiles) // 3
        # The letters alone settle most words, with no tracing.
        if sum(map(only_inner.__contains__, tiles)) > allowed:
            return False
        if sum(map(inner_tiles.__contains__, tiles)) <= allowed:
            return True
        return all(len(inner.intersection(path)) <= allowed for path in _paths(grid, tiles))

    return set(filter(keeps_to_the_edge, words))


def _paths(grid: Grid, tiles: list[str]) -> list[Path]:
    touching, on_board = grid.neighbours, grid.tiles
    paths: list[Path] = [(place,) for place in grid.places_of(tiles[0])]
    for tile in tiles[1:]:
        paths = [
            (*path, place)
            for path in paths[:_MOST_PATHS]
            for place in touching[path[-1]]
            if on_board[place] == tile and place not in path
        ]
    return paths
