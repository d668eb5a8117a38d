"""Giving each column of a list its role: by its label if it has one, or else by what it holds."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from wordstats.lexicon.reading.account import Role
from wordstats.lexicon.reading.cells import BULLET, FILLED, Row, is_number, share, without_bullet
from wordstats.lexicon.reading.labels import (
    DAYS,
    NUMBERED_PART,
    PARTS_OF_SPEECH,
    kind_of,
    language_named,
    names_words,
)
from wordstats.lexicon.reading.notations import is_run, word_count
from wordstats.lexicon.reading.splitting import items_in
from wordstats.rules.languages import LANGUAGES

_ARTICLES = {each for language in LANGUAGES.values() for each in language.articles}
_FOREIGN_ARTICLES = _ARTICLES - {"a", "an", "the", "to", "as", "i"}
# A date, a level or a place to write in.
_NO_WORD = re.compile(r"[^a-z]*\d.*|.?\W*")
_PRONUNCIATION = re.compile(r"/.+/|\[.+\]|.*[\u0250-\u02ba\u02c8-\u02d0].*")


class Plan(NamedTuple):
    roles: Sequence[Role]
    options: Sequence[str] = ()  # If it is only the likeliest reading, those that settle it.


def is_header(row: Row, below: Sequence[Row], *, opens: bool) -> bool:
    labels = row.filled
    if row.style == "header" or len(labels) < 2 or row.bullet or any(map(is_number, labels)):
        return row.style == "header"
    kinds = [kind_of(label) for label in labels]
    have_capitals = not any(label[0].islower() for label in labels)
    if row.mark in (":", " "):
        return opens and kinds[0] in ("word", "language") and kinds[1] in ("clue", "language")
    if kinds[0] == "group" and set(kinds[1:]) != {"group"} and not have_capitals:
        return False  # "Week 1, cat, dog"
    if None not in kinds and (have_capitals or (opens and set(kinds) != {"other"})):
        return True
    if not opens or share(word_count(label) > 4 or label[-1] == "." for label in labels) > 0.3:
        return False
    if "word" in kinds and (
        labels[0].lower() == "word" or share(kinds) > 0.4 + (len(kinds) < 3) / 2
    ):
        return True
    rows = [each.cells for each in below[:20] if each.mark == row.mark]
    columns = zip(row.cells, zip_longest(*rows, fillvalue=""), strict=False)
    texts = [(label, list(filter(None, cells))) for label, cells in columns if label]
    if any(label.isalpha() and share(map(is_number, cells)) > 0.9 for label, cells in texts):
        return True
    are_small = [share(cell[0].islower() for cell in cells) > 0.6 for _, cells in texts]
    is_bold = row.style == "bold" and not any(each.style for each in below[:1])
    return is_bold or (have_capitals and (share(kinds) >= 0.5 or any(are_small[:2])))


class Columns:
    """Those of some rows that are parted alike, and are under the same labels."""

    def __init__(self, rows: Sequence[Row], labels: Sequence[str], language: str | None) -> None:
        self._rows, self._labels, self._language = rows, labels, language
        self._mark = rows[0].mark
        columns = zip_longest(labels, *(row.cells for row in rows), fillvalue="")
        self._cells = [[cell for cell in each[1:] if FILLED.search(cell)] for each in columns]
        self._kinds = [kind_of(label) for label in labels]
        self._kinds += [None] * (len(self._cells) - len(labels))
        self._numbers = self._mostly(is_number)
        self._sections = self._labelled("section") or self._mostly(_names_a_section)
        others = self._mostly(_is_no_word) + self._labelled("other", "count") + self._sections
        self._texts = [at for at, cells in enumerate(self._cells) if cells and at not in others]
        self._texts = self._texts or [at for at, cells in enumerate(self._cells) if cells][:1]
        self._short = [at for at in self._mostly(_is_short) if at in self._texts]

    def plan(self, column: int | None) -> Plan:
        words, options = ([column - 1], []) if column else self._words()
        roles = dict.fromkeys(self._sections[:1], Role.SECTION)
        counts = [at for at in self._numbers if not self._kinds[at] and self._has_counts(at)]
        roles |= dict.fromkeys((self._labelled("count") + counts)[:1], Role.COUNT)
        for word, end in pairwise([*words, len(self._cells)]):
            others = [at for at in self._texts if at not in words]
            beside = [at for at in others if word < at < end] if words[1:] else others
            roles |= dict.fromkeys(self._clues(word, beside), Role.CLUE)
        roles |= dict.fromkeys(words, Role.WORD)
        return Plan([roles.get(at, Role.UNUSED) for at in range(len(self._cells))], options)

    def _words(self) -> tuple[list[int], list[str]]:
        """Their columns, and the other readings if there is a doubt."""
        texts, short = self._texts, self._short
        unsure = [*(f"column {at + 1}" for at in short[:3]), "layout cells"]
        if labelled := self._labelled_as_words():
            unknown = [at for at in short if not self._kinds[at] and at not in labelled]
            are_more = unknown and not self._labelled("clue", "example", "language")
            return labelled, unsure if are_more and self._labels[unknown[0] :] else []
        if foreign := self._in_the_language():
            is_sure = self._language or foreign[0] == texts[0]
            return foreign[:1], [] if is_sure else unsure[:-1]
        if self._mark == ":" or len(texts) < 2:
            return texts[:1], []
        rows = [[row.cells[at] for at in texts if at < len(row.cells)] for row in self._rows]
        if share(sum(map(bool, row)) > 1 for row in rows) == 0:
            return texts, []
        varied = [at for at in texts if not _repeats(self._cells[at])]
        if varied and texts[0] not in varied:
            return [at for at in varied if at in short] or varied[:1], unsure
        has_facts = len(varied) < len(texts) or self._mostly(_is_a_fact)
        if not has_facts and self._are_all_words(rows):
            is_export = self._mark in (",", ";") and len(texts) == 3 and not self._sections
            return texts, unsure if is_export and len(rows) > 1 and not self._labels else []
        if runs := [at for at in self._mostly(_holds_a_run) if self._sections]:
            return runs, []
        if len(texts) == 4 and short == texts[::2]:
            return short, []
        is_foreign = self._language not in (None, "en")
        if has_facts or texts[1] not in self._mostly(_is_one_word, 0.8) or is_foreign:
            return (short or texts)[:1], []
        is_grid = self._mark == "\t" and all(row.text.isascii() for row in self._rows)
        return texts if is_grid and short == texts else texts[:1], unsure

    def _labelled_as_words(self) -> list[int]:
        """Beside a "Word", a "Term" or a "Name" is something else."""
        found = [at for at in self._labelled("word", "group") if self._cells[at]]
        return [at for at in found if self._labels[at].lower() not in ("term", "name")] or found[:1]

    def _in_the_language(self) -> list[int]:
        """Those that a label or a learner's articles show to be in the language being learnt."""
        named = {language_named(self._labels[at]): at for at in self._labelled("language")}
        if self._language in named:
            return [named[self._language]]
        if named and all(self._labels[at].lower() != "english" for at in named.values()):
            return list(named.values())
        foreign = [at for code, at in named.items() if code != "en"]
        return foreign or [at for at in self._mostly(_has_article, 0.3) if at in self._texts]

    def _are_all_words(self, rows: Sequence[Sequence[str]]) -> bool:
        cells = [cell for row in rows for cell in row if cell]
        if share(map(is_run, rows)) >= 0.5 or share(map(BULLET.match, cells)) > 0.4:
            return self._mark != "\t" or self._short == self._texts or len(self._texts) > 4
        is_numbered = len(self._numbers) == len(self._texts)
        is_wrapped = self._mark == ", " and self._rows[0].text.endswith(",")
        in_order = any(map(is_alphabetical, (rows, self._cells)))
        are_set_out = is_numbered or is_wrapped or in_order or self._sections or len(rows) == 1
        return bool(are_set_out) and share(map(_is_one_word, cells)) > 0.7

    def _clues(self, word: int, others: Sequence[int]) -> Sequence[int]:
        def rank(at: int) -> tuple[bool, ...]:
            kind = self._kinds[at]
            return (
                kind != "clue",
                kind != "language",
                kind != "example",
                at < word,
                at in self._short,
            )

        varied = (at for at in others if self._kinds[at] or not _repeats(self._cells[at]))
        best = min(varied, key=rank, default=None)
        if best is None:
            return []
        is_ragged = len({len(row.cells) for row in self._rows if row.cells[best:]}) > 1
        is_last = best == len(self._labels) - 1 if self._labels else is_ragged or " " in self._mark
        # People type commas in a clue without quotes around it.
        return range(best, len(self._cells)) if is_last and self._mark != "\t" else [best]

    def _has_counts(self, at: int) -> bool:
        numbers = [int(cell) for cell in self._cells[at] if cell.isdecimal() and len(cell) < 9]
        is_numbering = (
            len(numbers) < 2 or share(b - a in (0, 1) for a, b in pairwise(numbers)) > 0.7
        )
        return at > max(self._texts, default=0) or not is_numbering

    def _labelled(self, *kinds: str) -> list[int]:
        return [at for at, kind in enumerate(self._kinds) if kind in kinds]

    def _mostly(self, fits: Callable[[str], object], least: float = 0.6) -> list[int]:
        return [at for at, cells in enumerate(self._cells) if share(map(fits, cells)) > least]


def is_alphabetical(lines: Sequence[Sequence[str]]) -> bool:
    """A slip or two is allowed for."""
    cells = [cell.lower() for line in lines for cell in line if cell]
    return len(cells) > 7 and share(a <= b for a, b in pairwise(cells)) > 0.95


def _repeats(cells: Sequence[str]) -> bool:
    """As a column of categories does."""
    return len(cells) > 3 and len(set(cells)) <= len(cells) / 2


def _names_a_section(cell: str) -> bool:
    return bool(NUMBERED_PART.match(cell)) or (cell.lower() in DAYS and names_words(cell))


def _is_a_fact(cell: str) -> bool:
    is_grammar = cell in _FOREIGN_ARTICLES or PARTS_OF_SPEECH.fullmatch(cell)
    return bool(is_grammar or _PRONUNCIATION.fullmatch(cell))


def _is_no_word(cell: str) -> bool:
    return _is_a_fact(cell) or _NO_WORD.fullmatch(without_bullet(cell)) is not None


def _is_one_word(cell: str) -> bool:
    return word_count(without_bullet(cell)) == 1


def _is_short(cell: str) -> bool:
    return _is_one_word(cell) or (word_count(cell) == 2 and cell.split()[0] not in _ARTICLES)


def _holds_a_run(cell: str) -> bool:
    return is_run(items_in(cell))


def _has_article(cell: str) -> bool:
    first, *rest = cell.split()
    return first in _FOREIGN_ARTICLES and 0 < len(rest) <= 2
