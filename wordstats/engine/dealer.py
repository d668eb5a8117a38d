"""Fair boards: the tiles as they were drawn, rearranged until they are worth playing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordstats.engine.survey import Survey, fastest_survey
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import SYMBOLS
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid

# How many common words a fair board of each size holds.
BANDS = {
    4: range(50, 101),
    5: range(100, 201),
    6: range(160, 321),
    7: range(230, 461),
    8: range(320, 641),
}

# Bounds are in swaps, never in time, so that a seed gives the same board on any machine.
_MAX_SWAPS = 3000
_HOPELESS_AFTER = 300  # Swaps in a row that brought a draw no nearer.


class _Layout(NamedTuple):
    symbols: bytes
    dead: list[int]  # Places that are in no common word.
    fault: int  # How far from fair this is; 0 is fair.


def deal_fairly(
    draw: Callable[[], Sequence[str]],
    size: int,
    lexicon: Lexicon,
    chance: Chance,
    survey: Survey | None = None,
) -> Grid:
    """A fair board from the tiles that `draw` gives, or the nearest to one that was found.

    Tiles are only ever swapped. Replacing awkward ones would bend the players' weights.
    """
    dealer = _Dealer(size, lexicon, chance, survey or fastest_survey())
    best = dealer.arrange(draw())
    while best.fault and dealer.swaps_left:
        best = min(best, dealer.arrange(draw()), key=lambda layout: layout.fault)
    return Grid(tuple(dealer.tiles[symbol] for symbol in best.symbols), size)


class _Dealer:
    def __init__(self, size: int, lexicon: Lexicon, chance: Chance, survey: Survey) -> None:
        self._size = size
        self._targets = lexicon.targets
        self._chance = chance
        self._survey = survey
        self.swaps_left = _MAX_SWAPS
        self.tiles: dict[int, str] = {}  # By symbol.

    def arrange(self, tiles: Sequence[str]) -> _Layout:
        """Keep each swap that does no harm, until the board is fair or the draw is hopeless."""
        self.tiles |= {SYMBOLS[tile]: tile for tile in tiles}
        layout = self._assess(bytes(SYMBOLS[tile] for tile in tiles))
        idle = 0
        while layout.fault and self.swaps_left and idle < _HOPELESS_AFTER:
            self.swaps_left -= 1
            swapped = self._assess(self._swap(layout))
            idle = 0 if swapped.fault < layout.fault else idle + 1
            if swapped.fault <= layout.fault:
                layout = swapped
        return layout

    def _swap(self, layout: _Layout) -> bytes:
        symbols = bytearray(layout.symbols)
        # Usually move a dead tile; sometimes it is the tiles around it that must change.
        if layout.dead and self._chance.below(3):
            one = self._chance.pick(layout.dead)
        else:
            one = self._chance.below(len(symbols))
        other = self._chance.below(len(symbols))
        symbols[one], symbols[other] = symbols[other], symbols[one]
        return bytes(symbols)

    def _assess(self, symbols: bytes) -> _Layout:
        words, live = self._survey(self._targets, symbols, self._size)
        band = BANDS[self._size]
        dead = [place for place in range(len(symbols)) if not live >> place & 1]
        off_band = max(band[0] - words, words - band[-1], 0)
        return _Layout(symbols, dead, off_band + len(dead) * self._size)
