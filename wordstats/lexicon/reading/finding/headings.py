"""Telling titles, headings, instructions and header rows from the entries of a list."""

import re
from collections.abc import Sequence
from functools import cached_property

from wordstats.lexicon.reading.finding.choices import UnclearError
from wordstats.lexicon.reading.finding.labels import ARTICLES, SECTION, names_a_list, role_of
from wordstats.lexicon.reading.finding.lines import Line, is_marked, is_number, share, word_in
from wordstats.lexicon.reading.finding.separators import (
    DEFINING,
    SPACE,
    Separator,
    choose_separator,
    first_separator,
)
from wordstats.rules.letters import fold
from wordstats.text import shown

_NEVER_AN_ENTRY = re.compile(
    r"sep=.?|[\d ./-]+"  # Excel's "sep=;", a count of the words, or a date.
    r"|(?:Name|Date|Class|Teacher|Score|Signed|Datum|Nom)\b.{0,20}?(?:_{3}|\.{4}|……).*"
    r"|(?:Date|Class|Score|Due|Test date): .*\d.*"
    r"|(?i:look\W+(?:say\W+)?cover\W+write\b.*)"
)
_SENTENCE = re.compile(r"(?:\S+ ){3}.*|.* .*[.!?]")


class Headings:
    """A heading is a line that is unlike most lines of its page, in one of a few usual ways."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        texts = [line.text for line in lines]
        self._are_sections = share(SECTION.match(word_in(text)) for text in texts) > 0.6
        self._end_in_colons = share(text.rstrip().endswith(":") for text in texts[1:]) > 0.5
        self._is_double_spaced = share(line.stands_apart for line in lines[:-1]) > 0.8
        usual = [text for text in texts[1:] if not self._says_so(text)][-300:]
        self._separator = choose_separator(usual)
        rows = [self._cells(text) for text in usual]
        words = [next((word_in(c) for c in row if not is_number(c)), "") for row in rows]
        self._are_marked = share(map(is_marked, usual)) >= 0.5
        self._are_rows = share(len(row) > 1 for row in rows) > 0.6
        self._are_small = share(word[:1].islower() for word in words) > 0.6
        self._are_single = len(words) == 1 or share(" " not in word for word in words) >= 0.6

    def is_heading(self, at: int, *, at_top: bool) -> bool:
        line = self._lines[at]
        text = word_in(line.text)
        if self._says_so(line.text):
            return True
        if is_marked(line.text):
            return False
        is_capitalised = text[:1].isupper()
        if self._are_rows and len(cells := self._cells(line.text)) > 1:
            # "Spellings: animals" has the form of a word and its definition.
            is_prose = self._are_small and len(cells[0].split()) > 3
            is_title = names_a_list(cells[0]) and len(cells) == 2
            return is_capitalised and (is_prose or is_title) and not self._are_sections
        if _is_run_of_words(text):
            return False
        if self._are_marked:
            return at_top or is_capitalised or " " in text
        is_apart = at_top and line.stands_apart and not self._is_double_spaced
        if at_top and (names_a_list(text) or (is_apart and self._are_rows)):
            return True
        if not is_capitalised:
            return False
        opens = at_top or (self._lines[at - 1].stands_apart and not self._is_double_spaced)
        if " " in text:
            if not (self._are_single or self._are_rows):
                return is_apart
            is_remark = names_a_list(text) or _SENTENCE.fullmatch(text) is not None
            return is_remark or is_apart or (opens and (self._are_small or self._are_rows))
        if role_of(text) == "group":
            return self._are_small or opens
        is_odd = is_apart or self._are_rows or (opens and self._capitals_open_every_block)
        return self._are_small and is_odd

    def labels(self, at: int, *, at_top: bool, is_known: bool = False) -> list[str]:
        """The cells of a line, if it is a header row."""
        text = self._lines[at].text
        separator = first_separator(text)
        if self._separator and len(self._separator.filled_cells(text)) > 1:
            separator = self._separator
        elif separator is None and self._are_rows and _are_labels(text.split()):
            separator = SPACE
        if separator is None or _NEVER_AN_ENTRY.fullmatch(word_in(text)):
            return []
        labels = separator.split(text)
        if is_known or _are_labels(list(filter(None, labels))):
            return labels
        if not at_top or is_marked(text):
            return []
        rows = [separator.split(line.text) for line in self._lines[at + 1 : at + 300]]
        return labels if _is_unlike_its_rows(labels, rows, separator) else []

    def _cells(self, text: str) -> list[str]:
        return self._separator.filled_cells(text) if self._separator else [text]

    def _says_so(self, line: str) -> bool:
        """Whether a line is no entry, whatever the others are like."""
        text = word_in(line)
        if _NEVER_AN_ENTRY.fullmatch(text):
            return True
        if text.endswith(":") and not self._end_in_colons:
            return " " in text or not text.islower()
        if self._are_sections or not (section := SECTION.match(text)):
            return False
        return not _is_run_of_words(re.split(r":|\s[-\u2013]\s", text[section.end() :])[-1])

    @cached_property
    def _capitals_open_every_block(self) -> bool:
        pairs = zip(self._lines, self._lines[1:], strict=False)
        firsts = [self._lines[0], *(line for above, line in pairs if above.stands_apart)]
        return len(firsts) > 1 and all(word_in(line.text)[:1].isupper() for line in firsts)


def is_lone_label(line: str, rest: Sequence[str]) -> bool:
    """Whether the "word" at the top of a single column is its label rather than a word."""
    first, words = word_in(line), [word_in(text) for text in rest]
    if not words or not first.isalpha() or role_of(first) != "word":
        return False
    if share(_case(word) == _case(first) for word in words) < 0.1:
        return True
    if fold(first) not in ("word", "words"):
        return False
    folded = [fold(word) for word in words]
    if folded == sorted(folded) and fold(first) <= folded[0]:
        return False
    if folded == sorted(folded) and len(folded) > 3:
        return True
    raise UnclearError(
        f"It begins with '{shown(first)}', which may be a header or a word.", "no_header", "header"
    )


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _is_run_of_words(text: str) -> bool:
    cells = [cell.split() for cell in re.split(r"[,;\t]", text) if cell.strip()]
    return len(cells) > 2 and share(len(cell) == 1 for cell in cells) > 0.6


def _are_labels(cells: Sequence[str]) -> bool:
    roles = set(map(role_of, cells))
    if len(cells) < 2 or any(map(is_number, cells)) or any(len(c.split()) > 4 for c in cells):
        return False
    if "group" in roles and not all(role_of(cell) == "group" for cell in cells[1:]):
        return False  # "Week 1: word, sentence"
    if None not in roles:
        return roles != {"other"}
    # "Word" is enough to show a header, where "term" or "name" may begin an entry.
    is_plain_label = fold(cells[0]).endswith("word") or cells[0][0].isupper()
    are_short = all(" " not in cell or not cell[0].islower() for cell in cells)
    leads = role_of(cells[0]) == "word" and is_plain_label and are_short
    return leads or ("word" in roles and len(roles) > 2)


def _is_unlike_its_rows(
    labels: Sequence[str], rows: Sequence[Sequence[str]], separator: Separator
) -> bool:
    filled = [label for label in labels if label]
    if len(filled) < 2 or any(map(is_number, filled)) or SECTION.match(filled[0]):
        return False
    for column, label in enumerate(labels):
        is_text_over_numbers = share(is_number(row[column]) for row in rows if row[column:]) > 0.9
        if any(map(str.isalpha, label)) and is_text_over_numbers:
            return True
    are_short_and_capitalised = all(
        not first[0].islower() and len(others) <= 1 and first.lower() not in ARTICLES
        for first, *others in map(str.split, filled)
    )
    is_table = separator not in DEFINING or share(len(row) > 1 for row in rows) > 0.5
    firsts = (next((cell for cell in row if cell[:1].isalpha()), "") for row in rows)
    return are_short_and_capitalised and is_table and share(w[:1].islower() for w in firsts) > 0.7
