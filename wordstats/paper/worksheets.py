"""Worksheets and their answer keys, laid out as pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import wrap
from typing import ClassVar, NamedTuple

from wordstats.common.batches import batches
from wordstats.common.text import counted
from wordstats.paper.fitting import (
    BODY,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SMALL,
    SMALL_BOLD,
    TINY,
    TITLE,
    paged,
    take,
)
from wordstats.paper.html import Sheet
from wordstats.play.worksheets import (
    ClueToSolve,
    ListWorksheet,
    OpenWorksheet,
    Worksheet,
)

_GAP = 5
_TITLE_WIDTH, _UNDER_TITLE, _NAME_LINE = 135, 6, 12
_COLUMN = 86
_BOARDS_IN_A_COLUMN = _COLUMN, 70
_CLUE_WIDTH, _BLANKS_A_LINE, _BLANKS_HEIGHT, _UNDER_CLUE = 78, 14, 7, 2.5
_LONGEST_NOTE = 350  # Characters.
_WRITING_LINE, _WRITING_COLUMNS, _CODE_LINES = 10, 4, 2
_KEY_BOARD, _KEY_WORDS_WIDTH, _KEY_WORDS_TOGETHER = 56, 160, 200
_KEY_GAP = 4


class Blanks(NamedTuple):
    number: int
    puzzle: ClueToSolve

    @property
    def lines(self) -> list[int]:
        """How many blanks each has."""
        return [len(line) for line in batches(range(self.puzzle.letters), _BLANKS_A_LINE)]


class LeftOut(NamedTuple):
    heading: str  # Only the first has one.
    text: str


class WordsOfALength(NamedTuple):
    heading: str  # Empty where it goes on from the last.
    words: list[str]


@dataclass(frozen=True)
class CluesSheet:
    template: ClassVar[str] = "clues.html"
    worksheet: ListWorksheet
    board_width: float
    is_board_in_a_column: bool  # To make room. Otherwise it is above both.
    columns: Sequence[Sequence[Blanks | LeftOut]]
    is_continued: bool = False


@dataclass(frozen=True)
class PathsSheet:
    template: ClassVar[str] = "paths.html"
    worksheet: ListWorksheet
    board_width: float
    rows: list[list[Blanks]]
    is_continued: bool


@dataclass(frozen=True)
class LinesSheet:
    template: ClassVar[str] = "lines.html"
    worksheet: OpenWorksheet
    board_width: float
    lines: int


@dataclass(frozen=True)
class WordsSheet:
    template: ClassVar[str] = "words.html"
    worksheet: OpenWorksheet
    board_width: float
    groups: list[WordsOfALength]
    is_continued: bool


def worksheet_pages(worksheets: Sequence[ListWorksheet | OpenWorksheet]) -> list[Sheet]:
    pages: list[Sheet] = []
    for each in worksheets:
        pages += _clues(each) if isinstance(each, ListWorksheet) else [_lines(each)]
    return pages


def key_pages(worksheets: Sequence[ListWorksheet | OpenWorksheet]) -> list[Sheet]:
    pages: list[Sheet] = []
    for each in worksheets:
        pages += _paths(each) if isinstance(each, ListWorksheet) else _words(each)
    return pages


def overflow(worksheet: ListWorksheet) -> int:
    return sum(len(column) for sheet in _clues(worksheet)[1:] for column in sheet.columns)


def _room_on_a_key(worksheet: Worksheet) -> float:
    return PAGE_HEIGHT - TITLE.height(worksheet.title, _TITLE_WIDTH) - _UNDER_TITLE - _GAP


def _room_to_work(worksheet: Worksheet) -> float:
    return _room_on_a_key(worksheet) - _NAME_LINE - BODY.height(worksheet.rule)


def _board_width(worksheet: Worksheet) -> float:
    return 56 + 6 * worksheet.grid.columns


def _numbered(worksheet: ListWorksheet) -> list[Blanks]:
    return [Blanks(*each) for each in enumerate(worksheet.puzzles, 1)]


def _left_out(worksheet: ListWorksheet) -> list[LeftOut]:
    """In parts, so that none is taller than a column."""
    parts = [
        part
        for sentence in worksheet.left_out
        for part in wrap(sentence, _LONGEST_NOTE, break_on_hyphens=False)
    ]
    return [LeftOut("" if later else "Not on a board", part) for later, part in enumerate(parts)]


def _clues(worksheet: ListWorksheet) -> list[CluesSheet]:
    """The roomiest layout that takes one page. Failing any, each page has the board again."""
    entries: list[Blanks | LeftOut] = [*_numbered(worksheet), *_left_out(worksheet)]
    room, width = _room_to_work(worksheet), _board_width(worksheet)
    half = ceil(len(entries) / 2)
    halves = entries[:half], entries[half:]
    if max(sum(map(_height, column)) for column in halves) <= room - width - _GAP:
        return [CluesSheet(worksheet, width, False, halves)]
    layouts = (_in_columns(worksheet, entries, min(width, most)) for most in _BOARDS_IN_A_COLUMN)
    return min(layouts, key=len)


def _in_columns(
    worksheet: ListWorksheet, entries: list[Blanks | LeftOut], board_width: float
) -> list[CluesSheet]:
    room = _room_to_work(worksheet)
    sheets: list[CluesSheet] = []
    while entries:
        left, entries = take(entries, room - board_width - _GAP, _height)
        right, entries = take(entries, room, _height)
        sheets.append(CluesSheet(worksheet, board_width, True, (left, right), bool(sheets)))
    return sheets


def _height(entry: Blanks | LeftOut) -> float:
    if isinstance(entry, LeftOut):
        return sum(SMALL.height(text, _COLUMN) for text in entry) + _UNDER_CLUE
    blanks = len(entry.lines) * _BLANKS_HEIGHT
    return blanks + SMALL.height(entry.puzzle.clue, _CLUE_WIDTH) + _UNDER_CLUE


def _paths(worksheet: ListWorksheet) -> list[PathsSheet]:
    """A small board for each word: as large as lets them share a page."""
    for across in (3, 4, 5):
        if len(sheets := _paths_in_rows_of(across, worksheet)) == 1:
            break
    return sheets


def _paths_in_rows_of(across: int, worksheet: ListWorksheet) -> list[PathsSheet]:
    width = (PAGE_WIDTH - _KEY_GAP * (across - 1)) // across

    def height(row: list[Blanks]) -> float:
        labels = (f"{number}. {puzzle.answer.word}" for number, puzzle in row)
        return width + _KEY_GAP + max(SMALL_BOLD.height(label, width) for label in labels)

    rows = list(batches(_numbered(worksheet), across))
    pages = paged(rows, _room_on_a_key(worksheet) - SMALL.line_height, height)
    return [PathsSheet(worksheet, width, page, later > 0) for later, page in enumerate(pages)]


def _lines(worksheet: OpenWorksheet) -> LinesSheet:
    width = _board_width(worksheet)
    room = _room_to_work(worksheet) - width - _GAP - BODY.height(worksheet.target)
    rows = int((room - _GAP - _CODE_LINES * SMALL.line_height) // _WRITING_LINE)
    return LinesSheet(worksheet, width, rows * _WRITING_COLUMNS)


def _words(worksheet: OpenWorksheet) -> list[WordsSheet]:
    def height(group: WordsOfALength) -> float:
        return TINY.height(", ".join(group.words), _KEY_WORDS_WIDTH) + _UNDER_CLUE

    groups = [
        WordsOfALength("" if later else counted(length, "letter"), some)
        for length, words in worksheet.words.items()
        for later, some in enumerate(batches(words, _KEY_WORDS_TOGETHER))
    ]
    room = _room_on_a_key(worksheet)
    first, rest = take(groups, room - _KEY_BOARD - _GAP, height)
    pages = [first, *paged(rest, room, height)] if rest else [first]
    return [WordsSheet(worksheet, _KEY_BOARD, page, later > 0) for later, page in enumerate(pages)]
