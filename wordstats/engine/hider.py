"""Practice boards: chosen words hidden among drawn tiles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from wordstats.engine.packing import Packing, Tiles
from wordstats.engine.screening import screen_for
from wordstats.engine.search import count_words
from wordstats.lexicon.building import trie_of
from wordstats.lexicon.trie import Trie
from wordstats.lexicon.unfit import unfit_words
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.settings import SIZES
from wordstats.rules.weights import Weights

MOST_ON_A_BOARD = 30  # More blanks than this would not fit beside it.

# How hard to try to make room. It matters most where the only other way is a run of boards.
_TRIES_FOR_ONE_BOARD = 1500
_TRIES_FOR_A_SMALLER_ONE = 300
_TRIES_IN_A_RUN = 15
_MOST_PASSED_OVER = 6
_MOST_CHANGES = 100  # To a board, to be rid of offensive words on winding paths.
_MOST_CHANGES_FOR_LINES = 150  # Then the hidden word that is in the way is left off.
_FRESH_STARTS = 5  # Before a word that was left off gets a board of its own.
_MOST_BOARDS_TO_START_AFRESH = 3  # A longer run takes too long to deal again.

Hiding = tuple[Grid, list[str]]  # A board, and the words that it hides.


class _Faults(NamedTuple):
    in_lines: int
    on_paths: int
    places: list[int]  # Those to change first.

    @property
    def counts(self) -> tuple[int, int]:
        return self.in_lines, self.on_paths


def fits(word: str, size: int, alphabet: Alphabet) -> bool:
    """Whether a word could be on such a board at all. There is no tile for a Q with no U."""
    tiles = alphabet.tiles_of(word)
    return len(tiles) <= size**2 and alphabet.tile_set.issuperset(tiles)


@dataclass(frozen=True)
class Hider:
    alphabet: Alphabet
    weights: Weights
    chance: Chance
    most: int = MOST_ON_A_BOARD  # Words on one board.

    def one_board(self, words: Iterable[str], size: int) -> Hiding:
        """As many as go in, earlier words first."""
        spelt = [self._tiles(word) for word in words if fits(word, size, self.alphabet)]
        return self._filled(self._packed_from(spelt, size))

    def run(
        self, words: Sequence[str], size: int | None = None, fresh_starts: int = _FRESH_STARTS
    ) -> list[Hiding]:
        """Few boards that hide each word once, earlier words first. With no size, each board is
        the smallest that was found to hold its words. Every word must fit."""
        packings = self._packed(words, size)
        boards = [self._filled(packing) for packing in packings]
        hidden = {word for _, some in boards for word in some}
        if not (left_off := [word for word in words if word not in hidden]):
            return boards
        if fresh_starts and len(packings) <= _MOST_BOARDS_TO_START_AFRESH:
            return self.run(words, size, fresh_starts - 1)
        return boards + self.run(left_off, size)

    def _packed(self, words: Sequence[str], size: int | None) -> list[Packing]:
        spelt = list(map(self._tiles, words))
        *smaller, largest = [size] if size else SIZES
        whole = self._smallest(spelt, smaller, _TRIES_FOR_A_SMALLER_ONE)
        if whole := whole or self._smallest(spelt, [largest], _TRIES_FOR_ONE_BOARD):
            return [whole]
        packings, left = [], spelt
        while left:
            packings.append(packing := self._packed_from(left, largest))
            assert packing.paths, "a word does not fit"
            left = [word for word in left if word not in packing.paths]
        _even_out(packings, spelt)
        return packings if size else list(map(self._shrunk, packings))

    def _tiles(self, word: str) -> Tiles:
        return tuple(self.alphabet.tiles_of(word))

    def _smallest(self, words: Sequence[Tiles], sizes: Iterable[int], tries: int) -> Packing | None:
        if len(words) > self.most:
            return None
        longest_first = sorted(words, key=len, reverse=True)
        for size in sizes:
            packing = Packing(size, self.chance)
            if packing.add(longest_first, tries):
                return packing
        return None

    def _packed_from(self, words: Sequence[Tiles], size: int) -> Packing:
        packing, passed_over = Packing(size, self.chance), 0
        for word in words:
            if len(packing.paths) == self.most or passed_over == _MOST_PASSED_OVER:
                break
            passed_over += not packing.add([word], _TRIES_IN_A_RUN)
        return packing

    def _shrunk(self, packing: Packing) -> Packing:
        smaller = range(SIZES[0], packing.size)
        return self._smallest(list(packing.paths), smaller, _TRIES_IN_A_RUN) or packing

    def _filled(self, packing: Packing) -> Hiding:
        """A drawn tile that is in an unfit word is drawn again, and a hidden word is moved."""
        offensive = self._avoidable(["".join(word) for word in packing.paths])
        grid = self._around(packing, {})
        faults = self._faults(grid, offensive)
        for change in count(1):
            if not faults.in_lines and (change > _MOST_CHANGES or not faults.on_paths):
                break
            before, taken = dict(packing.paths), packing.tiles
            place = self.chance.pick([p for p in faults.places if p not in taken] or faults.places)
            in_the_way = [word for word, path in before.items() if place in path]
            if change % _MOST_CHANGES_FOR_LINES:
                packing.move(in_the_way)
            elif len(before) == 1:
                break  # No board can hide this word, such as sixteen Ks, and be clean.
            elif in_the_way:
                del packing.paths[in_the_way[0]], before[in_the_way[0]]
            kept = {p: tile for p, tile in enumerate(grid.tiles) if p not in taken and p != place}
            changed = self._around(packing, kept)
            if (left := self._faults(changed, offensive)).counts <= faults.counts:
                grid, faults = changed, left
            else:
                packing.paths = before
        return grid, ["".join(word) for word in packing.paths]

    def _faults(self, grid: Grid, offensive: Trie) -> _Faults:
        in_lines = screen_for(self.alphabet.language).places_in_words(grid.tiles, grid.columns)
        words, places = count_words(offensive, grid.tiles, grid.columns)
        on_paths = [place for place in range(len(grid.tiles)) if places >> place & 1]
        return _Faults(len(in_lines), words, in_lines or on_paths)

    def _avoidable(self, hidden: Sequence[str]) -> Trie:
        """The offensive words, less any that a hidden word brings with it."""
        text = " ".join(hidden)
        text += " " + text[::-1]
        words = (word for word in unfit_words(self.alphabet.language).offensive if word not in text)
        return trie_of(filter(self.alphabet.is_playable, words), self.alphabet)

    def _around(self, packing: Packing, filler: dict[int, str]) -> Grid:
        """Tiles are drawn for the places that are still empty, to make a third of them vowels."""
        alphabet, places = self.alphabet, range(packing.size**2)
        tiles = filler | packing.tiles
        for place in self.chance.shuffled([place for place in places if place not in tiles]):
            vowels = sum(tile in alphabet.vowel_set for tile in tiles.values())
            tiles[place] = self.weights.draw(self.chance, alphabet, vowel=vowels < len(tiles) / 3)
        return Grid(tuple(tiles[place] for place in places), packing.size, alphabet)


def _even_out(packings: Sequence[Packing], words: Sequence[Tiles]) -> None:
    """The last board has only what was left over, so it takes some from the fullest."""
    last = packings[-1]
    while len((fullest := max(packings, key=lambda p: len(p.paths))).paths) > len(last.paths) + 1:
        word = max(fullest.paths, key=words.index)
        if not last.add([word], _TRIES_IN_A_RUN):
            return
        del fullest.paths[word]
