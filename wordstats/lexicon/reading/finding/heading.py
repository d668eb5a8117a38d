"""Telling a title or a header row from the first words of a list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordstats.lexicon.reading.finding.lines import LIST_MARK, Line, is_number, share, word_in
from wordstats.lexicon.reading.finding.separators import SPACE, Separator, choose_separator
from wordstats.rules.letters import fold
from wordstats.text import shown

_MAX_TITLES = 5
_LABELS = {
    "word": "word words term terms entry name lemma token vocabulary vocab spelling phrase "
    "mot mots wort worter palabra palabras ord woord parola",
    "count": "count counts frequency freq times occurrences anzahl haufigkeit frequence frecuencia",
    "definition": "definition definitions meaning hint clue description translation "
    "bedeutung definicion significado",
    "example": "sentence example note notes",
    "other": "id no number rank index level pos type category speech length",
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels.split()}
# Excel's "sep=;", a count of the words, "This week:", or a blank for the pupil's name.
_NEVER_AN_ENTRY = re.compile(r"sep=.?|\d+|\S+ .*:|[\w ]+: ?_{3}.*")
_ARTICLES = ("a", "an", "the", "to")
_TITLE_WORD = re.compile(
    r"\b(?:words|wordlist|list|liste|lista|spellings?|vocab\w*|exported|generated"
    r"|(?:week|unit|grade|year|lesson|chapter|term) \d+|\d{4}-\d\d-\d\d)\b",
    re.IGNORECASE,
)


class UnclearError(Exception):
    """A file with more than one fair reading: why, and the flags that choose each."""

    def __init__(self, cause: str, choices: dict[str, str]) -> None:
        self.cause, self.choices = cause, choices


class Heading(NamedTuple):
    lines: list[Line]
    labels: list[str]  # The cells of the header row, if there is one.


def role_of(label: str) -> str | None:
    """What a column with this label holds, such as "word", "count" or "definition"."""
    words = re.findall("[a-z]+", fold(label))
    if not 0 < len(words) <= 3 or words[0] in _ARTICLES:
        return None
    return _ROLES.get(words[-1]) or _ROLES.get(words[0])


def find_heading(lines: Sequence[Line], header: bool | None) -> Heading:
    """The lines above the first entry. `header` says whether there are any, if the user knows."""
    if header is False or not lines:
        return Heading([], [])
    texts = [line.text for line in lines]
    separator = choose_separator(texts[min(_MAX_TITLES, len(texts) // 2) :])
    below = texts[1:] or texts
    if separator and share(len(separator.filled_cells(text)) > 1 for text in below) < 0.5:
        separator = None
    count = 0
    while count < min(_MAX_TITLES, len(lines) - 1) and _is_title(lines[count:], separator):
        count += 1
    first, *rest = texts[count:]
    if separator is None:
        has_header = (header and not count) or _is_lone_label(first, rest)
        return Heading(list(lines[: count + has_header]), [])
    labels = separator.split(first)
    if len(labels) == 1 and _are_labels(first.split()):
        labels = SPACE.split(first)
    if header or _is_header_row(labels, [separator.split(text) for text in rest]):
        return Heading(list(lines[: count + 1]), labels)
    return Heading(list(lines[:count]), [])


def _is_title(lines: Sequence[Line], separator: Separator | None) -> bool:
    first, *rest = lines
    text = word_in(first.text)
    if _NEVER_AN_ENTRY.fullmatch(text):
        return True
    if LIST_MARK.match(first.text.lstrip()):
        return False
    if separator and len(cells := separator.filled_cells(first.text)) > 1:
        if _are_labels(cells):
            return False
        # "Week 3: animals" has the form of a word and its definition.
        names_a_list = _names_a_list(cells[0]) and not cells[0].islower()
        return names_a_list or (_heads_a_table(rest, separator) and not any(map(is_number, cells)))
    # The last lines of the sample are the safest guide to what an entry looks like.
    typical = rest[-20:]
    if text.endswith(":") or share(LIST_MARK.match(line.text.lstrip()) for line in typical) > 0.6:
        return True
    is_set_apart = first.stands_apart and share(line.stands_apart for line in typical) < 0.3
    if separator is None:
        return _names_a_list(text) or _stands_out(text, is_set_apart, typical)
    if is_set_apart or _heads_a_table(rest, separator):
        return True
    is_capitalised_phrase = " " in text and not text.islower()
    return (_names_a_list(text) or is_capitalised_phrase) and not _are_labels(text.split())


def _names_a_list(text: str) -> bool:
    return 1 < len(text.split()) <= 12 and _TITLE_WORD.search(text) is not None


def _are_labels(cells: Sequence[str]) -> bool:
    roles = set(map(role_of, cells))
    return len(cells) > 1 and (None not in roles or ("word" in roles and len(roles) > 2))


def _heads_a_table(lines: Sequence[Line], separator: Separator) -> bool:
    cells = separator.filled_cells(lines[0].text)
    return len(lines) > 1 and _are_labels(cells) and "word" in map(role_of, cells)


def _stands_out(text: str, is_set_apart: bool, typical: Sequence[Line]) -> bool:
    """Whether a capital letter and its surroundings mark a line out from a plain list."""
    if not text[:1].isupper():
        return False
    words = [word_in(line.text) for line in typical]
    is_only_capital = share(map(str.islower, words)) > 0.7
    if " " not in text:
        return is_set_apart and is_only_capital
    is_one_long_line = len(words) == 1 and len(words[0].split()) > 3 * len(text.split())
    is_only_phrase = share(" " in word for word in words) <= 0.3 or is_one_long_line
    return is_set_apart or (is_only_capital and is_only_phrase)


def _is_lone_label(line: str, rest: Sequence[str]) -> bool:
    """Whether the "word" at the top of a single column is its label rather than a word."""
    first, words = word_in(line), [word_in(text) for text in rest]
    if not words or _ROLES.get(fold(first)) != "word":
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
        f"begins with '{shown(first)}', which may be a header or a word",
        {"--header": "to leave it out", "--no-header": "to keep it"},
    )


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _is_header_row(labels: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    filled = [label for label in labels if label]
    if len(filled) < 2 or any(map(is_number, filled)):
        return False
    if _are_labels(filled) and (rows or len(filled) <= 3):
        return True
    if rows and fold(filled[0]) == "word" and not any(" " in label for label in filled):
        return True
    for column, label in enumerate(labels):
        is_text_over_numbers = share(is_number(row[column]) for row in rows if row[column:]) > 0.9
        if any(map(str.isalpha, label)) and is_text_over_numbers:
            return True
    are_short_and_capitalised = all(
        first[0].isupper() and len(others) <= 1 and first.lower() not in _ARTICLES
        for first, *others in map(str.split, filled)
    )
    return are_short_and_capitalised and share(row[0].islower() for row in rows) > 0.7
