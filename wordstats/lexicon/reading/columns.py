"""Giving each column of a list its role: by its label if it has one, or else by what it holds."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from wordstats.lexicon import english
from wordstats.lexicon.reading import labels as words_for
from wordstats.lexicon.reading.account import Role
from wordstats.lexicon.reading.cells import BULLET, Row, columns_of, is_number, repeats, share
from wordstats.lexicon.reading.notations import ARTICLES, is_run, word_count
from wordstats.lexicon.reading.row_reader import Plan
from wordstats.lexicon.reading.splitting import items_in

_USUAL_WORDS = 50  # Rarer levels of English have too many words of other languages.
_UNCLEAR = "It is not clear which columns have the words"
_NUMBER_OR_TICK = re.compile(r"[^a-z]*\d\W*|\d+\w* [A-Z][a-z]{2}.*|w/c .*|[^aI]?\W*")
_FACT = re.compile(
    rf"(?i:\(?(?:{words_for.PART_OF_SPEECH}\b[.,/& ]*)+\)?)|{'|'.join(ARTICLES)}"
    r"|/.+/|\[.+\]|.*[\u0250-\u02ba\u02c8-\u02d0].*"  # A pronunciation.
)


def is_header(row: Row, below: Sequence[Row], *, opens: bool) -> bool:
    is_counting = "1" in row.cells[1:] and "2" in row.cells  # As in "Week, Rule, 1, 2, 3".
    labels = [cell for cell in row.filled if not (is_counting and cell.isdecimal())]
    if row.style == "header" or len(labels) < 2 or row.bullet or any(map(is_number, labels)):
        return row.style == "header"
    kinds = [words_for.kind_of(label) for label in labels]
    have_capitals = not any(label[0].islower() for label in labels)
    if row.mark.startswith(":"):
        return opens and kinds[0] in ("word", "language") and kinds[1] in ("clue", "language")
    if kinds[0] == "group" and not have_capitals:
        return False  # "Week 1, cat, dog"
    if not opens or any(label[-1] == "." and " " in label for label in labels):
        return all(kinds) and (have_capitals or labels[0] == "word")
    if labels[0].lower() == "word" or (share(kinds) > 0.6 and {"word", "language"} & set(kinds)):
        return True
    columns = columns_of([each for each in below if each.mark == row.mark])
    under = [cells for label, cells in zip(row.cells, columns, strict=False) if label]
    is_over_small = any(share(cell[0].islower() for cell in cells) > 0.6 for cells in under[:2])
    is_over_numbers = any(share(map(is_number, cells)) > 0.9 for cells in under)
    is_bold = row.style == "bold" and not any(each.style for each in below[:1])
    is_known = share(kinds) >= 0.5 and max(map(word_count, labels)) < 7
    is_short = max(map(word_count, labels)) < 4
    return (
        is_bold or is_over_numbers or (have_capitals and (is_known or (is_short and is_over_small)))
    )


class Columns:
    def __init__(self, rows: Sequence[Row], labels: Sequence[str], language: str | None) -> None:
        self._rows, self._labels, self._language = rows, labels, language
        self._mark, self._cells = rows[0].mark, columns_of(rows)
        self._kinds = dict(enumerate(map(words_for.kind_of, labels[: len(self._cells)])))
        self._sections = self._labelled("section") or self._mostly(words_for.names_a_section)
        repeated = [at for at, cells in enumerate(self._cells) if repeats(cells)]
        self._facts = self._mostly(_FACT.fullmatch) + [
            at for at in repeated if not self._kinds.get(at)
        ]
        numbers = self._mostly(_NUMBER_OR_TICK.fullmatch)
        filled = [at for at, cells in enumerate(self._cells) if cells and at not in numbers]
        others = self._facts + self._sections + self._labelled("other", "count")
        self._texts = [at for at in filled if at not in others] or filled[:1] or [0]
        self._single = [at for at in self._mostly(_is_one_word) if at in self._texts]

    def plan(self, column: int | None = None) -> Plan:
        words, is_sure = ([column - 1], True) if column else self._words()
        counts = [at for at in self._mostly(is_number) if self._cells[at][0].strip(".)") != "1"]
        counts = self._labelled("count") + [at for at in counts if not self._kinds.get(at)]
        roles = dict.fromkeys(counts[:1], Role.COUNT) | dict.fromkeys(self._sections, Role.SECTION)
        others = [at for at in self._texts if at not in words]
        for word, end in pairwise([*words, len(self._cells)]):
            beside = [at for at in others if word < at < end] if words[1:] else others
            roles |= dict.fromkeys(self._clues(word, beside), Role.CLUE)
        roles |= dict.fromkeys(words, Role.WORD)
        firsts = [re.match(r"\d*", row.bullet or row.cells[0]) for row in self._rows[:2]]
        goes_down = [found and found[0] for found in firsts] == ["1", "2"] or self._labels
        return Plan(
            [roles.get(at, Role.UNUSED) for at in range(len(self._cells))],
            "" if is_sure else _UNCLEAR,
            [*(f"column {at + 1}" for at in self._texts[:3]), "layout cells"],
            self._labels,
            bool(goes_down and not self._sections),
        )

    def _words(self) -> tuple[list[int], bool]:
        """Their columns, and whether that is sure."""
        texts, single = self._texts, self._single
        if labelled := self._labelled_as_words() or self._labelled_as_foreign():
            unknown = [
                at for at in single if any(self._labels[at : at + 1]) and not self._kinds[at]
            ]
            return labelled, not unknown or bool(self._labelled("clue", "example", "language"))
        if learners := [at for at in self._mostly(_has_article, 0.3) if at in texts]:
            return learners[:1], bool(self._language) or learners[0] == texts[0]
        runs = self._mostly(lambda cell: is_run(items_in(cell)))
        if runs and (self._sections or not self._rows[0].text[0].islower()):
            return runs, bool(self._sections)
        rows = [[row.cells[at] for at in texts if at < len(row.cells)] for row in self._rows]
        if all(sum(map(bool, row)) < 2 for row in rows):
            return texts, True
        if self._are_all_words(rows):
            is_export = self._mark in (",", ";") and len(texts) == 3 and not self._sections
            is_odd = (is_export and not self._labels) or (
                self._mark == "\t" and set(texts) - set(self._mostly(_is_one_word, 0.4))
            )
            return texts, len(rows) == 1 or not is_odd
        pairs = [row[:2] for row in rows if row[1:] and all(row)]
        if single == texts and share(a != b and a[:-1] in b for a, b in pairs) > 0.6:
            return texts, False  # As in "baby, babies".
        has_clues = self._mark == ":" or self._facts or self._language not in (None, "en")
        has_clues = has_clues or share(" " in cell for cell in self._cells[texts[0]]) > 0.5
        if has_clues or texts[1] not in self._mostly(_is_one_word, 0.8):
            return (single or texts)[:1], not single[1:] or bool(has_clues)
        return single if _are_english([cell for pair in pairs for cell in pair]) else texts[
            :1
        ], False

    def _labelled_as_words(self) -> list[int]:
        """Beside a "Word", a "Term" or a "Name" is something else."""
        found = [at for at in self._labelled("word", "group") if at in self._texts]
        return [at for at in found if self._labels[at].lower() not in ("term", "name")] or found[:1]

    def _labelled_as_foreign(self) -> list[int]:
        named = self._labelled("language")
        given = [at for at in named if words_for.language_named(self._labels[at]) == self._language]
        english = [at for at in named if self._labels[at].lower().startswith("english")]
        foreign = [at for at in named + self._texts if at not in english]
        return (given or foreign)[:1] if named else []

    def _are_all_words(self, rows: Sequence[Sequence[str]]) -> bool:
        cells = [cell for row in rows for cell in row if cell]
        if self._mark == ":" or self._facts or share(map(_is_one_word, cells)) < 0.4:
            return False
        is_numbered = share(map(BULLET.match, cells)) > 0.4 or self._mostly(is_number)[1:]
        is_typed_run = self._mark == ", " and (self._rows[0].text[-1] == "," or len(rows) == 1)
        is_grid = is_numbered or (self._single == self._texts and (self._sections or is_typed_run))
        are_runs = share(is_run(row) for row in rows if any(row[1:])) > 0.5
        return bool(is_grid or (are_runs and (self._mark != "\t" or self._single[2:])))

    def _clues(self, word: int, others: Sequence[int]) -> Sequence[int]:
        def rank(at: int) -> tuple[int, bool, bool]:
            labelled = (
                self._labelled("clue") + self._labelled("language") + self._labelled("example")
            )
            return [*labelled, at].index(at), at < word, at in self._single

        if not others:
            return []
        best = min(others, key=rank)
        is_ragged = len({len(row.cells) for row in self._rows if row.cells[best:]}) > 1
        is_last = best == len(self._labels) - 1 if self._labels else is_ragged or " " in self._mark
        # People type commas in a clue without quotes around it.
        return range(best, len(self._cells)) if is_last and self._mark != "\t" else [best]

    def _labelled(self, *kinds: str) -> list[int]:
        return [at for at, kind in self._kinds.items() if kind in kinds]

    def _mostly(self, fits: Callable[[str], object], least: float = 0.6) -> list[int]:
        return [at for at, cells in enumerate(self._cells) if share(map(fits, cells)) > least]


def _is_one_word(cell: str) -> bool:
    return word_count(cell) == 1 and not re.search(r" \w+ \w+[.!?]", cell)


def _are_english(cells: Sequence[str]) -> bool:
    """If not, some are probably translations."""
    words = {cell.lower() for cell in cells}
    known = sum(entry.level <= _USUAL_WORDS for entry in english.entries() if entry.word in words)
    return known > 0.85 * len(words)


def _has_article(cell: str) -> bool:
    first, *rest = cell.split()
    return first in ARTICLES and 0 < len(rest) <= 2
