"""A board in sentences, for someone who hears it read out."""

from collections.abc import Sequence

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.grid import Grid
from wordstats.text import shown


def row_line(grid: Grid, number: str) -> str:
    rows = {str(count): row for count, row in enumerate(grid.rows, 1)}
    if number not in rows:
        return f"Give a row from 1 to {len(rows)}, such as /row 1."
    return f"Row {number}: {' '.join(map(grid.face, rows[number]))}"


def neighbour_lines(grid: Grid, letter: str, alphabet: Alphabet) -> list[str]:
    if not letter:
        return ["Give a letter, such as /near e."]
    tile = alphabet.tile_for(alphabet.fold(letter))
    lines = [
        f"{_tile_at(grid, place)} touches "
        + " ".join(grid.face(grid.tiles[other]) for other in grid.neighbours[place])
        for place in grid.places_of(tile)
    ]
    return lines or [f"There is no {shown(grid.face(tile))} on the board."]


def used_up_line(grid: Grid, places: Sequence[int]) -> str:
    return f"Used up, except for bonus words: {'; '.join(_tile_at(grid, p) for p in places)}."


def _tile_at(grid: Grid, place: int) -> str:
    row, column = grid.position(place)
    return f"{grid.face(grid.tiles[place])} in row {row + 1}, column {column + 1}"
