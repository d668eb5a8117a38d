"""Words that can be read off a board at a glance, as in a word search."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from wordstats.rules.grid import Grid

_SHORTEST_NOTICED = 3


def in_plain_sight(grid: Grid, words: Collection[str]) -> list[str]:
    """Those that run straight along a row, down a column, or rightwards on a diagonal."""
    if not words:
        return []
    lines = defaultdict[tuple[str, int], str](str)
    for column in range(grid.columns):
        for row, tile in enumerate(grid.tiles[column :: grid.columns]):
            ways = {"across": row, "down": column, "falling": column - row, "rising": column + row}
            for line in ways.items():
                lines[line] += tile
    return [
        line[start:end]
        for line in lines.values()
        for start in range(len(line))
        for end in range(start + _SHORTEST_NOTICED, len(line) + 1)
        if line[start:end] in words
    ]


def turned_to_hide(grid: Grid, unwanted: Collection[str]) -> Grid:
    """The same board, turned or mirrored if need be, with the fewest of these in plain sight."""
    if not in_plain_sight(grid, unwanted):
        return grid
    return min(_views(grid), key=lambda view: len(in_plain_sight(view, unwanted)))


def _views(grid: Grid) -> Iterator[Grid]:
    for rows in (grid.rows, grid.rows[::-1]):
        for _ in range(4):
            tiles = tuple(tile for row in rows for tile in row)
            yield replace(grid, tiles=tiles, columns=len(rows[0]))
            rows = list(zip(*reversed(rows), strict=True))
