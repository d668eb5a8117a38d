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

_UNCLEAR = "It is not clear which columns have the words"
_NUMBER_OR_TICK = re.compile(r"[^a-z]*\d\W*|\d+\w* [A-Z][a-z]{2}.*|w/c .*|[^aI]?\W*")
_FACT = re.compile(
    rf"(?i:\(?(?:{words_for.PART_OF_SPEECH}\b[.,/& ]*)+\)?)|{'|'.join(ARTICLES)}"
    r"|/.+/|\[.+\]|.*[\u0250-\u02ba\u02c8-\u02d0].*"  # A pronunciation.
)


def is_header(row: Row, below: Sequence[Row], *, opens: bool) -> bool:
    """Within a table, every label must be known. At its top, capitals over words will do."""
    labels = row.filled[:1] + [cell for cell in row.filled[1:] if not re.fullmatch(r"\d\d?", cell)]
    is_numbered = row.bullet or any(map(is_number, labels)) or all(map(BULLET.match, labels))
    if len(labels) < 2 or is_numbered or "___" in row.text:
        return False
    if all(label.lower() in words_for.DAYS for label in labels):  # They may be words to learn.
        dates = words_for.DAYS | words_for.MONTHS
        return any(not dates & set(map(str.lower, each.cells)) for each in below[:1])
    kinds = [words_for.kind_of(label) for label in labels]
    have_capitals = not any(label[0].islower() for label in labels)
    if row.mark.startswith(":"):
        return kinds[0] in ("word", "language") and kinds[1] in ("clue", "language")
    if not opens:
        return all(kinds) and (have_capitals or labels[0] == "word")
    first = labels[kinds[0] == "other"].lower()  # After any column of numbers.
    if first in words_for.WORD or (share(kinds) > 0.6 and {"word", "language"} & set(kinds)):
        return True
    are_short = max(map(word_count, labels)) < 4
    is_over_small = share(cell.islower() for each in below for cell in each.filled[:1]) > 0.6
    return have_capitals and (share(kinds) >= 0.5 or (are_short and is_over_small))


class Columns:
    def __init__(self, rows: Sequence[Row], labels: Sequence[str], language: str | None) -> None:
        self._rows, self._labels, self._language = rows, labels, language
        self._mark, self._cells = rows[0].mark, columns_of(rows)
        self._kinds = dict(enumerate(map(words_for.kind_of, labels[: len(self._cells)])))
        days = self._mostly(lambda cell: cell.lower() in words_for.DAYS)
        by_day = days if len(days) == 1 and rows[1:] else []  # Otherwise they are words to learn.
        weeks = self._labelled("section") or self._mostly(words_for.NUMBERED_PART.match)
        self._sections = weeks or by_day
        unlabelled = [at for at in range(len(self._cells)) if not self._kinds.get(at)]
        categories = [at for at in unlabelled if repeats(self._cells[at])]
        numbers = self._mostly(_NUMBER_OR_TICK.fullmatch)
        filled = [at for at, cells in enumerate(self._cells) if cells and at not in numbers]
        is_one_run = not rows[1:] and is_run(rows[0].cells) and self._mark != "\t"
        self._facts = [] if is_one_run else self._mostly(_FACT.fullmatch) + categories
        # The first column may be labelled with what to do, as in "Look and say".
        aside = [at for at in self._labelled("other", "count") if at or repeats(self._cells[0])]
        others = self._facts + self._sections + aside
        self._texts = [at for at in filled if at not in others] or filled[:1] or [0]
        self._single = [at for at in self._mostly(_is_one_word) if at in self._texts]

    def plan(self, column: int | None = None) -> Plan:
        words, is_sure = ([column - 1], True) if column else self._words()
        counts = [at for at in self._mostly(is_number) if self._cells[at][0].strip(".)") != "1"]
        counts = self._labelled("count") + [at for at in counts if not self._kinds.get(at)]
        roles = dict.fromkeys(counts[:1], Role.COUNT) | dict.fromkeys(self._sections, Role.SECTION)
        others = [at for at in self._texts if at not in words]
        # Tables may stand side by side, and their clues may come first.
        lead = words[0] - min([*others, *words])
        starts = [0, *(word - lead for word in words[1:]), len(self._cells)]
        for word, (start, end) in zip(words, pairwise(starts), strict=True):
            beside = [at for at in others if start <= at < end]
            roles |= dict.fromkeys(self._clues(word, beside), Role.CLUE)
        roles |= dict.fromkeys(words, Role.WORD)
        is_spare = any(at not in roles and not self._kinds.get(at) for at in self._single)
        numbers = [re.sub(r"\D", "", row.bullet or row.cells[0]) for row in self._rows[:2]]
        return Plan(
            [roles.get(at, Role.UNUSED) for at in range(len(self._cells))],
            _UNCLEAR if not is_sure or (is_spare and not column) else "",
            [*(f"column {at + 1}" for at in self._texts[:3]), "layout cells"],
            self._labels,
            goes_down=numbers == ["1", "2"] or bool(self._labels),
        )

    def _words(self) -> tuple[list[int], bool]:
        """Their columns, and whether that is sure."""
        texts, single = self._texts, self._single
        if labelled := self._labelled_as_words():
            unknown = [at for at, kind in self._kinds.items() if self._labels[at] and not kind]
            # "English, French" is for those who speak English, but "English, Deutsch" may not be.
            is_second = self._labelled("language")[:1] not in ([], labelled[:1])
            is_either = is_second and words_for.is_own_name(self._labels[labelled[0]])
            return labelled, not (set(unknown) & set(single) or (is_either and not self._language))
        if nouns := [at for at in self._mostly(_has_article, 0.3) if at in texts]:
            return nouns[:1], bool(self._language) or nouns[0] == texts[0]
        runs = self._mostly(lambda cell: is_run(items_in(cell)))
        lead = self._rows[0].text.partition(":")[0]
        if runs and (
            self._sections or not (lead[:1].islower() or words_for.REMARK.fullmatch(lead))
        ):
            return runs, bool(self._sections)
        rows = [[c for at, c in enumerate(row.cells) if c and at in texts] for row in self._rows]
        if not (pairs := [row[:2] for row in rows if row[1:]]):
            return texts, True
        if self._is_grid(rows):
            may_be_cards = self._mark in (",", ";") and len(texts) == 3 and not self._labels
            firsts = [row[0] for row in rows if row]
            may_be_labels = any(map(words_for.OFFER.fullmatch, firsts)) and " " in "".join(firsts)
            return texts, len(rows) == 1 or not (may_be_cards or may_be_labels)
        if pairs[1:] and share(_is_a_form_of(*pair) for pair in pairs) > 0.6:
            return texts, False
        has_notes = self._facts or share(" " in word for word, _ in pairs) > 0.5
        is_foreign = self._language not in (None, "en")
        if self._mark == ":" or has_notes or is_foreign or texts[1] not in single:
            short = self._mostly(lambda cell: word_count(cell) < 4)
            first = next((at for at in texts if at in short and pairs[2:]), texts[0])
            return [first], first in single or not single or self._mark == ":"
        in_english = share(english.is_usual(cell.lower()) for pair in pairs[:20] for cell in pair)
        return (single if in_english > 0.85 else texts[:1]), False

    def _labelled_as_words(self) -> list[int]:
        """Of two languages it is the list's own, or else the one that is not English."""
        if found := [at for at in self._labelled("word", "group") if at in self._texts]:
            return [at for at in found if self._labels[at].lower() != "term"] or found
        if not (named := self._labelled("language")):
            return []
        given = [at for at in named if words_for.language_named(self._labels[at]) == self._language]
        in_english = [at for at in named if self._labels[at].lower().startswith("english")]
        foreign = [at for at in named + self._texts if at not in in_english]
        foreign.sort(key=lambda at: not (at in named and words_for.is_foreign(self._labels[at])))
        first = [*given, *foreign, *named][0]
        twins = [at for at in named if first in named and self._labels[at] == self._labels[first]]
        return twins or [first]

    def _is_grid(self, rows: Sequence[Sequence[str]]) -> bool:
        """Whether every cell is a word."""
        if self._mark == ":" or self._facts:
            return False
        if share(BULLET.match(cell) for row in rows for cell in row) > 0.4:
            return True
        if self._single == self._texts and (self._sections or self._mostly(is_number)[1:]):
            return True
        are_runs = share(is_run(row) for row in rows if row[1:]) > 0.5
        return are_runs and (self._mark != "\t" or len(self._single) > 2)

    def _clues(self, word: int, others: Sequence[int]) -> Sequence[int]:
        if not others:
            return []
        labelled = self._labelled("clue") + self._labelled("language") + self._labelled("example")
        likeliest = sorted(others, key=lambda at: (at < word, at in self._single))
        best = next(at for at in labelled + likeliest if at in others)
        is_ragged = len({len(row.cells) for row in self._rows if row.cells[best:]}) > 1
        is_last = best == len(self._labels) - 1 if self._labels else is_ragged or " " in self._mark
        # People type commas in a clue without quotes around it.
        return range(best, len(self._cells)) if is_last and self._mark != "\t" else [best]

    def _labelled(self, *kinds: str) -> list[int]:
        return [at for at, kind in self._kinds.items() if kind in kinds]

    def _mostly(self, fits: Callable[[str], object], least: float = 0.6) -> list[int]:
        return [at for at, cells in enumerate(self._cells) if share(map(fits, cells)) > least]


def _is_one_word(cell: str) -> bool:
    return word_count(cell) == 1


def _is_a_form_of(word: str, other: str) -> bool:
    """As in "baby - babies", "do not - don't" and "see - saw - seen"."""
    is_alike = word != other and (word[:-1] in other or word[0] == other[0])
    return is_alike and all(map(_is_one_word, items_in(other)))


def _has_article(cell: str) -> bool:
    first, *rest = cell.split()
    return first in ARTICLES and 0 < len(rest) <= 2
