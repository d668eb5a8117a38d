"""Following a word through touching tiles, and saying exactly why when it cannot be done."""

from collections.abc import Sequence

from wordstats.common.text import shown
from wordstats.rules.alphabet import QU
from wordstats.rules.grid import Grid, Path
from wordstats.rules.refusal import Reason, Refusal

# Only a board of nearly identical tiles comes near this; it would otherwise hang the game.
_MAX_STEPS = 100_000


def trace(grid: Grid, word: str) -> Path | Refusal:
    """The places that spell a folded word, or the reason that none do."""
    tiles = grid.alphabet.tiles_of(word)
    path = _walk(grid, tiles)
    if isinstance(path, Refusal):  # Only then is it worth looking for a plainer reason.
        return _absent_tile(grid, tiles) or _gap(grid, tiles) or path
    return path


def path_of(grid: Grid, word: str) -> Path:
    """As `trace`, but quicker, for a word that is known to be there. Empty if it is not."""
    path = _walk(grid, grid.alphabet.tiles_of(word))
    return () if isinstance(path, Refusal) else path


def lit_path(grid: Grid, letters: str) -> tuple[Path, Refusal | None]:
    """For a word still being typed: the path of as much as can be traced, and what stops the rest.

    A last Q may yet get its U.
    """
    refusal = None
    for length in range(len(letters), 0, -1):
        start = letters[:length]
        path = trace(grid, start + "u" if start.endswith("q") and grid.alphabet.has_qu else start)
        if not isinstance(path, Refusal):
            return path, refusal
        refusal = path
    return (), refusal


def extend_path(grid: Grid, path: Path, place: int) -> Path:
    """The path after a player points at a tile: one longer, cut back to it, or begun anew."""
    if place in path:
        return path[: path.index(place) + 1]
    if path and place in grid.neighbours[path[-1]]:
        return (*path, place)
    return (place,)


def _absent_tile(grid: Grid, tiles: Sequence[str]) -> Refusal | None:
    for tile in tiles:
        if tile not in grid.tiles:
            aside = " but the one in Qu" if tile in ("q", "u") and QU in grid.tiles else ""
            return Refusal(
                Reason.NO_SUCH_LETTER, f"no {shown(grid.face(tile))} on the board{aside}"
            )
    return None


def _gap(grid: Grid, tiles: Sequence[str]) -> Refusal | None:
    """The first step that fails even if tiles could be used again."""
    touching = grid.neighbours
    reached = grid.places_of(tiles[0]) if tiles else []
    for index in range(1, len(tiles)):
        last, tile = tiles[index - 1], tiles[index]
        targets = grid.places_of(tile)
        if last == tile and len(targets) == 1:
            return _needed_twice(grid, tile)
        reached = [place for place in targets if any(near in reached for near in touching[place])]
        if not reached:
            subject = grid.face(last)
            if any(grid.tiles[near] == last for place in targets for near in touching[place]):
                subject = f"the {subject} of {grid.alphabet.upper(''.join(tiles[:index]))}"
            other = f"another {grid.face(tile)}" if last == tile else grid.face(tile)
            return Refusal(Reason.NOT_TOUCHING, f"{subject} does not touch {other}")
    return None


def _walk(grid: Grid, tiles: Sequence[str]) -> Path | Refusal:
    for tile in tiles:
        if tiles.count(tile) > grid.tiles.count(tile):
            return _needed_twice(grid, tile)
    touching, letters = grid.neighbours, grid.tiles
    furthest_reuse = 0
    paths: list[Path] = [()]
    for _ in range(_MAX_STEPS):
        if not paths:
            return _needed_twice(grid, tiles[furthest_reuse])
        path = paths.pop()
        if len(path) == len(tiles):
            return path
        wanted = tiles[len(path)]
        for place in reversed(touching[path[-1]] if path else range(len(letters))):
            if letters[place] != wanted:
                continue
            if place in path:
                furthest_reuse = max(furthest_reuse, len(path))
            else:
                paths.append((*path, place))
    return Refusal(Reason.TANGLED, "too many ways to try on this board")


def _needed_twice(grid: Grid, tile: str) -> Refusal:
    return Refusal(Reason.TILE_TWICE, f"needs the same {grid.face(tile)} tile twice")
