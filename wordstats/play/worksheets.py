"""What goes on a worksheet and on its answer key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordstats.common.cancellation import stop_if_cancelled
from wordstats.common.text import counted, shown
from wordstats.household.household import random_seed
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.play.word_game.aids import LongWordStatus
from wordstats.play.word_game.dealing import deal_boards
from wordstats.play.word_game.list_boards import deal_list
from wordstats.play.word_game.request import check_seed
from wordstats.rules.checks import check_number
from wordstats.rules.grid import Grid, Path
from wordstats.rules.list_board import ListBoard, ListRun
from wordstats.rules.settings import Settings
from wordstats.rules.tracing import path_of

SHEET_COUNTS = range(1, 201)

_MOST_WORDS, _FEWEST_WORDS = 20, 4  # On a board that is dealt for a page.
_BY_JOINING = (
    "by joining letters that touch, side by side or corner to corner, "
    "without using a tile twice in one word."
)


class KeyEntry(NamedTuple):
    word: str  # As it is written.
    path: Path


class ClueToSolve(NamedTuple):
    """One of a list's words, to be found from its clue."""

    letters: int
    clue: str
    answer: KeyEntry


@dataclass(frozen=True)
class Worksheet:
    title: str
    place: str  # Such as "Board 2 of 3". Empty for the only one.
    rule: str
    grid: Grid

    @property
    def language(self) -> str:
        """That of its words."""
        return self.grid.alphabet.language or "en"


@dataclass(frozen=True)
class ListWorksheet(Worksheet):
    puzzles: list[ClueToSolve]
    left_out: Sequence[str]  # The last of a run names the words that no board holds.


@dataclass(frozen=True)
class OpenWorksheet(Worksheet):
    """An ordinary board, on which any word counts."""

    target: str
    words: dict[int, list[str]]  # The common ones by their length, longest first.
    long_word: KeyEntry | None
    code: str | None


# How many of a worksheet's clues and notes its page has no room for.
Overflow = Callable[[ListWorksheet], int]


def open_worksheets(
    settings: Settings, dictionary: Dictionary, count: int, seed: str | None
) -> list[OpenWorksheet]:
    check_number("The count of worksheets", count, SHEET_COUNTS)
    words = dictionary.suited_to(settings.vocabulary)
    rule = f"Make words of {settings.min_length} letters or more {_BY_JOINING}"
    sheets = []
    boards = deal_boards(settings, words.lexicon(), count, seed, is_own_list=bool(words.word_list))
    for number, board in enumerate(boards, 1):
        stop_if_cancelled()
        by_length: dict[int, list[str]] = {}
        for word in board.words:
            by_length.setdefault(len(word), []).append(words.spelling(word))
        target = f"This board has {counted(len(board.words), 'common word')}."
        answer = None
        if long_word := board.long_word:
            answer = KeyEntry(words.spelling(long_word), path_of(board.grid, long_word))
            target += f" {LongWordStatus(len(long_word)).line}"
        sheets.append(
            OpenWorksheet(
                "Find the words",
                _place(number, count),
                rule,
                board.grid,
                target,
                by_length,
                answer,
                board.code,
            )
        )
    return sheets


def deal_for_paper(
    library: Library, words: Dictionary, size: int | None, seed: str | None, overflow: Overflow
) -> ListRun:
    """A list's run, with no more words on a board than its page has room for. Each board has
    its words in the list's order."""
    check_seed(seed)
    seed, most = random_seed() if seed is None else seed, _MOST_WORDS
    while True:
        stop_if_cancelled()
        run = deal_list(library, words, seed, size, most_a_board=most, for_company=True)
        run = _as_listed(run, words)
        fitting = [
            len(sheet.puzzles) - extra
            for sheet in list_worksheets(run)
            if (extra := overflow(sheet))
        ]
        if not fitting or most == _FEWEST_WORDS:
            return run
        most = max(min(fitting), _FEWEST_WORDS)


def _as_listed(run: ListRun, words: Dictionary) -> ListRun:
    hidden = {word for board in run.boards for word in board.folded_words}
    order = [item.word for item in own_list_of(words).in_order() if item.word in hidden]
    boards = (
        replace(board, words=tuple(sorted(board.words, key=lambda each: order.index(each.word))))
        for board in run.boards
    )
    return replace(run, boards=tuple(boards)).named(shown(words.title))


def list_worksheets(run: ListRun) -> list[ListWorksheet]:
    *others, last = run.boards
    return [*map(_list_worksheet, others), _list_worksheet(last, run.left_out)]


def _list_worksheet(board: ListBoard, left_out: Sequence[str] = ()) -> ListWorksheet:
    return ListWorksheet(
        f"Spellings: {board.list_name.removeprefix('./')}",
        _place(board.number, board.count),
        f"Find each word on the board {_BY_JOINING}",
        board.grid,
        [
            ClueToSolve(
                len(each.word), board.clue_for(each), KeyEntry(each.shown, board.path_of(each))
            )
            for each in board.words
        ],
        left_out,
    )


def _place(number: int, count: int) -> str:
    return f"Board {number} of {count}" if count > 1 else ""
