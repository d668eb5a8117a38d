"""How quick and how good dealt boards are, with the default weights."""

import subprocess
import sys
from collections import Counter
from functools import partial
from statistics import median

from benchmarks.interpreted import uncompiled_checkout
from benchmarks.measuring import ms, percentile, report, seconds
from wordstats.common.files import Folders
from wordstats.engine.search import IS_COMPILED, count_words
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.bands import band_for
from wordstats.rules.settings import CHILD, DEFAULT_SETTINGS, RICH, SIZES, Settings, board_size

TARGETS = {4: 0.025, 8: 0.100}
INTERPRETED_TARGETS = {4: 0.2, 8: 0.6}


def run() -> None:
    library = Library(Folders.from_environment().cache)
    adults, childs = library.english(), library.dictionary(vocabulary=CHILD).lexicon()
    for size in SIZES:
        _measure("", DEFAULT_SETTINGS.changed(size=size), adults, 2000 if size == 4 else 500)
    for size in TARGETS:
        settings, count = DEFAULT_SETTINGS.changed(size=size), 2000 if size == 4 else 200
        _measure(", a child's", settings, childs, count)
        _measure(", rich", settings.changed(deal=RICH), adults, count)
    with uncompiled_checkout() as folder:
        subprocess.run([sys.executable, "-m", "benchmarks.dealer"], cwd=folder, check=True)


def _measure(kind: str, settings: Settings, lexicon: Lexicon, count: int) -> None:
    size, is_rich = settings.size, settings.deal == RICH
    name, boards = board_size(size) + kind, list[Board]()

    def deal(number: int) -> None:
        boards.append(Board.deal(settings, lexicon, "benchmark", number))

    slowest = percentile([seconds(partial(deal, number)) for number in range(count)], 0.95)
    target = None if kind else TARGETS.get(size)
    limit = ms(target) if target else ""
    report(f"{name}, 95th percentile", ms(slowest), limit, slowest < (target or 1))

    band = band_for(size, for_children=lexicon.for_children, rich=is_rich)
    fair = sum(is_fair(board, band, lexicon) for board in boards) / count
    words = [len(board.common_words) for board in boards]
    lowest = sum(found < band[len(band) // 5] for found in words) / count
    result = (
        f"{fair:.1%} of {count}; median {median(words):.0f} words; {lowest:.0%} in the lowest fifth"
    )
    report(f"{name}, meeting every condition", result, "99%", fair >= 0.99)

    ratio = _weight_ratio(boards)
    limit = "" if kind else "4.5 to 6"
    report(f"{name}, weight 5 to weight 1", f"{ratio:.2f}", limit, 4.5 <= ratio <= 6)
    if count >= 2000:
        ((word, times),) = Counter(board.long_word for board in boards).most_common(1)
        result = f"{word}, on {times / count:.2%} of boards"
        report(f"{name}, commonest long word", result, "1%", times <= count / 100)


def is_fair(board: Board, band: range, lexicon: Lexicon) -> bool:
    words, live = count_words(lexicon.targets, board.grid.tiles, board.size)
    return words in band and live.bit_count() == board.size**2 and bool(board.long_word)


def _weight_ratio(boards: list[Board]) -> float:
    seen = Counter(tile[0] for board in boards for tile in board.grid.tiles)

    def appearances(weight: int) -> float:
        weights = DEFAULT_SETTINGS.weights
        letters = [key for key in weights if weights[key] == weight and key not in PLAIN.vowels]
        return sum(seen[letter] for letter in letters) / len(letters)

    return appearances(5) / appearances(1)


def _measure_interpreted() -> None:
    assert not IS_COMPILED
    lexicon = Library(Folders.from_environment().cache).english()
    for size, target in INTERPRETED_TARGETS.items():
        deal = partial(Board.deal, DEFAULT_SETTINGS.changed(size=size), lexicon, "benchmark")
        times = [seconds(partial(deal, number)) for number in range(200)]
        slowest = percentile(times, 0.95)
        result = f"median {ms(median(times))}, 95th percentile {ms(slowest)}"
        report(f"{board_size(size)}, interpreted", result, ms(target), slowest < target)


if __name__ == "__main__":
    _measure_interpreted()
