"""Laying words on one board so that they share as many tiles as they can.

A set of places is an integer, with a bit for each.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from wordstats.rules.chance import Chance
from wordstats.rules.grid import Path, neighbours

Tiles = tuple[str, ...]  # A word, as the tiles that spell it.

# Bounds are in steps, never in time, so that a seed gives the same board on any machine.
_STEPS_A_PATH = 40
_MOST_LIFTED = 4
_SHARE_TO_MAKE_ROOM_FOR = 0.35  # If more words than this do not go straight in, few ever do.
_PLACES_A_TILE = 0.6  # How many free places a spare word is likely to need, for its length.
_SLACK = 2  # Places by which a change may be for the worse, and still be kept.


class Packing:
    """Words and their paths. A place that none of them runs through is free."""

    def __init__(self, size: int, chance: Chance) -> None:
        self.size = size
        self.paths: dict[Tiles, Path] = {}
        self._chance = chance

    @property
    def tiles(self) -> dict[int, str]:
        return {
            place: tile
            for word, path in self.paths.items()
            for place, tile in zip(path, word, strict=True)
        }

    def add(self, words: Sequence[Tiles], tries: int = 0) -> bool:
        """Each try lays a few words anew, to make room. If all fail, nothing has changed."""
        if not self._could_hold([*self.paths, *words]):
            return False
        before, hopeless = dict(self.paths), 1 + int(len(words) * _SHARE_TO_MAKE_ROOM_FOR)
        spare = self._lay(words, may_fail=hopeless)
        for _ in range(tries):
            if not 0 < len(spare) <= hopeless:
                break
            spare = self._rearranged(spare)
        if spare:
            self.paths = before
        return not spare

    def move(self, words: Sequence[Tiles]) -> bool:
        """Lay these words anew, if they all go back."""
        before = dict(self.paths)
        for word in words:
            del self.paths[word]
        if spare := self._lay(words):
            self.paths = before
        return not spare

    def _could_hold(self, words: Iterable[Tiles]) -> bool:
        """False if they need more tiles than there are, however well they share."""
        needed = {(tile, n) for word in words for tile, most in _counts(word) for n in range(most)}
        return len(needed) <= self.size**2

    def _rearranged(self, spare: list[Tiles]) -> list[Tiles]:
        """Another word may end up as the spare one, which is how the search gets out of a rut."""
        before, chance = dict(self.paths), self._chance
        wanted, *others = spare
        limit = self._places_needed([wanted]) + _SLACK * chance.fraction()
        lifted = chance.shuffled(list(before))[: 1 + chance.below(_MOST_LIFTED)]
        for word in lifted:
            del self.paths[word]
        left = self._lay([wanted, *lifted], may_fail=1)
        if not left or (len(left) == 1 and self._places_needed(left) <= limit):
            return [*others, *left]
        self.paths = before
        return [*others, wanted]

    def _places_needed(self, spare: list[Tiles]) -> float:
        return len(set[int]().union(*self.paths.values())) + _PLACES_A_TILE * sum(map(len, spare))

    def _lay(self, words: Sequence[Tiles], may_fail: int = 0) -> list[Tiles]:
        """Returns those that did not go in, and stops once they are too many."""
        places: dict[str, int] = {}
        free = (1 << self.size**2) - 1
        for place, tile in self.tiles.items():
            places[tile] = places.get(tile, 0) | 1 << place
            free &= ~(1 << place)
        spare = []
        for word in words:
            if path := self._cheapest_path(word, places, free):
                self.paths[word] = path
                for place, tile in zip(path, word, strict=True):
                    places[tile] = places.get(tile, 0) | 1 << place
                    free &= ~(1 << place)
            else:
                spare.append(word)
                if len(spare) > may_fail:
                    break
        return spare

    def _cheapest_path(self, word: Tiles, places: dict[str, int], free: int) -> Path | None:
        """One that takes the fewest free places."""
        lacking = sum(max(n - places.get(tile, 0).bit_count(), 0) for tile, n in _counts(word))
        if lacking > free.bit_count():
            return None
        matching = [places.get(tile, 0) for tile in word]
        # starts[n][at] is where word[at:] can start if it may take n free places, as far as can
        # be told without minding that a path must not cross itself.
        starts: list[list[int]] = []
        near_cheaper = [0] * len(word)
        for allowance in range(min(len(word), free.bit_count()) + 1):
            row, nears, near = [0] * len(word), [0] * len(word), -1
            for at in reversed(range(len(word))):
                nears[at] = near
                row[at] = matching[at] & near | free & near_cheaper[at]
                near = row[at] and _around(row[at], self.size)
            starts.append(row)
            near_cheaper = nears
            if row[0] and allowance >= lacking and (path := self._walk(starts, free)):
                return path
        # A search seldom finds its way through nearly every place of an empty board.
        return None if places else _to_and_fro(self.size)[: len(word)]

    def _walk(self, starts: list[list[int]], free: int) -> Path | None:
        touching, length = _touching(self.size), len(starts[0])
        turn = self._chance.below(self.size**2)
        # Each is a path so far, its places, the free places that it may take, and where next.
        stack: list[tuple[Path, int, int, int]] = [((), 0, len(starts) - 1, starts[-1][0])]
        for _ in range(_STEPS_A_PATH + length):
            if not stack:
                break
            path, used, allowance, choices = stack.pop()
            turn = (turn * 29 + 11) % 67  # A cheap way to vary which choice is first.
            later = choices >> turn << turn or choices
            bit = later & -later
            if choices != bit:
                stack.append((path, used, allowance, choices ^ bit))
            path = (*path, bit.bit_length() - 1)
            if len(path) == length:
                return path
            allowance -= bool(bit & free)
            if onward := starts[allowance][len(path)] & touching[path[-1]] & ~used:
                stack.append((path, used | bit, allowance, onward))
        return None


@lru_cache(maxsize=1024)
def _counts(word: Tiles) -> list[tuple[str, int]]:
    return list(Counter(word).items())


def _to_and_fro(size: int) -> Path:
    rows = [range(start, start + size) for start in range(0, size**2, size)]
    return tuple(place for at, row in enumerate(rows) for place in (row[::-1] if at % 2 else row))


@cache
def _touching(size: int) -> list[int]:
    return [sum(1 << place for place in near) for near in neighbours(size, size)]


@cache
def _edges(size: int) -> tuple[int, int]:
    """The places that have one to their left, and those that have one to their right."""
    first_column = sum(1 << row * size for row in range(size))
    board = (1 << size**2) - 1
    return board & ~first_column, board & ~(first_column << size - 1)


def _around(places: int, size: int) -> int:
    """The places that touch any of these. It may have bits beyond the board."""
    has_left, has_right = _edges(size)
    beside = (places & has_left) >> 1 | (places & has_right) << 1
    row = beside | places
    return beside | row << size | row >> size
