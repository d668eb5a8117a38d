"""Telling titles, headings, instructions and header rows from the entries of a list."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from wordstats.common.text import shown
from wordstats.lexicon.reading.finding.choices import UnclearError
from wordstats.lexicon.reading.finding.labels import (
    ARTICLES,
    DAYS,
    MONTHS,
    SECTION,
    names_a_list,
    role_of,
)
from wordstats.lexicon.reading.finding.lines import Line, has_bullet, is_number, share, word_in
from wordstats.lexicon.reading.finding.separators import (
    DEFINING,
    SPACE,
    TAB,
    choose_separator,
    first_separator,
)
from wordstats.lexicon.reading.notations import is_one_word
from wordstats.rules.letters import fold

_NEVER_AN_ENTRY = re.compile(
    r"sep=.?|[\d ./-]+"  # Excel's "sep=;", a count of the words, or a date.
    r"|(?:Name|Date|Class|Teacher|Score|Signed|Datum|Nom)\b.{0,20}?(?:_{3}|\.{4}|……).*"
    r"|(?:Date|Class|Score|Due|Test date): .*\d.*"
    r"|(?:Mrs?|Ms|Miss)\.? [A-Z]\w+"
    r"|(?i:look\W+(?:say\W+)?cover\W+write\b.*)"
)
_GREETING = re.compile(r"\s*(?:Dear|Thanks?|Many thanks|Kind regards|Good luck)\b[\w /]*[,!]\s*")
_DECORATED = re.compile(
    r"\s*(?:[-=~]{2,} ?\w.*[-=~]{2}|\*{2,} ?[A-Z][^*]*\*{2,}:?|\[[A-Z][\w ]*\])\s*"
)
_FOOTNOTE_MARKS = ("*", "†")
_INSTRUCTION = re.compile(r"[A-Z][\w'\u2019]*,?(?: [\w'\u2019]+){3} [^\t]*[.!?]")


class Headings:
    """A heading is a line that is unlike most lines of its page, in one of a few usual ways."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        texts = [line.text for line in lines]
        self._are_sections = share(SECTION.match(word_in(text)) for text in texts) > 0.6
        self._end_in_colons = share(text.rstrip().endswith(":") for text in texts[1:]) > 0.5
        self._are_sentences = share(map(_is_instruction, texts)) > 0.4
        self._has_footnote = any(text.rstrip().endswith(_FOOTNOTE_MARKS) for text in texts) and (
            share(text.lstrip().startswith(_FOOTNOTE_MARKS) for text in texts) < 0.3
        )
        self._has_definitions = any(re.search(r": *\w", text) for text in texts)
        self._are_decorated = share(map(_DECORATED.fullmatch, texts)) > 0.5
        self._is_double_spaced = share(line.stands_apart for line in lines[:-1]) > 0.8
        usual = [text for text in texts[1:] if not self._says_so(text)][-300:]
        self._separator = choose_separator(usual)
        rows = [self._cells(text) for text in usual]
        words = [next((word_in(c) for c in row if not is_number(c)), "") for row in rows]
        self._have_bullets = share(map(has_bullet, usual)) >= 0.5
        self._are_rows = share(len(row) > 1 for row in rows) > 0.6
        lone = (word for word, row in zip(words, rows, strict=True) if len(row) < 2)
        self._all_have_rows = self._are_rows and not any(word[:1].islower() for word in lone)
        self._are_small = share(word[:1].islower() for word in words) > 0.6
        self._are_single = len(words) == 1 or share(" " not in word for word in words) >= 0.6

    def is_heading(self, at: int, *, at_top: bool) -> bool:
        line = self._lines[at]
        text = word_in(line.text)
        if self._says_so(line.text):
            return True
        if has_bullet(line.text):
            below = self._lines[at + 1].text if at + 1 < len(self._lines) else ""
            return has_bullet(below) and self._heads_an_outline(line.text, below)
        is_capitalised = text[:1].isupper()
        if self._are_rows and len(cells := self._cells(line.text)) > 1:
            # "Spellings: animals" has the form of a word and its definition.
            is_prose = self._are_small and len(cells[0].split()) > 3
            is_title = (names_a_list(cells[0]) or (at_top and self._have_bullets)) and len(
                cells
            ) == 2
            return is_capitalised and (is_prose or is_title) and not self._are_sections
        if _is_run_of_words(text):
            return False
        if self._have_bullets:
            return at_top or is_capitalised or " " in text
        is_apart = at_top and line.stands_apart and not self._is_double_spaced
        if _is_defined_word(line.text) and not names_a_list(text):
            return False
        if at_top and (names_a_list(text) or (is_apart and self._are_rows)):
            return True
        if not is_capitalised:
            return False
        opens = at_top or (self._lines[at - 1].stands_apart and not self._is_double_spaced)
        if at + 2 < len(self._lines) and self.labels(at + 1, at_top=False) and self._are_rows:
            return True  # A table's title.
        if " " in text:
            if not (self._are_single or self._are_rows):
                return is_apart
            is_sentence = text[-1] in ".!?" or (len(text.split()) > 3 and self._are_small)
            is_remark = names_a_list(text) or is_sentence
            return is_remark or is_apart or (opens and (self._are_small or self._are_rows))
        if role_of(text) == "group":
            return self._are_small or opens
        lacks_its_row = self._all_have_rows and text.lower() not in DAYS | MONTHS
        is_odd = is_apart or lacks_its_row or (opens and self._capitals_open_every_block)
        return (self._are_small and is_odd) or text in self._names_of_runs

    def labels(self, at: int, *, at_top: bool, is_known: bool = False) -> list[str]:
        """The cells of a line, if it is a header row."""
        text = self._lines[at].text
        separator = first_separator(text)
        if self._separator and len(self._separator.filled_cells(text)) > 1:
            separator = self._separator
        elif separator is None and self._are_rows and _are_unlike_labels(text.split()):
            separator = SPACE
        if separator is None or _NEVER_AN_ENTRY.fullmatch(word_in(text)):
            return []
        labels = separator.split(text)
        if separator in DEFINING and not (is_known or role_of(labels[0]) in ("word", "language")):
            return []  # "Year 4 - Week 1"
        if is_known or _are_labels(list(filter(None, labels))):
            return labels
        if not at_top or has_bullet(text):
            return []
        rows = [separator.split(line.text) for line in self._lines[at + 1 : at + 300]]
        return labels if _is_unlike_its_rows(labels, rows) else []

    def _cells(self, text: str) -> list[str]:
        return self._separator.filled_cells(text) if self._separator else [text]

    def _says_so(self, line: str) -> bool:
        """Whether a line is no entry, whatever the others are like."""
        text = word_in(line)
        if _NEVER_AN_ENTRY.fullmatch(text) or _GREETING.fullmatch(line):
            return True
        if _DECORATED.fullmatch(line) and not self._are_decorated:
            return True
        if _is_instruction(line) and not self._are_sentences:
            return True
        if self._has_footnote and line.lstrip().startswith(_FOOTNOTE_MARKS) and " " in text:
            return True
        if text.endswith(":") and not self._end_in_colons:
            return " " in text or not text.islower() or not self._has_definitions
        if self._are_sections or not (section := SECTION.match(text)):
            return False
        return not _is_run_of_words(re.split(r":|\s[-\u2013]\s", text[section.end() :])[-1])

    def _heads_an_outline(self, line: str, below: str) -> bool:
        """As "I. Easy" does, above an indented "a. apple". Numbers may only be lined up."""
        indents = [
            len(text.expandtabs()) - len(text.expandtabs().lstrip()) for text in (line, below)
        ]
        is_list = is_one_word(word_in(below)) and not first_separator(line)
        return is_list and indents[1] > indents[0] + 1 and word_in(line)[:1].isupper()

    @cached_property
    def _names_of_runs(self) -> set[str]:
        """Days, or words in capitals, if one begins the page and each has small words below it."""
        words = [word_in(line.text) for line in self._lines]
        places = [at for at, word in enumerate(words) if not word[:1].islower()]
        names = {words[at] for at in places}
        are_alike = all(name.lower() in DAYS for name in names) or all(map(str.isupper, names))
        have_runs = all(b - a > 2 for a, b in pairwise([*places, len(words)]))
        is_fit = are_alike and have_runs and len(names) > 1 and min(map(len, names)) > 3
        return names if is_fit and places[0] == 0 else set()

    @cached_property
    def _capitals_open_every_block(self) -> bool:
        pairs = pairwise(self._lines)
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


def _is_defined_word(line: str) -> bool:
    separator = first_separator(line)
    return (
        separator in (TAB, *DEFINING)
        and separator is not None
        and is_one_word(separator.filled_cells(line)[0])
    )


def _is_instruction(line: str) -> bool:
    """A sentence with no word set before it."""
    text = line.strip(" \t,;")
    return _INSTRUCTION.fullmatch(text) is not None and not re.match(r"\S+ [A-Z]\w* [a-z]", text)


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
    return leads or ("word" in roles and len(roles) > 2 and share(map(role_of, cells)) > 0.4)


def _are_unlike_labels(words: Sequence[str]) -> bool:
    """As in "word count", but not in "spelling words"."""
    roles = set(map(role_of, words))
    return None not in roles and len(roles) == len(words) > 1


def _is_unlike_its_rows(labels: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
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
    firsts = (next((cell for cell in row if cell[:1].isalpha()), "") for row in rows)
    return are_short_and_capitalised and share(w[:1].islower() for w in firsts) > 0.7
