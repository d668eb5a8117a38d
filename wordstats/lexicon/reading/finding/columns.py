"""Giving each column of a table its job: by its label if it has one, or else by what it holds."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest

from wordstats.common.errors import InputError
from wordstats.common.text import counted, shown, whole_number
from wordstats.lexicon.reading.finding.labels import (
    DAYS,
    SECTION,
    is_part_of_speech,
    language_named,
    role_of,
)
from wordstats.lexicon.reading.finding.lines import is_number, share
from wordstats.lexicon.reading.finding.readers import ColumnsReader
from wordstats.lexicon.reading.finding.separators import Separator
from wordstats.rules.languages import LANGUAGES

_MAX_COLUMNS = 50
_PRONUNCIATION = re.compile(r"/.+/|\[.+\]|.*[\u0250-\u02ba\u02c8-\u02d0].*")
_FOREIGN_ARTICLES = {
    article for code, language in LANGUAGES.items() for article in language.articles if code != "en"
} - {"a", "as", "i"}


class Columns:
    def __init__(self, separator: Separator, lines: Sequence[str], labels: Sequence[str]) -> None:
        self.separator, self._labels = separator, labels
        rows = (separator.split(line, keep_bullet=bool(labels))[:_MAX_COLUMNS] for line in lines)
        self.rows = [row for row in rows if len(row) > 1]
        self.cells = [list(filter(None, column)) for column in zip_longest(*self.rows)]
        self.roles = [role_of(label) for label in labels]
        self.numbers = self._mostly(is_number)
        self.facts = self._mostly(is_part_of_speech) + self._mostly(_PRONUNCIATION.fullmatch)
        self.groups = [at for at, cells in enumerate(self.cells) if _names_groups(cells)]
        self.texts = [
            at
            for at, cells in enumerate(self.cells)
            if share(map(is_text, cells)) >= 0.5 and at not in self.facts + self.groups
        ]

    def samples(self) -> list[tuple[int, str]]:
        """Each column that might have the words: its number, and its first cells."""
        return [
            (at + 1, shown(", ".join(cells[:3]), 40))
            for at, cells in enumerate(self.cells)
            if at in self.texts
            and share(len(cell.split()) <= 3 and cell[-1] != "." for cell in cells) > 0.6
        ]

    def in_language(self, language: str | None) -> list[int]:
        """Those that a label or a learner's articles show to be in the list's language."""
        named = [at for at, label in enumerate(self._labels) if language_named(label) == language]
        articles = set(LANGUAGES[language].articles) if language in LANGUAGES else set()
        articles &= _FOREIGN_ARTICLES
        with_articles = [
            at
            for at in self.texts
            if share(_has_article(cell, articles) for cell in self.cells[at]) > 0.3
        ]
        return named + with_articles if language else []

    def reader(self, column: int | None, language: str | None) -> ColumnsReader:
        width = max(len(self.cells), 1)
        if column and column > width:
            raise InputError(f"It has {counted(width, 'column')}, so there is no column {column}.")
        free = [at for at in range(width) if self._role(at) in (None, "language")]
        words = self.labelled_as_words()
        likely = [*words, *self.in_language(language), *(at for at in self.texts if at in free)]
        word = column - 1 if column else [*likely, *self.texts, 0][0]
        counts = self._labelled("count") + [
            at
            for at in sorted(self.numbers, key=lambda at: at < word)
            if at in free and (at > word or not _is_numbering(self.cells[at]))
        ]
        count = next(iter(counts), None)
        others = [at for at in self.texts if at in free and at != word]
        prose = sorted(
            (at for at in others if at > word or not repeats(self.cells[at])),
            key=lambda at: (at < word, share(" " in cell for cell in self.cells[at]) <= 0.5),
        )
        described = self._labelled("definition") + self._labelled("example") + prose + words
        if len(words) > 1 and word in words:  # Each has the columns up to the next.
            end = next((at for at in words if at > word), width)
            described = [at for at in described if word < at < end]
        definition = next((at for at in described if at != word), None)
        if self._labels:
            runs_on = definition == len(self._labels) - 1 and word < len(self._labels) - 1
        else:
            # Only a spreadsheet keeps to its columns. People type commas and extra tabs at will.
            is_ragged = len(set(map(len, self.rows))) > 1 or not self.separator.csv_delimiter
            is_last = all(at <= word for at in (count or 0, *self.facts))
            runs_on = is_ragged and is_last and (definition is None or definition > word)
            definition = word + 1 if runs_on else definition
        return ColumnsReader(self.separator, word, count, definition, runs_on, tuple(self._labels))

    def labelled_as_words(self) -> list[int]:
        """Beside a "Word", a "Term" or a "Name" is something else."""
        found = self._labelled("word")
        return [at for at in found if self._labels[at].lower() not in ("term", "name")] or found[:1]

    def are_a_learners(self) -> bool:
        """Whether the words come with articles or parts of speech, and so with meanings."""
        cells = (self.cells[at] for at in self.texts)
        return any(share(map(_has_grammar, each)) > 0.3 for each in cells)

    def _role(self, at: int) -> str | None:
        return self.roles[at] if at < len(self.roles) else None

    def _labelled(self, role: str) -> list[int]:
        return [at for at, each in enumerate(self.roles) if each == role]

    def _mostly(self, fits: Callable[[str], object]) -> list[int]:
        return [at for at, cells in enumerate(self.cells) if share(map(fits, cells)) > 0.6]


def is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_number(cell)


def repeats(cells: Sequence[str]) -> bool:
    """As a column of categories does."""
    return len(cells) > 3 and len(set(cells)) <= len(cells) / 2


def _names_groups(cells: Sequence[str]) -> bool:
    """Weeks, days or articles, which stand beside the words."""
    are_days = len(set(cells)) < len(cells) and all(cell.lower() in DAYS for cell in cells)
    are_articles = len(cells) > 2 and set(cells) <= _FOREIGN_ARTICLES
    return are_days or are_articles or share(map(SECTION.fullmatch, cells)) > 0.6


def _has_article(cell: str, articles: set[str]) -> bool:
    first, *rest = cell.split()
    return first in articles and 0 < len(rest) <= 2


def _has_grammar(cell: str) -> bool:
    return _has_article(cell, _FOREIGN_ARTICLES) or is_part_of_speech(cell.partition(" ")[2])


def _is_numbering(cells: Sequence[str]) -> bool:
    numbers = [number for number in map(whole_number, cells) if number is not None]
    return len(numbers) < 2 or share(b - a in (0, 1) for a, b in pairwise(numbers)) > 0.7
