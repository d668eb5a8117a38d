"""A list as its owner checks and corrects it, whether it is new or stored."""

import heapq
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from wordstats.common.errors import InputError, MoveError
from wordstats.common.notices import Notice
from wordstats.common.text import shown
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.entry_filter import SPELLING_LIST
from wordstats.lexicon.parsed_list import likely_slips, list_of
from wordstats.lexicon.reading.account import Entry, LeftOut, Reading, ReadRow, Role
from wordstats.lexicon.word_list import MAX_IN_ORDER, Item, WordList

Corrections = Mapping[int, Sequence[Entry]]  # By the number of a row, all that it is to give.


class Row(NamedTuple):
    word: str
    clue: str


class Contents(NamedTuple):
    entries: list[Row]  # Of a long list, only the first.
    total: int
    can_correct: bool  # Whether `entries` is all of it, so that they can be saved in its place.


class GrownUpEntry(NamedTuple):
    """One that has words which a child is not shown elsewhere."""

    word: str
    in_clue: list[str]  # Those words, if they are only in its clue.
    row: ReadRow


def contents_of(words: Dictionary) -> Contents:
    word_list = own_list_of(words)
    first = [Row(i.shown, i.definition) for i in islice(word_list.in_order(), SPELLING_LIST)]
    rows = [
        Row(word, clue if words.may_show_all(clue) else "")
        for word, clue in first
        if words.may_show_all(word)
    ]
    count = entry_count(word_list)
    return Contents(rows, count - len(first) + len(rows), count == len(first) and rows == first)


def grown_up_entries(words: Dictionary, rows: Iterable[ReadRow]) -> list[GrownUpEntry]:
    grown_up = set(words.grown_up_words())

    def found_in(text: str) -> list[str]:
        return [w for w in re.findall(r"[^\W\d_]+", text) if words.alphabet.fold(w) in grown_up]

    return [
        GrownUpEntry(entry.text, [] if found_in(entry.text) else found_in(entry.detail), row)
        for row in rows
        for entry in row.entries
        if found_in(f"{entry.text} {entry.detail}")
    ]


def faults_in(reading: Reading, corrections: Corrections) -> dict[int, str]:
    """By row, why a correction cannot be stored. What someone has typed is never just left out."""
    faults = {
        row.number: row.left_out[0]
        for row in reading.rows
        if row.left_out and corrections.get(row.number)
    }
    for number, entries in corrections.items():
        for entry in entries:
            if entry.detail.strip() and not entry.text.strip():
                faults[number] = LeftOut(entry.detail, "a clue with no word")
    return {
        number: f"Correct or take out '{shown(text, 30)}' ({why})."
        for number, (text, why) in faults.items()
    }


def has_accents(word_list: WordList) -> bool:
    written = "".join(item.written for item in islice(word_list.items(), MAX_IN_ORDER))
    return any(map(unicodedata.combining, unicodedata.normalize("NFD", written)))


def reading_of(word_list: WordList, corrections: Corrections, window: Collection[int]) -> Reading:
    """A stored list as if it were a file, with a row for each entry."""
    rows = [
        ReadRow(number, (), [_entry(item)])
        for number, item in enumerate(word_list.in_order(), 1)
        if number in window and number not in corrections
    ]
    rows += [ReadRow(number, (), entries) for number, entries in corrections.items()]
    rows.sort(key=lambda row: row.number)
    return Reading(roles=[Role.WORD], rows=rows, row_count=entry_count(word_list))


def notes_on(word_list: WordList) -> list[Notice]:
    first = islice(word_list.in_order(), SPELLING_LIST + 1)
    return likely_slips([item.shown for item in first], word_list.language)


def check_version(word_list: WordList, digest: str | None) -> None:
    """Rows are corrected by their numbers, which mean nothing in another version of the list."""
    if digest not in (None, word_list.digest):
        raise MoveError("This list has been changed since you opened it. Open it again.")


def corrected(word_list: WordList, corrections: Corrections, language: str | None) -> WordList:
    """All the corrections are taken, or none."""
    if not corrections and language == word_list.language:
        return word_list
    if entry_count(word_list) <= SPELLING_LIST:
        rows = {number: [_entry(item)] for number, item in enumerate(word_list.in_order(), 1)}
        return list_of(_in_turn({**rows, **corrections}), language)
    if language != word_list.language:
        raise InputError("A list this long keeps its language. Add its file again to change that.")
    return _long_list_corrected(word_list, corrections)


def _long_list_corrected(word_list: WordList, corrections: Corrections) -> WordList:
    """Only the corrected rows are read again, so every other word stays as common as it was."""
    entries = _in_turn(corrections)
    new = list(list_of(entries, word_list.language).in_order()) if entries else []
    new_words = {item.word for item in new}

    def kept() -> Iterator[tuple[int, Item]]:
        for number, item in enumerate(word_list.in_order(), 1):
            if number not in corrections:
                yield number, item

    count = len(new)
    for _, item in kept():
        count += 1
        if item.word in new_words:
            raise InputError(f"'{shown(item.written)}' is in the list already. Take one out.")
    if not count:
        raise InputError("The list has no words. Put one back, or remove the list.")
    if entry_count(word_list) > MAX_IN_ORDER:
        merged = heapq.merge((item for _, item in kept()), sorted(new))
        return WordList.of(merged, word_list.alphabet)
    numbers = [number for number in sorted(corrections) for _ in corrections[number]]
    # An entry such as "quiet(ly)" gives two items, so there may be more of those.
    placed = zip(chain(numbers, repeat(max(corrections))), new, strict=False)
    items = [item for _, item in sorted([*kept(), *placed], key=lambda pair: pair[0])]
    return WordList.of(sorted(items) if count > MAX_IN_ORDER else items, word_list.alphabet)


def _in_turn(rows: Corrections) -> list[Entry]:
    return [entry for number in sorted(rows) for entry in rows[number]]


def _entry(item: Item) -> Entry:
    return Entry(item.shown, item.definition)


def entry_count(word_list: WordList) -> int:
    return word_list.lines().count(b"\n")
