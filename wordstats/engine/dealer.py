"""Fair boards: the tiles as they were drawn, arranged around a long word until they are worth
playing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from wordstats.engine.screening import screened
from wordstats.engine.search import count_words
from wordstats.lexicon.lexicon import Lexicon
from wordstats.rules.bands import band_for, long_word_length
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid, Path, neighbours

# Bounds are in swaps, never in time, so that a seed gives the same board on any machine.
_MAX_SWAPS = 3000
_STUCK_AFTER = 2  # Swaps in a row, for each tile, that brought a layout no nearer.
_FAULT_OF_NO_LONG_WORD = 1
_NEW_VOWELS_A_DRAW = 5
_DRAWS_FOR_A_LONG_WORD = 60
_MOST_IDEAS = {4: 1, 5: 6, 6: 12, 7: 18, 8: 24}  # For one swap, by size.


class _Layout(NamedTuple):
    tiles: list[str]
    path: Path  # Of the long word; empty if there is none.
    dead: list[int]  # Places that are in no common word.
    is_crowded: bool  # It has too many words.
    fault: int  # How far from fair this is; 0 is fair.


def deal_fairly(
    draw: Callable[[], Sequence[str]],
    size: int,
    lexicon: Lexicon,
    chance: Chance,
    redraw: Callable[[bool], str] | None = None,
) -> Grid:
    """A fair board from the tiles that `draw` gives, or the nearest to one that was found.

    Tiles are only ever swapped, since replacing awkward ones bends the players' weights. A rich
    board needs that: its `redraw` gives one tile, and is told whether a vowel is wanted.
    """
    draws = _draws(draw, lexicon.alphabet.vowel_set)
    dealer = _Dealer(draws, size, lexicon, chance, redraw)
    best = dealer.arrange()
    while best.fault and dealer.swaps_left:
        best = min(best, dealer.arrange(), key=lambda layout: layout.fault)
    return Grid(tuple(best.tiles), size, lexicon.alphabet)


def _draws(draw: Callable[[], Sequence[str]], vowels: frozenset[str]) -> Iterator[list[str]]:
    """Awkward consonants get several tries with new vowels. Thrown back at once, they would be
    rarer on boards than their weights say."""
    while True:
        tiles = draw()
        yield list(tiles)
        for _ in range(_NEW_VOWELS_A_DRAW):
            new = (tile for tile in draw() if tile in vowels)
            yield [next(new, tile) if tile in vowels else tile for tile in tiles]


class _Dealer:
    def __init__(
        self,
        draws: Iterator[list[str]],
        size: int,
        lexicon: Lexicon,
        chance: Chance,
        redraw: Callable[[bool], str] | None,
    ) -> None:
        self._draws = draws
        self._size = size
        self._touching = neighbours(size, size)
        self._lexicon = lexicon
        self._chance = chance
        self._redraw = redraw
        self._band = band_for(size, for_children=lexicon.for_children, rich=redraw is not None)
        self._long = long_word_length(size, for_children=lexicon.for_children)
        self.swaps_left = _MAX_SWAPS

    def arrange(self) -> _Layout:
        """Keep each swap that does no harm, until the board is fair or the layout is stuck."""
        layout = self._assess(*self._laid_around_a_long_word())
        idle = 0
        while layout.fault and self.swaps_left and idle < _STUCK_AFTER * self._size**2:
            self.swaps_left -= 1
            idle += 1
            tiles = self._changed(layout)
            if (path := self._path_kept(layout, tiles)) is None or tiles == layout.tiles:
                continue
            changed = self._assess(tiles, path)
            if changed.fault < layout.fault:
                idle = 0
            if changed.fault <= layout.fault:
                layout = changed
        return self._screened(layout)

    def _screened(self, layout: _Layout) -> _Layout:
        def is_as_fair(tiles: list[str]) -> bool:
            path = self._path_kept(layout, tiles)
            return path is not None and self._assess(tiles, path).fault <= layout.fault

        tiles = screened(layout.tiles, self._size, self._lexicon.alphabet, self._chance, is_as_fair)
        if tiles == layout.tiles:
            return layout
        if (path := self._path_kept(layout, tiles)) is None:
            return layout._replace(tiles=tiles, fault=layout.fault + _FAULT_OF_NO_LONG_WORD)
        return self._assess(tiles, path)

    def _laid_around_a_long_word(self) -> tuple[list[str], Path]:
        if self._lexicon.long_words.any_of(self._long):
            for tiles in islice(self._draws, _DRAWS_FOR_A_LONG_WORD):
                if word := self._long_word_in(tiles):
                    return self._with_word_laid(tiles, word)
        return next(self._draws), ()

    def _long_word_in(self, tiles: list[str]) -> list[str] | None:
        words, drawn = self._lexicon.long_words.within(tiles, self._long), Counter(tiles)
        while words:
            word = self._lexicon.alphabet.tiles_of(words.pop(self._chance.below(len(words))))
            if Counter(word) <= drawn:
                return word
        return None

    def _with_word_laid(self, tiles: list[str], word: list[str]) -> tuple[list[str], Path]:
        path = self._random_path(len(word))
        for tile in word:
            tiles.remove(tile)
        laid, rest = dict(zip(path, word, strict=True)), iter(tiles)
        return [laid.get(place) or next(rest) for place in range(self._size**2)], path

    def _random_path(self, length: int) -> Path:
        paths: list[Path] = [(self._chance.below(self._size**2),)]
        while len(path := paths.pop()) < length:
            onward = [place for place in self._touching[path[-1]] if place not in path]
            paths += [(*path, place) for place in self._chance.shuffled(onward)]
        return path

    def _changed(self, layout: _Layout) -> list[str]:
        """The likeliest of a few ideas, since a guess costs far less than a search."""
        ideas = [self._idea(layout) for _ in range(1 + self._chance.below(_MOST_IDEAS[self._size]))]
        if len(ideas) > 1:
            ideas.sort(key=partial(self._gain, layout.tiles), reverse=not layout.is_crowded)
        tiles = layout.tiles.copy()
        for place, tile in ideas[0].items():
            tiles[place] = tile
        return tiles

    def _idea(self, layout: _Layout) -> dict[int, str]:
        tiles = layout.tiles
        # Usually move a dead tile; sometimes it is the tiles around it that must change.
        if layout.dead and self._chance.below(3):
            one = self._chance.pick(layout.dead)
        else:
            one = self._chance.below(len(tiles))
        if self._redraw and self._chance.below(2):
            return {one: self._redraw(tiles[one] in self._lexicon.alphabet.vowel_set)}
        other = self._chance.below(len(tiles))
        return {one: tiles[other], other: tiles[one]}

    def _gain(self, tiles: list[str], idea: dict[int, str]) -> int:
        """How much better the changed tiles would go with their neighbours."""
        gain, affinities = 0, self._lexicon.affinities
        for place, tile in idea.items():
            new, old = affinities[tile], affinities[tiles[place]]
            for near in {tiles[near] for near in self._touching[place] if near not in idea}:
                gain += new[near] - old[near]
        return gain

    def _path_kept(self, layout: _Layout, tiles: list[str]) -> Path | None:
        """Where the long word runs among the changed tiles, or None if it is broken."""
        word = [layout.tiles[place] for place in layout.path]
        if word == [tiles[place] for place in layout.path]:
            return layout.path
        paths: list[Path] = [(place,) for place, tile in enumerate(tiles) if tile == word[0]]
        for tile in word[1:]:
            paths = [
                (*path, place)
                for path in paths
                for place in self._touching[path[-1]]
                if tiles[place] == tile and place not in path
            ]
            if not paths:
                break
        return paths[0] if paths else None

    def _assess(self, tiles: list[str], path: Path) -> _Layout:
        words, live = count_words(self._lexicon.targets, tiles, self._size)
        dead = []
        if live.bit_count() < len(tiles):
            dead = [place for place in range(len(tiles)) if not live >> place & 1]
        off_band = max(self._band[0] - words, words - self._band[-1], 0)
        return _Layout(tiles, path, dead, words > self._band[-1], off_band + len(dead) * self._size)
