"""Telling a list's titles, headings and instructions from its entries."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from wordstats.lexicon.reading.account import ReadRow
from wordstats.lexicon.reading.cells import Row, share
from wordstats.lexicon.reading.labels import (
    DAYS,
    MONTHS,
    NUMBERED_PART,
    OFFER,
    REMARK,
    TITLE_WORD,
    is_letterhead,
    kind_of,
    names_words,
)
from wordstats.lexicon.reading.notations import is_run, word_count
from wordstats.lexicon.reading.splitting import items_in

HEADING, REMARKED = "a title or heading", "an instruction or remark"
DOUBTFUL, CERTAIN = 2, 3  # How many signs of a heading a row has.

_DECORATED = re.compile(r"[-=~]{2,} ?\w.*[-=~]{2}|\*{2,} ?[A-Z][^*]*\*{2,}:?|\[[A-Z][\w ]*\]")


def leads_into_words(row: Row) -> bool:
    """As "Week 1: cat, dog, pig" and "Challenge word: rhythm" do."""
    if row.mark != ":" or REMARK.fullmatch(row.cells[0]):
        return False
    lead, items = row.cells[0], items_in(row.cells[1])
    if is_run(items):
        return names_words(lead) or not lead[0].islower()
    is_offer = OFFER.fullmatch(lead) and not TITLE_WORD.fullmatch(lead) and lead[0].isupper()
    parts = re.split(" and | & ", row.cells[1]) if len(items) == 1 else items
    return bool(is_offer) and share(word_count(part) == 1 for part in parts) > 0.6


def why_no_entry(row: Row) -> str:
    """What a row is, if that is plain without looking at the others."""
    text = row.text
    if not row.filled or (row.mark == " " and len(row.cells[-1]) > 2):
        return ""
    if row.style == "heading" or is_letterhead(text) or is_letterhead(f"{row.bullet}{text}"):
        return HEADING
    if leads_into_words(row):
        return ""
    is_line = len(row.filled) == 1 or row.mark not in ("\t", ",", ";")
    if is_line and (NUMBERED_PART.match(text) or _DECORATED.fullmatch(text)):
        return HEADING
    if is_line and text.endswith(":") and (" " in text or not row.bullet):
        return HEADING
    first = row.filled[0] if row.filled else ""
    is_sentence = text[0].isupper() and (text[-1] in ".!?" or len(first.split()) > 6)
    is_typed = len(row.filled) == 1 or row.mark == ", "
    words = max(map(word_count, row.cells if is_typed else [first]))
    is_long = words > 3 and not is_run(row.cells) and (is_typed or row.mark == ":")
    return REMARKED if is_sentence and is_long else ""


def _style_of(bullet: str) -> str:
    return re.sub(r"\d+", "1", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", bullet.strip())))


class Usual:
    """What most entries of a list are like. A heading is unlike them in several ways."""

    def __init__(self, rows: Sequence[Row], read: Sequence[ReadRow]) -> None:
        self._rows, self._read = rows, read
        pairs = [(row, each) for row, each in zip(rows, read, strict=True) if each.entries]
        usual = [pair for pair in pairs if not TITLE_WORD.search(pair[1].entries[0].text)] or pairs
        entries = [(row, each, entry) for row, each in usual for entry in each.entries]
        entries = entries[len(entries) > 2 :]
        self.are_small = share(entry.text[0].islower() for *_, entry in entries) > 0.5
        self.are_single = share(word_count(entry.text) == 1 for *_, entry in entries) > 0.6
        self._have_clues = share(entry.detail for *_, entry in entries) > 0.6
        self._lack_clues = share(entry.detail for *_, entry in entries) < 0.3
        self._are_runs = share(each.entries[1:] for _, each, _ in entries) > 0.6
        self._are_bold = share(row.style for row, *_ in entries) > 0.5
        bullets = Counter(_style_of(row.bullet) for row, *_ in entries)
        self._bullet = max(bullets, key=bullets.__getitem__, default="")
        self._is_spaced = share(row.after_gap for row, _ in pairs[1:]) > 0.8 and not self._are_runs
        self._dividers = self._capitals_that_divide([each for _, each in pairs])

    def signs_of_heading(self, at: int, *, is_under_heading: bool) -> int:
        row, entries = self._rows[at], self._read[at].entries
        text, clue = entries[0].text, entries[0].detail
        is_small, is_phrase = text[0].islower(), word_count(text) > 1
        if entries[1:]:  # A row of a grid may give each column's theme or date.
            are_phrases = share(word_count(entry.text) > 1 for entry in entries) > 0.6
            is_labelled = row.mark != ":" and REMARK.fullmatch(text) and not is_small
            is_theme = self.are_single and are_phrases and (is_under_heading or not at)
            return CERTAIN * bool(is_theme or (is_labelled and self.are_small))
        if row.bullet and _style_of(row.bullet) == self._bullet:
            return 0
        if text.lower() in DAYS | MONTHS and at + 1 not in self._dividers:
            return 0
        is_offered = is_under_heading and at and OFFER.fullmatch(self._rows[at - 1].text.strip(":"))
        is_plain_word = not is_phrase and (is_small or bool(is_offered))
        opens = not at or is_under_heading or (row.after_gap and not self._is_spaced)
        is_named = TITLE_WORD.search(text) or NUMBERED_PART.search(text) or text[-1] == ":"
        is_named = (is_phrase and is_named) or OFFER.fullmatch(text) or text.startswith("-")
        signs = [
            self.are_small and not is_small,
            self.are_small and text.isupper() and len(text) > 4,
            self.are_single and is_phrase,
            self._bullet and not is_plain_word,
            self._bullet and self._is_followed_by_a_first(at),
            (self._have_clues and not clue) or self._are_runs,
            self._lack_clues and clue and not is_small,
            row.style == "bold" and not self._are_bold,
            not clue and text[-1] in ".!?" and (is_phrase or self._have_clues),
            opens and not (is_small or is_plain_word),
            opens and not is_small and self._ends_a_block(at),
            not at and not is_small and kind_of(text) in ("word", "language"),
            row.bullet.startswith("*") and is_phrase,
            is_named and not is_plain_word,
        ]
        is_remark = clue and REMARK.fullmatch(text) and row.mark == ":"
        strong = [not is_small and (is_named or is_remark), at + 1 in self._dividers]
        return sum(map(bool, signs + strong)) + bool(is_remark and not is_small)

    def _is_followed_by_a_first(self, at: int) -> bool:
        return any(re.match(r"\(?[1ai]\b", row.bullet) for row in self._rows[at + 1 : at + 2])

    def _ends_a_block(self, at: int) -> bool:
        if at + 1 == len(self._rows):
            return at > 0
        is_apart = self._rows[at + 1].after_gap and not self._is_spaced
        return is_apart or not self._read[at + 1].entries

    def _capitals_that_divide(self, read: Sequence[ReadRow]) -> set[int]:
        """The numbers of the rows with capitals, if each is like the rest and has words below."""
        places = [at for at, row in enumerate(read) if not row.entries[0].text[0].islower()]
        texts = [read[at].entries[0].text for at in places]
        are_alike = (
            all(text.lower() in DAYS for text in texts)
            or all(map(str.isupper, texts))
            or all(self._rows[read[at].number - 1].after_gap for at in places[1:])
        )
        have_words = all(b - a > 2 for a, b in pairwise([*places, len(read)]))
        is_divided = are_alike and have_words and len(places) > 1 and places[0] == 0
        return {read[at].number for at in places} if is_divided else set()
