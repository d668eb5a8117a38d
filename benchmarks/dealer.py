"""How quick and how good fair deals are, with the default settings."""

from collections import Counter
from functools import partial

from benchmarks.measuring import ms, percentile, report, seconds
from wordstats.engine.survey import fastest_survey
from wordstats.files import Folders
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.lexicon.trie import SYMBOLS
from wordstats.model import Board
from wordstats.rules.bands import band_for
from wordstats.rules.letters import VOWELS
from wordstats.rules.settings import DEFAULT_SETTINGS, SIZES

TARGETS = {4: 0.010, 8: 0.060}


def run() -> None:
    lexicon = Library(Folders.from_environment().cache).english()
    for size in SIZES:
        _measure(size, lexicon, 2000 if size == 4 else 500)


def _measure(size: int, lexicon: Lexicon, count: int) -> None:
    deal = partial(Board.deal, DEFAULT_SETTINGS.changed(size=size), lexicon, "benchmark")
    slowest = percentile([seconds(partial(deal, number)) for number in range(count)], 0.95)
    target = TARGETS.get(size)
    limit = ms(target) if target else ""
    report(f"{size}x{size}, 95th percentile", ms(slowest), limit, slowest < (target or 1))

    fair, seen = 0, Counter[str]()
    for number in range(count):
        tiles = deal(number).grid.tiles
        words, live = fastest_survey()(
            lexicon.targets, bytes(map(SYMBOLS.__getitem__, tiles)), size
        )
        fair += words in band_for(size) and live.bit_count() == len(tiles)
        seen.update(tile[0] for tile in tiles)

    def appearances(weight: int) -> float:
        weights = DEFAULT_SETTINGS.weights
        letters = [key for key in weights if weights[key] == weight and key not in VOWELS]
        return sum(seen[letter] for letter in letters) / len(letters)

    ratio = appearances(5) / appearances(1)
    result = f"{fair / count:.1%} of {count} fair; weight 5 seen {ratio:.2f}x as often as weight 1"
    report(
        f"{size}x{size}", result, "99%, 4.5 to 5.5", fair >= 0.99 * count and 4.5 <= ratio <= 5.5
    )
