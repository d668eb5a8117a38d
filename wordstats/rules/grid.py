"""Tiles laid out in rows. A place is a tile's index, counted row by row from 0."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from wordstats.common.errors import InputError
from wordstats.common.text import shown
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.latin import ANY_LATIN

MAX_TILES = 144
Path = tuple[int, ...]


@dataclass(frozen=True)
class Grid:
    tiles: tuple[str, ...]
    columns: int
    alphabet: Alphabet = field(default=ANY_LATIN, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_tile_count(len(self.tiles))
        if self.columns < 1 or len(self.tiles) % self.columns:
            raise InputError(f"{len(self.tiles)} tiles do not make rows of {self.columns}.")
        for tile in self.tiles:
            check_tile(tile, self.alphabet)

    def __str__(self) -> str:
        """The notation that `parse_grid` reads back, with a bare q for the Qu tile."""
        return "/".join("".join(tile[0] for tile in row) for row in self.rows)

    @property
    def rows(self) -> list[tuple[str, ...]]:
        starts = range(0, len(self.tiles), self.columns)
        return [self.tiles[start : start + self.columns] for start in starts]

    @property
    def neighbours(self) -> tuple[Path, ...]:
        """For each place, the places that touch it, diagonals included."""
        return neighbours(len(self.tiles) // self.columns, self.columns)

    def position(self, place: int) -> tuple[int, int]:
        """The row and column of a place."""
        return divmod(place, self.columns)

    def places_of(self, tile: str) -> list[int]:
        return [place for place, other in enumerate(self.tiles) if other == tile]

    def face(self, tile: str) -> str:
        return self.alphabet.face(tile)

    def lines(self) -> list[str]:
        """The rows as aligned text."""
        return [" ".join(f"{self.face(tile):2}" for tile in row).rstrip() for row in self.rows]

    def fingerprint(self) -> str:
        """The same for a board however it is turned or mirrored, since its words are the same."""
        return min(_views(str(self)))

    def resembled(self, fingerprints: Iterable[str]) -> set[str]:
        """The boards of which it has three tiles in four in place, however turned or padded."""
        rows, places = str(self).split("/"), defaultdict(list)
        for letter, row, column in _letters(rows):
            places[letter].append((row, column))

        def has_most_of(view: str) -> bool:
            letters = _letters(view.split("/"))
            shifts = Counter(
                (r - row, c - col) for each, row, col in letters for r, c in places[each]
            )
            return 4 * max(shifts.values(), default=0) >= 3 * len(letters)

        return {board for board in fingerprints if any(map(has_most_of, _views(board)))}


def _views(notation: str) -> list[str]:
    rows, views = notation.split("/"), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        views += ["/".join(rows), "/".join(reversed(rows))]
    return views


def _letters(rows: list[str]) -> list[tuple[str, int, int]]:
    return [(letter, r, c) for r, row in enumerate(rows) for c, letter in enumerate(row)]


def check_tile(tile: str, alphabet: Alphabet) -> None:
    if tile not in alphabet.tile_set:
        raise InputError(
            f"'{shown(tile)}' is not a tile. A board holds the letters {alphabet.span}."
        )


def check_tile_count(count: int) -> None:
    if not count:
        raise InputError("The board is empty. Give its rows, such as pers/latg/sine/ters.")
    if count > MAX_TILES:
        raise InputError(f"The board is too large: it can have {MAX_TILES} tiles at most.")


@cache
def neighbours(rows: int, columns: int) -> tuple[Path, ...]:
    return tuple(
        tuple(
            near_row * columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, rows))
            for near_column in range(max(column - 1, 0), min(column + 2, columns))
            if (near_row, near_column) != (row, column)
        )
        for row in range(rows)
        for column in range(columns)
    )
