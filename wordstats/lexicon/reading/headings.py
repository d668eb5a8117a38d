"""Telling a list's titles, headings and instructions from its entries."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise

from wordstats.lexicon import english
from wordstats.lexicon.reading import labels
from wordstats.lexicon.reading.account import Entry, ReadRow
from wordstats.lexicon.reading.cells import TABLE_MARKS, Row, share
from wordstats.lexicon.reading.notations import word_count
from wordstats.lexicon.reading.row_reader import HEADING

REMARK = "an instruction or remark"
DOUBTFUL = 2  # Signs of a heading. With fewer a row is an entry, and with more it is a heading.
_RARE = 0.3
_HARMLESS = {"capital", "name", "phrase", "plural"}  # An entry such as "Ice Cream" may have these.
_PLURAL = re.compile(r"\w\w[^\Waiosuy]s$")


def plainly_no_entry(row: Row) -> str:
    """What a row is, if that shows without looking at the others."""
    text, first = row.text, [*row.filled, ""][0]
    if row.style == "heading" or labels.LETTERHEAD.fullmatch(f"{row.bullet}{text}"):
        return HEADING
    if row.mark in ("::", "  ") or (row.mark in TABLE_MARKS and row.filled[1:]):
        return ""
    if labels.NUMBERED_PART.match(text) or labels.GREETING.fullmatch(text) or text.endswith(":"):
        return HEADING
    is_sentence = row.mark != ":" and text[0].isupper() and text[-1] in ".!?"
    longest_phrase = 2 if text.endswith(".") else 3
    return REMARK if is_sentence and word_count(first) > longest_phrase else ""


class Headings:
    """A heading stands where headings do, and has traits that few of the entries have."""

    def __init__(self, rows: Sequence[Row], read: Sequence[ReadRow]) -> None:
        self._rows = rows
        self._entries = {at: row.entries for at, row in enumerate(read) if row.entries}
        self._traits = {at: _traits_of(rows[at], each) for at, each in self._entries.items()}
        are_spaced = share(rows[at].after_gap for at in list(self._entries)[1:]) > 0.8
        self._gaps = {at for at, row in enumerate(rows) if row.after_gap and not are_spaced}
        # The first row of a block may be its heading, so the others show what is usual.
        self._inner = {at for at in self._entries if at - 1 in self._entries} - self._gaps
        sizes = {at: len(entries) for at, entries in self._entries.items()}
        self._usual = Counter(
            {at: n for at, n in sizes.items() if at in self._inner or n > 2} or sizes
        )
        self._counts = Counter(trait for at in self._usual.elements() for trait in self._traits[at])
        self._total = self._usual.total()
        self._is_numbered = share(rows[at].bullet for at in Counter(sizes).elements()) > 0.5
        self._leads = Counter(row.cells[0] for row in rows if row.mark == ":")

    def weight(self, at: int, *, is_under_heading: bool) -> int:
        """How many signs of a heading a row has."""
        row, traits, (entry, *more) = self._rows[at], self._traits[at], self._entries[at]
        opens, length = is_under_heading or at in self._gaps, word_count(entry.text)
        is_last = at + 1 == len(self._rows)
        is_alone = opens and at + 1 not in self._inner and not more
        odd = self._odd_traits(at, may_be_plural=length > 1 or (opens and "capital" in traits))
        is_worded = _is_worded(row, entry.text)
        if self._leads[entry.text] > 1 and labels.kind_of(entry.text) == "example":
            return DOUBTFUL + 1  # Each word has its "Example: ...".
        if self._is_numbered and row.mark == ":" and not row.bullet and "capital" in traits:
            return DOUBTFUL + is_worded
        if row.bullet and _bullet_of(row) not in odd:  # It is numbered as the entries are.
            return DOUBTFUL * ((is_worded and length > 1) or ("capital" in odd and length > 2))
        if row.mark == "::" and at - 1 in self._entries:
            return 0  # As in "Bonus words: Easter, April".
        is_a_day = f"clue after {row.mark}" in odd and row.cells[0].lower() in labels.DAYS
        if is_a_day or row.bullet.strip().isdecimal():
            return DOUBTFUL + (length > 2)  # As in "Friday: test" and "2 term".
        if ("capital" not in traits or "name" in odd) and length == 1 and not is_worded:
            is_apart = not at and 1 in self._gaps
            is_set_apart = is_alone and ("name" in odd or (is_apart and "a word alone" in traits))
            return DOUBTFUL * (is_set_apart or self._announces(at))
        if entry.detail and f"clue after {row.mark}" not in odd:  # It has a clue, as they do.
            is_unlike = bool(odd - {"phrase", "plural"}) or is_alone
            if is_last and (row.cells[0] in labels.EXTRAS or {"capital", "exclaims"} <= odd):
                return DOUBTFUL
            return opens * (1 + is_worded + is_unlike)
        signs = len(odd - {"name"}) + ("bold" in odd) + opens + is_alone + (is_last and length > 1)
        if is_worded:
            return signs + 1 + ("capital" in odd or row.text in labels.EXTRAS)
        may_be_entry = odd <= _HARMLESS and length < 3 and signs < 4
        return min(signs, DOUBTFUL) if "capital" not in traits or may_be_entry else signs

    def _odd_traits(self, at: int, *, may_be_plural: bool) -> set[str]:
        fewest = self._usual[at] + _RARE * (self._total - self._usual[at])
        odd = {trait for trait in self._traits[at] if self._counts[trait] < fewest}
        text = self._entries[at][0].text
        if len(text) < 5:  # Such as "TV".
            odd.discard("all capitals")
        if "capital" in odd and self._is_name(text):
            odd ^= {"capital", "name"}
        return odd if may_be_plural else odd - {"plural"}

    def _announces(self, at: int) -> bool:
        """As "Week 2: ough, augh" does, or "igh" above "night", or each day above its words."""
        row, below = self._rows[at], self._rows[at + 1 : at + 3]
        if at + 1 not in self._entries:
            return False
        if row.mark == "::":
            is_top = at == min(self._entries) or labels.names_a_section(row.text)
            return is_top and below[0].mark != "::" and len(self._entries[at]) < 4
        if row.text.lower() in labels.DAYS:
            days = [day for day in self._entries if self._rows[day].text.lower() in labels.DAYS]
            have_words = all(b - a > 2 for a, b in pairwise([*days, len(self._rows)]))
            return have_words and len(days) > 1
        is_in_each = all(row.text in each.text for each in below)
        is_sound = is_in_each and at not in self._inner and not english.is_usual(row.text)
        return is_sound and all(english.is_usual(each.text) for each in below)

    def _is_name(self, text: str) -> bool:
        """Whether it always has a capital, as "Christmas" and "New York" do among English words."""
        *first, last = text.lower().split()
        if text == "I" or text.lower() in labels.DAYS | labels.MONTHS:
            return True
        if first[1:] or not (text.istitle() and last.isalpha()) or english.is_usual(last):
            return False
        others = [self._entries[at][0].text for at in islice(self._entries, 20)]
        return share(english.is_usual(each) for each in others if each.islower()) > 0.5


def _traits_of(row: Row, entries: Sequence[Entry]) -> set[str]:
    text, clue = entries[0].text, entries[0].detail
    has_capital = not any(each.text.lstrip("(")[:1].islower() for each in entries)
    # Two words in small letters, such as "ice cream", are no sign of anything.
    is_phrase = share(word_count(each.text) > 2 - has_capital for each in entries) >= 0.5
    traits = {
        "capital": has_capital,
        "all capitals": text.isupper(),
        "phrase": is_phrase,
        "plural": _PLURAL.search(text),
        "bold": row.style == "bold",
        "punctuation": not clue and re.search(r"^[-=~\[]|[.!?]$", text),
        "exclaims": clue.endswith("!"),
        "several words": entries[1:],
        "a word alone": not (clue or entries[1:]),
        f"clue after {row.mark}": clue,
        "capital in its clue": clue[:1].isupper(),
        _bullet_of(row): True,
    }
    return {trait for trait, is_had in traits.items() if is_had}


def _bullet_of(row: Row) -> str:
    return "bullet " + re.sub(r"\d+", "1", re.sub("[a-z]+", "a", row.bullet.strip()))


def _is_worded(row: Row, text: str) -> bool:
    """Whether it has the words of a title, label or remark."""
    if text.isalpha() and text.islower():
        return row.text in ("word", "words", "spellings", "vocabulary", "thanks")
    if row.filled[1:] and not row.text.islower() and labels.REMARK.fullmatch(row.filled[0]):
        return True
    is_title = " " in text and labels.TITLE_WORD.search(text)
    is_label = labels.kind_of(text) in ("word", "group", "language", "count")
    return bool(is_title or is_label) and text.lower() not in labels.DAYS
