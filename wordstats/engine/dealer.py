"""Fair boards: the tiles as they were drawn, arranged around a long word until they are worth
playing."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordstats.engine.survey import Survey, fastest_survey
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.long_words import can_spell
from wordstats.lexicon.trie import SYMBOLS
from wordstats.rules.bands import band_for, long_word_length
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid, Path, neighbours
from wordstats.rules.letters import VOWELS, tiles_of

# Bounds are in swaps, never in time, so that a seed gives the same board on any machine.
_MAX_SWAPS = 3000
_HOPELESS_AFTER = 300  # Swaps in a row that brought a draw no nearer.
_DRAWS_FOR_A_LONG_WORD = 30


class _Layout(NamedTuple):
    tiles: list[str]
    path: Path  # Of the long word; empty if there is none.
    dead: list[int]  # Places that are in no common word.
    fault: int  # How far from fair this is; 0 is fair.


def deal_fairly(
    draw: Callable[[], Sequence[str]],
    size: int,
    lexicon: Lexicon,
    chance: Chance,
    survey: Survey | None = None,
    redraw: Callable[[bool], str] | None = None,
) -> Grid:
    """A fair board from the tiles that `draw` gives, or the nearest to one that was found.

    Tiles are only ever swapped, since replacing awkward ones bends the players' weights. A rich
    board needs that: its `redraw` gives one tile, and is told whether a vowel is wanted.
    """
    dealer = _Dealer(size, lexicon, chance, survey or fastest_survey(), redraw)
    best = dealer.arrange(draw)
    while best.fault and dealer.swaps_left:
        best = min(best, dealer.arrange(draw), key=lambda layout: layout.fault)
    return Grid(tuple(best.tiles), size)


class _Dealer:
    def __init__(
        self,
        size: int,
        lexicon: Lexicon,
        chance: Chance,
        survey: Survey,
        redraw: Callable[[bool], str] | None,
    ) -> None:
        self._size = size
        self._touching = neighbours(size, size)
        self._lexicon = lexicon
        self._chance = chance
        self._survey = survey
        self._redraw = redraw
        self._band = band_for(size, for_children=lexicon.for_children, rich=redraw is not None)
        self._long = long_word_length(size, for_children=lexicon.for_children)
        self.swaps_left = _MAX_SWAPS

    def arrange(self, draw: Callable[[], Sequence[str]]) -> _Layout:
        """Keep each swap that does no harm, until the board is fair or the draw is hopeless."""
        layout = self._assess(*self._laid_around_a_long_word(draw))
        idle = 0
        while layout.fault and self.swaps_left and idle < _HOPELESS_AFTER:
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
        return layout

    def _laid_around_a_long_word(self, draw: Callable[[], Sequence[str]]) -> tuple[list[str], Path]:
        tiles = list(draw())
        if self._lexicon.long_words.any_of(self._long):
            for _ in range(_DRAWS_FOR_A_LONG_WORD):
                if word := self._long_word_in(tiles):
                    return self._with_word_laid(tiles, tiles_of(word))
                tiles = list(draw())
        return tiles, ()

    def _long_word_in(self, tiles: list[str]) -> str | None:
        words, drawn = self._lexicon.long_words.within(tiles, self._long), Counter(tiles)
        while words:
            if can_spell(drawn, word := words.pop(self._chance.below(len(words)))):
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
        tiles = layout.tiles.copy()
        # Usually move a dead tile; sometimes it is the tiles around it that must change.
        if layout.dead and self._chance.below(3):
            one = self._chance.pick(layout.dead)
        else:
            one = self._chance.below(len(tiles))
        if self._redraw and self._chance.below(2):
            tiles[one] = self._redraw(tiles[one] in VOWELS)
        else:
            other = self._chance.below(len(tiles))
            tiles[one], tiles[other] = tiles[other], tiles[one]
        return tiles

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
        return paths[0] if paths else None

    def _assess(self, tiles: list[str], path: Path) -> _Layout:
        symbols = bytes(map(SYMBOLS.__getitem__, tiles))
        words, live = self._survey(self._lexicon.targets, symbols, self._size)
        dead = [place for place in range(len(tiles)) if not live >> place & 1]
        off_band = max(self._band[0] - words, words - self._band[-1], 0)
        return _Layout(tiles, path, dead, off_band + len(dead) * self._size)
