"""Choosing how to read a word list, from a sample of its lines."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from wordstats.lexicon.reading.finding.heading import UnclearError, role_of
from wordstats.lexicon.reading.finding.lines import LIST_MARK, is_number, share, word_in
from wordstats.lexicon.reading.finding.readers import CellsReader, ColumnsReader, Reader
from wordstats.lexicon.reading.finding.separators import (
    BESIDE_NUMBER,
    DEFINING,
    GAP,
    PUNCTUATION,
    SPACE,
    Separator,
    choose_separator,
    first_separator,
)
from wordstats.text import shown, whole_number

MEANINGS = {
    "lines": "each line is one entry",
    "columns": "a line has one word and then facts about it",
    "cells": "they are all separate words",
}
_STEM_WITH_FLAGS = re.compile(r"[^\s/,;:]+/(\S+)(?:\t.*| \w\w:.*|\s*)")


def is_hunspell(lines: Sequence[str]) -> bool:
    flags = [found[1] for line in lines if (found := _STEM_WITH_FLAGS.fullmatch(line))]
    if flags and lines[0].strip().isdecimal():
        return True
    # With no count line, "walk/DSG" has to be told from "he/she".
    return len(flags) > len(lines) / 3 and share(not each.islower() for each in flags) > 0.5


def choose_reader(layout: str, lines: Sequence[str], labels: Sequence[str]) -> Reader:
    """The reader for `lines`, which come below the header row that has `labels`."""
    separator = choose_separator(lines)
    if layout == "auto":
        layout = _punctuated(separator, lines, labels) if separator else _unpunctuated(lines)
    if layout == "columns":
        return _columns(separator or SPACE, lines, labels)
    if layout == "cells":
        return CellsReader(by_spaces=separator in (None, GAP, BESIDE_NUMBER))
    return Reader()


def _unpunctuated(lines: Sequence[str]) -> str:
    phrases = [line for line in lines if " " in word_in(line)]
    if len(lines) == 1 and phrases:
        return "cells"
    long_lines = [line for line in phrases if len(line.split()) > 20]
    if long_lines or len(phrases) > len(lines) / 2:
        raise _unclear((long_lines or phrases)[0], "lines", "columns", "cells")
    return "lines"


def _punctuated(separator: Separator, lines: Sequence[str], labels: Sequence[str]) -> str:
    roles = [role_of(label) for label in labels]
    if roles.count("word") == 1 or {"count", "definition"} & set(roles):
        return "columns"
    parted = [line for line in lines if len(separator.filled_cells(line)) > 1]
    if not parted:
        return "lines"
    reader = _columns(separator, parted, ())
    rows = [separator.split(line) for line in parted]
    further = [cell for row in rows for cell in row[reader.word + 1 :] if _is_text(cell)]
    whole = [word_in(line) for line in lines if not first_separator(line)]
    if (
        separator in PUNCTUATION
        and len(whole) >= len(parted)
        and share(" " in entry for entry in whole) > 0.5
    ):
        raise _unclear(parted[0], "lines", "columns", "cells")  # "Easy come, easy go"
    if not further:
        return "columns"
    if all(LIST_MARK.match(cell) and " " not in word_in(cell) for cell in further):
        return "cells"  # A numbered list that is printed in columns.
    if separator in DEFINING:
        if share(map(_is_run_of_words, further)) > 0.8:
            raise _unclear(parted[0], "columns", "cells")  # "Monday: cat, dog, pig"
        return "columns"
    is_prose = share(" " in cell for cell in further) > 0.5 or (
        share(any(len(cell.split()) > 2 for cell in row[reader.word + 1 :]) for row in rows) > 0.3
    )
    if len(lines) == 1 and (len(further) > 5 or not is_prose):
        return "cells"
    is_category = len(further) > 3 and len(set(further)) <= len(set(parted)) / 2
    if len(lines) > 1 and (is_prose or is_category):
        return "columns"
    if len(further) == 1 and len(further[0].split()) > 2 and " " not in rows[0][reader.word]:
        return "columns"
    raise _unclear(parted[0], "columns", "cells", "lines")


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_number(cell)


def _is_run_of_words(text: str) -> bool:
    separator = first_separator(text)
    cells = separator.filled_cells(text) if separator else []
    return len(cells) > 2 and not any(" " in cell for cell in cells)


def _unclear(line: str, *layouts: str) -> UnclearError:
    return UnclearError(
        f"has a line that can be read in more than one way: '{shown(' '.join(line.split()))}'",
        {f"--layout {layout}": f"if {MEANINGS[layout]}" for layout in layouts},
    )


def _columns(separator: Separator, lines: Sequence[str], labels: Sequence[str]) -> ColumnsReader:
    """Give each column its job: by its label if it has one, or else by what it holds."""
    rows = [row for line in lines if len(row := separator.split(line)) > 1]
    columns = [list(filter(None, column)) for column in zip_longest(*(row[:50] for row in rows))]
    texts = [at for at, column in enumerate(columns) if share(map(_is_text, column)) >= 0.5]
    numbers = [at for at, column in enumerate(columns) if share(map(is_number, column)) > 0.5]
    roles = [role_of(label) for label in labels]
    unclaimed = [at for at in range(len(columns)) if at >= len(roles) or roles[at] is None]

    def labelled(role: str) -> list[int]:
        return [at for at, each in enumerate(roles) if each == role]

    word = [*labelled("word"), *(at for at in texts if at in unclaimed), *texts, 0][0]
    counts = labelled("count") + [
        at
        for at in sorted(numbers, key=lambda at: at < word)
        if at in unclaimed and (at > word or not _is_numbering(columns[at]))
    ]
    prose = sorted(
        (at for at in texts if at > word and at in unclaimed),
        key=lambda at: share(" " in cell for cell in columns[at]) <= 0.5,
    )
    definition = next(iter(labelled("definition") + labelled("example") + prose), None)
    # Only a spreadsheet keeps to its columns. People type commas and extra tabs at will.
    is_ragged = len({len(row) for row in rows}) > 1 or not separator.csv_delimiter
    count = counts[0] if counts else None
    if labels:
        runs_on = definition == len(labels) - 1
    else:
        count_follows_word = count is not None and count > word
        runs_on = is_ragged and not count_follows_word
        definition = word + 1 if runs_on else definition
    return ColumnsReader(
        separator,
        word=word,
        count=count,
        definition=definition,
        definition_runs_on=runs_on,
        labels=tuple(labels),
    )


def _is_numbering(cells: Sequence[str]) -> bool:
    numbers = [number for number in map(whole_number, cells) if number is not None]
    return len(numbers) < 2 or share(b == a + 1 for a, b in pairwise(numbers)) > 0.7
