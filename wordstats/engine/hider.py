"""Practice boards: chosen words hidden among drawn tiles."""

from collections.abc import Callable, Sequence

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid, Path, neighbours

_STEPS_A_WORD = 3000
_WORDS_TRIED = 80

_Layout = dict[int, str]


def fits(word: str, size: int, alphabet: Alphabet) -> bool:
    """Whether a word could be on such a board at all. There is no tile for a Q with no U."""
    tiles = alphabet.tiles_of(word)
    return len(tiles) <= size**2 and alphabet.tile_set.issuperset(tiles)


def hide_words(
    words: Sequence[str], size: int, alphabet: Alphabet, draw: Callable[[bool], str], chance: Chance
) -> tuple[Grid, list[str]]:
    """Hide as many as go in, earlier words first. `draw` is told whether a vowel is wanted."""
    layout: _Layout = {}
    hidden: list[str] = []
    for word in [word for word in words if fits(word, size, alphabet)][:_WORDS_TRIED]:
        tiles = alphabet.tiles_of(word)
        if len(hidden) < 2 * size - 2 and (path := _place(tiles, layout, size, chance)):
            layout.update(zip(path, tiles, strict=True))
            hidden.append(word)
    for place in chance.shuffled(range(size**2)):
        if place not in layout:
            vowels = sum(tile in alphabet.vowel_set for tile in layout.values())
            layout[place] = draw(vowels < len(layout) / 3)
    return Grid(tuple(layout[place] for place in range(size**2)), size, alphabet), hidden


def _place(tiles: list[str], layout: _Layout, size: int, chance: Chance) -> Path | None:
    """A path through empty places and matching tiles. Sharing tiles leaves room for more words."""
    touching = neighbours(size, size)
    paths: list[Path] = [()]
    for _ in range(_STEPS_A_WORD):
        if not paths:
            break
        path = paths.pop()
        if len(path) == len(tiles):
            return path
        tile = tiles[len(path)]
        places = chance.shuffled(touching[path[-1]] if path else range(size**2))
        usable = [p for p in places if p not in path and layout.get(p, tile) == tile]
        paths += [(*path, place) for place in sorted(usable, key=lambda p: p in layout)]
    return None
