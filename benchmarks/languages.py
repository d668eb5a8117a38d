"""Each ready-made language: its size, how many of its boards are fair, and the first switch."""

from benchmarks.dealer import is_fair
from benchmarks.measuring import command_cost, report
from wordstats.common.files import Folders
from wordstats.lexicon.library import Library
from wordstats.lexicon.ready_made import language_file
from wordstats.model import Board
from wordstats.rules.bands import band_for
from wordstats.rules.settings import DEFAULT_SETTINGS, READY_MADE, VOCABULARIES

BOARDS = 500
SLOWEST_SWITCH = 3


def run() -> None:
    command_cost("settings")  # Makes the database, which is no part of a switch.
    library = Library(Folders.from_environment().cache)
    for name in READY_MADE:
        file, title = language_file(name), name.capitalize()
        report(title, f"{file.words:,} words, {file.common:,} common, {file.childs:,} a child's")

        taken, _ = command_cost("settings", "--dictionary", name)
        limit = f"{SLOWEST_SWITCH} s"
        report(f"{title}, first switch", f"{taken:.2f} s", limit, taken < SLOWEST_SWITCH)

        settings = DEFAULT_SETTINGS.using(name, file.weights, DEFAULT_SETTINGS.weights)
        for vocabulary in VOCABULARIES:
            lexicon = library.dictionary(name, vocabulary=vocabulary).lexicon()
            band = band_for(settings.size, for_children=lexicon.for_children)
            boards = (Board.deal(settings, lexicon, "benchmark", n) for n in range(BOARDS))
            fair = sum(is_fair(board, band, lexicon) for board in boards) / BOARDS
            result = f"{fair:.1%} of {BOARDS}"
            report(f"{title}, fair boards, {vocabulary}", result, "99%", fair >= 0.99)
