"""How small, how few and how quick a list's boards are."""

from collections import Counter
from statistics import median
from time import process_time

from benchmarks.measuring import ms, report
from wordstats.common.files import Folders
from wordstats.engine.search import count_words, list_words
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.word_game.list_boards import deal_list
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.settings import CHILD, board_size

# Words of the kind that England's primary schools must teach: 8 letters long, on average.
_SPELLINGS = """
accident accommodate accompany achieve address aggressive amateur ancient answer apparent appear
appreciate arrive attached available average awkward bargain believe bicycle breathe bruise build
business calendar category caught cemetery century certain circle committee communicate community
competition complete conscience consider continue controversy convenience criticise curiosity
decide definite describe desperate determined develop dictionary different difficult disappear
disastrous early earth eighth embarrass enough environment equipment especially exaggerate
excellent exercise existence experience explanation extreme familiar famous favourite foreign forty
forward frequently fruit government grammar guarantee guard heart height history imagine immediate
important increase interest island knowledge language learn leisure length library lightning
material medicine minute mischievous muscle natural necessary neighbour notice occasion opposite
parliament peculiar perhaps persuade physical popular potatoes pressure promise purpose quarter
question queue recent reign remember restaurant rhyme rhythm sentence separate shoulder special
stomach straight strength surprise therefore though through twelfth various vegetable weight yacht
"""
_LISTS = 12


def run() -> None:
    library = Library(Folders.from_environment().cache)
    library.dictionary(vocabulary=CHILD).lexicon()
    for count in (6, 11, 15, 20, 30, 100):
        _measure(library, count)
    _measure(library, 15, size=4)


def _measure(library: Library, count: int, size: int | None = None) -> None:
    times, runs = [], []
    for seed in map(str, range(_LISTS)):
        words = sorted(Chance(seed).shuffled(_SPELLINGS.split())[:count])
        word_list = WordList.of([Item(word, True, "", "") for word in words], PLAIN)
        start = process_time()
        runs.append(deal_list(library, library.dictionary("week", word_list, CHILD), seed, size))
        times.append(process_time() - start)
    name = f"{count} words" + (f" at {board_size(size)}" if size else "")
    report(f"{name}, processor time", f"median {ms(median(times))}, slowest {ms(max(times))}")
    shapes = Counter(
        f"{len(run.boards)} up to {board_size(max(board.grid.columns for board in run.boards))}"
        for run in runs
    )
    result = ", ".join(f"{shape} ({lists} lists)" for shape, lists in shapes.most_common())
    report(f"{name}, boards", result)
    grids = [board.grid for run in runs for board in run.boards]
    rude = sum(_never_suggested(grid, library.english()) for grid in grids) / len(grids)
    report(f"{name}, never-suggested words a board", f"{rude:.2f}")


def _never_suggested(grid: Grid, lexicon: Lexicon) -> int:
    every, _ = count_words(lexicon.words, grid.tiles, grid.columns)
    return every - len(list_words(lexicon.words, grid.tiles, grid.columns, 1))
