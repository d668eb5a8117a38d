"""Choosing how to read a run of entries, from a sample of its lines."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from wordstats.common.text import shown
from wordstats.lexicon.reading.finding.choices import Choices, UnclearError
from wordstats.lexicon.reading.finding.columns import Columns, is_text, repeats
from wordstats.lexicon.reading.finding.labels import SECTION, names_a_group
from wordstats.lexicon.reading.finding.lines import has_bullet, share, word_in
from wordstats.lexicon.reading.finding.readers import CellsReader, Reader, SideBySideReader
from wordstats.lexicon.reading.finding.separators import (
    BESIDE_NUMBER,
    COMMA,
    DEFINING,
    GAP,
    PUNCTUATION,
    SPACE,
    TAB,
    choose_separator,
    first_separator,
)
from wordstats.lexicon.reading.notations import Cleaner, is_one_word


def columns_of(lines: Sequence[str], labels: Sequence[str]) -> Columns:
    """A table whose other cells are all empty shows its separator only at the ends of its rows."""
    at_ends = (each for each in PUNCTUATION[:4] if all(map(each.pattern.search, lines)))
    return Columns(choose_separator(lines) or next(at_ends, SPACE), lines, labels)


def choose_reader(choices: Choices, lines: Sequence[str], labels: Sequence[str]) -> Reader:
    """The reader for `lines`, which come below the header row that has `labels`."""
    columns = columns_of(lines, labels)
    layout = "columns" if choices.column else choices.layout
    if layout == "auto":
        is_parted = choose_separator(lines) is not None
        layout = (
            _parted(columns, lines, labels, choices.language) if is_parted else _unparted(lines)
        )
    if layout == "columns" and not choices.column and len(found := columns.labelled_as_words()) > 1:
        return SideBySideReader([columns.reader(at + 1, None) for at in found])
    if layout == "columns":
        return columns.reader(choices.column, choices.language)
    if layout == "cells":
        is_spaced = columns.separator in (SPACE, GAP, BESIDE_NUMBER)
        return CellsReader(by_spaces=is_spaced or _are_spaced_runs(columns))
    return Reader()


def _unparted(lines: Sequence[str]) -> str:
    entries = [word_in(line) for line in lines]
    cleaner = Cleaner.suited_to(entries, None, is_short=True)
    phrases = [
        line
        for line, entry in zip(lines, entries, strict=True)
        if not is_one_word(entry) and " " in cleaner.clean(entry)[0].written
    ]
    if phrases and (len(lines) == 1 or share(map(SECTION.match, lines)) > 0.6):
        return "cells"
    if share(len(re.findall(r"\d[.)]? [^\W\d]", line)) > 1 for line in lines) > 0.5:
        return "cells"  # A numbered list that is printed in columns.
    if len(phrases) > len(lines) / 2 and _is_alphabetical([line.split() for line in lines]):
        return "cells"
    long_lines = [line for line in phrases if len(line.split()) > 20]
    if long_lines or len(phrases) > len(lines) / 2:
        raise _unclear((long_lines or phrases)[0], "layout lines", "layout columns", "layout cells")
    return "lines"


def _parted(
    columns: Columns, lines: Sequence[str], labels: Sequence[str], language: str | None
) -> str:
    """Whether what follows the first word of a line is more words, or facts about that one."""
    roles, separator = columns.roles, columns.separator
    if labels and all(names_a_group(label) for label in labels if label):
        return "cells"
    if {"word", "count", "definition", "example", "language"} & set(roles):
        return "columns"
    parted = [line for line in lines if len(separator.filled_cells(line)) > 1]
    if not parted:
        return "columns" if separator in DEFINING else "lines"
    whole = [word_in(line) for line in lines if not first_separator(line)]
    are_sayings = len(whole) >= len(parted) and share(not is_one_word(w) for w in whole) > 0.5
    if separator in PUNCTUATION and are_sayings:  # "Easy come, easy go"
        raise _unclear(parted[0], "layout lines", "layout columns", "layout cells")
    word = columns.reader(None, None).word
    rests = [[cell for cell in row[word + 1 :] if is_text(cell)] for row in columns.rows]
    further = [cell for rest in rests for cell in rest]
    if separator in DEFINING:
        return _defined(columns, parted)
    if not further:
        return "columns"
    if all(has_bullet(cell) and is_one_word(word_in(cell)) for cell in further):
        return "cells"  # A numbered list that is printed in columns.
    is_prose = share(not is_one_word(cell) for cell in further) > 0.5 or (
        share(any(len(cell.split()) > 2 and " and " not in cell for cell in r) for r in rests) > 0.3
    )
    if len(lines) == 1:
        is_defined = len(further) <= 5 and is_prose and " and " not in further[-1]
        return "columns" if is_defined else "cells"
    if is_prose or columns.facts or columns.are_a_learners():
        return "columns"
    if any(repeats(columns.cells[at]) for at in columns.texts if at > word):
        return "columns"
    by_column = [f"column {number}" for number, _ in columns.samples()]
    if repeats(columns.cells[word]) and by_column[1:]:
        raise _unclear(parted[0], *by_column[1:])
    if columns.groups or _is_a_run(columns, lines):
        return "cells"
    if language not in (None, "en") or (any(" " in cell for cell in further) and len(further) == 1):
        return "columns"
    if len(columns.texts) > 2:
        raise _unclear(parted[0], "layout cells", *by_column)
    raise _unclear(parted[0], *by_column, "layout cells")


def _defined(columns: Columns, lines: Sequence[str]) -> str:
    """After a colon or a dash comes a definition, unless a group's name comes before it."""
    names = [row[0] for row in columns.rows]
    if share(map(SECTION.match, names)) > 0.6:
        return "cells"
    if share(_is_run_of_words(row[-1]) for row in columns.rows) > 0.8:
        raise _unclear(lines[0], "layout cells", "layout columns")  # "big: large, huge, vast"
    return "columns"


def _is_a_run(columns: Columns, lines: Sequence[str]) -> bool:
    """Whether rows of single words are one list that was wrapped, or set out in a grid."""
    rows = [list(filter(None, row)) for row in columns.rows]
    is_typed = columns.separator is COMMA and all(", " in line for line in lines if "," in line)
    if is_typed and lines[0].rstrip().endswith(","):
        return True
    is_laid_out = is_typed or columns.separator in (TAB, GAP)
    return _is_alphabetical(rows) or max(map(len, rows)) > (2 if is_laid_out else 3)


def _is_alphabetical(rows: Sequence[Sequence[str]]) -> bool:
    """Across the rows or down the columns. A slip or two is allowed for."""
    for order in (rows, list(zip_longest(*rows))):
        cells = [cell.lower() for line in order for cell in line if cell]
        if len(cells) > 7 and share(a <= b for a, b in pairwise(cells)) > 0.95:
            return True
    return False


def _are_spaced_runs(columns: Columns) -> bool:
    """As in "Week 1: cat dog pig"."""
    return columns.separator in DEFINING and not any(
        first_separator(row[-1]) for row in columns.rows
    )


def _is_run_of_words(text: str) -> bool:
    separator = first_separator(text)
    cells = separator.filled_cells(text) if separator else []
    return len(cells) > 2 and share(map(is_one_word, cells)) > 0.6


def _unclear(line: str, *readings: str) -> UnclearError:
    return UnclearError(
        f"A line can be read in more than one way: '{shown(' '.join(line.split()))}'.", *readings
    )
