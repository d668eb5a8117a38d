"""Telling a list's titles, headings and instructions from its entries."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wordstats.lexicon.reading import labels
from wordstats.lexicon.reading.account import ReadRow
from wordstats.lexicon.reading.cells import Row, share
from wordstats.lexicon.reading.notations import is_run, word_count
from wordstats.lexicon.reading.row_reader import HEADING

REMARK = "an instruction or remark"
DOUBTFUL, CERTAIN = 2, 3  # How many signs of a heading a row has.


def plainly_no_entry(row: Row) -> str:
    """What a row is, if that shows without looking at the others."""
    text, first = row.text, [*row.filled, ""][0]
    if row.style == "heading" or labels.is_letterhead(f"{row.bullet}{text}"):
        return HEADING
    if row.mark in ("::", "  ") or (row.mark in ("\t", ",", ";", " ") and row.filled[1:]):
        return (
            HEADING
            if row.mark == " " and labels.names_a_section(text) and text[0].isupper()
            else ""
        )
    if labels.NUMBERED_PART.match(text) or (text.endswith(":") and (" " in text or not row.bullet)):
        return HEADING
    if row.mark == ":" and first.istitle() and labels.kind_of(first) == "example":
        return REMARK
    is_sentence = text[0].isupper() and (text[-1] in ".!?" or len(first.split()) > 6)
    cells = [first] if row.mark == ":" or is_run(row.cells) else row.cells
    return REMARK if is_sentence and max(map(word_count, cells)) > 3 else ""


class Usual:
    """What most entries of a list are like. A heading is unlike them in several ways."""

    def __init__(self, rows: Sequence[Row], read: Sequence[ReadRow]) -> None:
        self._rows, self._read = rows, read
        pairs = [(row, each.entries) for row, each in zip(rows, read, strict=True) if each.entries]
        usual = [pair for pair in pairs if not labels.TITLE_WORD.search(pair[1][0].text)]
        entries = [entry for _, found in usual for entry in found][1:]
        self.are_single = share(word_count(entry.text) == 1 for entry in entries) > 0.6
        self.are_small = share(entry.text[0].islower() for entry in entries) > 0.5
        self._with_clues = share(entry.detail for entry in entries)
        self._are_runs = sum(len(found) for _, found in usual if found[1:]) > 0.7 * len(entries)
        self._are_bold = share(row.style for row, _ in usual) > 0.5
        bullets = Counter(_style_of(row.bullet) for row, found in usual for _ in found)
        self._bullet = max(bullets, key=bullets.__getitem__, default="")
        self._is_spaced = share(row.after_gap for row, _ in pairs[1:]) > 0.8 and not self._are_runs
        self._dividers = self._capitals_that_divide([each for each in read if each.entries])

    def signs_of_heading(self, at: int, *, is_under_heading: bool) -> int:
        row, (entry, *more) = self._rows[at], self._read[at].entries
        text, clue = entry.text, entry.detail
        if more:
            return CERTAIN * self._gives_themes(at, is_under_heading)
        if text.lower() in labels.DAYS | labels.MONTHS and at not in self._dividers:
            return 0
        is_small, is_phrase = text[0].islower(), word_count(text) > 1
        if row.bullet and self.are_small and not is_small and word_count(text) > 4:
            return CERTAIN
        is_footnote = row.bullet.startswith("*") and is_phrase
        if row.bullet and (_style_of(row.bullet) == self._bullet or (is_small and not is_footnote)):
            return 0
        is_offered = is_under_heading and labels.OFFER.fullmatch(self._rows[at - 1].text.strip(":"))
        is_plain = not is_phrase and (is_small or (is_offered and at > 1))
        opens = not at or is_under_heading or (row.after_gap and not self._is_spaced)
        is_label = not at and labels.kind_of(text) in ("word", "language", "count")
        is_named = is_label or labels.names_words(text) or labels.TITLE_WORD.search(text)
        is_remark = row.mark == ":" and labels.REMARK.fullmatch(text)
        signs = [
            self.are_small and not is_small,
            self.are_small and text.isupper() and len(text) > 4,
            self.are_single and is_phrase,
            self._bullet and not is_plain,
            self._bullet
            and any(re.match(r"\(?[1ai]\b", r.bullet) for r in self._rows[at + 1 : at + 2]),
            self._are_runs or (self._with_clues > 0.6 and not clue),
            self._with_clues < 0.3 and clue and not is_small,
            text[-1] in ".!?" and not clue and (is_phrase or self._with_clues > 0.6),
            opens and not is_plain and (is_under_heading or not is_small),
            opens and not is_small and self._ends_a_block(at),
            is_footnote,
            self.are_single and not (is_small or clue) and re.search(r" .* [a-z]+$", text),
            (is_named and not is_plain) or is_remark,
        ]
        strong = [
            at in self._dividers,
            is_remark and (self.are_small or self._with_clues < 0.6),
            is_named and self.are_small,
            labels.OFFER.fullmatch(text)
            and opens
            and not (clue or (is_under_heading and not row.after_gap)),
            row.style == "bold" and not self._are_bold,
            re.match(r"[-=~*[]+ ?[A-Z]|-", text) and not clue,
        ]
        return sum(map(bool, signs)) + 2 * (any(strong) and not is_small)

    def _gives_themes(self, at: int, is_under_heading: bool) -> bool:
        """As a grid's first row may, or "Week 2: ough, augh" above the words of that week."""
        row, entries = self._rows[at], self._read[at].entries
        if row.mark == "::":
            below = self._rows[at + 1 : at + 3]
            is_above_words = sum(each.text.islower() and not each.mark for each in below) == 2
            return len(entries) < 5 and is_above_words and labels.names_a_section(row.text)
        are_phrases = (
            share(word_count(each.text) > 1 or each.text[0] == "-" for each in entries) > 0.6
        )
        is_labelled = row.text[0].isupper() and labels.REMARK.fullmatch(row.filled[0])
        are_titled = self.are_small and not any(each.text[0].islower() for each in entries)
        are_themes = are_titled or (self.are_single and are_phrases)
        return bool(is_labelled and self.are_small) or (are_themes and (is_under_heading or not at))

    def _ends_a_block(self, at: int) -> bool:
        if at + 1 == len(self._rows):
            return at > 0
        is_apart = self._rows[at + 1].after_gap and not self._is_spaced
        return is_apart or not self._read[at + 1].entries

    def _capitals_that_divide(self, read: Sequence[ReadRow]) -> set[int]:
        """The rows with capitals, if they are alike and each has words below it."""
        places = [at for at, row in enumerate(read) if not row.entries[0].text[0].islower()]
        rows = [self._rows[read[at].number - 1] for at in places]
        are_alike = all(
            row.text.lower() in labels.DAYS or row.text.isupper() or row.after_gap
            for row in rows[1:]
        )
        have_words = all(b - a > 2 for a, b in pairwise([*places, len(read)]))
        is_divided = are_alike and have_words and len(places) > 1 and places[0] == 0
        return {read[at].number - 1 for at in places} if is_divided else set()


def _style_of(bullet: str) -> str:
    return re.sub(r"\d+", "1", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", bullet.strip())))
