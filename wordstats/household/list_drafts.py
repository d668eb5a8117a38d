"""A list as its owner checks it: rows of words and clues, and what was left out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.notices import Notice
from wordstats.common.text import is_printable, shown
from wordstats.lexicon.entry_filter import SPELLING_LIST, EntryFilter, SkippedEntry, SpellingFilter
from wordstats.lexicon.parsed_list import (
    account_of,
    filter_entries,
    read_words_bounded,
    word_list_of,
)
from wordstats.lexicon.reading.finding.lines import MAX_CELL, tidy
from wordstats.lexicon.reading.word_file import Choices, Entry, UnclearError, WordFile
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.languages import LANGUAGES, alphabet_of, clean_language

if TYPE_CHECKING:
    from wordstats.lexicon.dictionary import Dictionary

MAX_TO_CORRECT = SPELLING_LIST
EVERY_COLUMN = 0
_SHOWN_OF_A_LONG_LIST = 50
_NO_WORDS = "The list has no words. Give one on each line."


class Upload(NamedTuple):
    content: bytes
    file_name: str | None  # None for pasted text.

    @property
    def name(self) -> str:
        return shown(self.file_name or "The text")


class Row(NamedTuple):
    word: str
    clue: str


class Contents(NamedTuple):
    entries: list[Row]  # Only the first few, unless `can_correct`.
    total: int
    can_correct: bool


class Draft(NamedTuple):
    word_list: WordList
    contents: Contents
    left_out: list[SkippedEntry]  # Only the first few, of very many.
    left_out_count: int
    columns: list[tuple[int, str]]  # Each number, with a sample; none unless there is a choice.
    column: int | None
    language: str | None
    notes: list[Notice]


def contents_of(words: "Dictionary") -> Contents:
    """Whoever is not shown all of it cannot correct it, since saving would drop the rest."""
    # The child process that reads a list imports this module, and has no need of the database.
    from wordstats.household.word_lists import own_list_of

    word_list = own_list_of(words)
    whole = _contents(word_list.in_order(), word_list)
    rows = [
        Row(word, clue if words.may_show_all(clue) else "")
        for word, clue in whole.entries
        if words.may_show_all(word)
    ]
    total = whole.total - len(whole.entries) + len(rows)
    return Contents(rows, total, whole.can_correct and rows == whole.entries)


def draft_of(upload: Upload, language: str | None, column: int | None) -> Draft:
    """With no `language` one may be suggested; an empty one is none."""
    work = partial(_draft_of, upload, language, column)
    return read_words_bounded(work, len(upload.content), upload.name)


def _draft_of(upload: Upload, language: str | None, column: int | None) -> Draft:
    choices = Choices(language=clean_language(language or None))
    if column is not None:
        choices = replace(choices, column=column or None, layout="auto" if column else "cells")
    file, entry_filter, doubts = _read(upload, choices, may_guess=language is None)
    parsed = account_of(file, entry_filter)
    language = entry_filter.alphabet.language
    notes = [*doubts, *file.notes]
    if language and not choices.language:
        notes.append(
            Notice(f"It looks like {LANGUAGES[language].name}. If not, change the language.")
        )
    columns = [*file.columns, (EVERY_COLUMN, "All of them")] if len(file.columns) > 1 else []
    return Draft(
        parsed.word_list,
        _contents(entry_filter.as_listed(), parsed.word_list),
        list(islice(chain(*entry_filter.set_aside.values()), MAX_TO_CORRECT)),
        parsed.left_out_count,
        columns,
        file.column or EVERY_COLUMN,
        language,
        notes,
    )


def list_from(rows: Sequence[Row], language: str | None) -> WordList:
    """Rows that someone has checked are all taken, or none."""
    size = sum(len(word) + len(clue) for word, clue in rows)
    return read_words_bounded(partial(_list_from, rows, language), size, "The list")


def _list_from(rows: Sequence[Row], language: str | None) -> WordList:
    alphabet = alphabet_of(clean_language(language or None))
    faults = [SkippedEntry(*row, why) for row in rows if (why := _fault_in(row))]
    entries = [
        Entry(tidy(word), None, " ".join(clue.split())) for word, clue in rows if word.strip()
    ]
    entry_filter = SpellingFilter(entries, alphabet, as_typed=True)
    if faults := [*faults, *chain(*entry_filter.set_aside.values())]:
        named = [f"'{shown(word or clue, 30)}' ({why})" for word, clue, why in faults[:3]]
        raise InputError(f"Nothing was saved. Correct or take out: {'; '.join(named)}.")
    if not entries:
        raise InputError(_NO_WORDS)
    return word_list_of(entry_filter)


def _fault_in(row: Row) -> str | None:
    clue = " ".join(row.clue.split())
    if not row.word.strip():
        return "a clue with no word"
    if len(clue) > MAX_CELL or not is_printable(clue):
        return f"its clue must be plain text, of up to {MAX_CELL:,} characters"
    return None


def _contents(items: Iterable[Item], word_list: WordList) -> Contents:
    rows = [Row(item.shown, item.definition) for item in islice(items, MAX_TO_CORRECT + 1)]
    if len(rows) <= MAX_TO_CORRECT:
        return Contents(rows, len(rows), can_correct=True)
    total = word_list.lines().count(b"\n")
    return Contents(rows[:_SHOWN_OF_A_LONG_LIST], total, can_correct=False)


def _read(
    upload: Upload, choices: Choices, *, may_guess: bool
) -> tuple[WordFile, EntryFilter, list[Notice]]:
    """What is unclear is read in the likeliest way, as it can be put right in the preview."""
    doubts: list[Notice] = []
    while True:
        file = WordFile(upload.content, upload.name, choices)
        try:
            return file, filter_entries(file, adopt_language=may_guess), doubts
        except UnclearError as unclear:
            doubts.append(Notice(f"{unclear.notice.text} Check the words below."))
            choices = choices.taking(unclear.readings[0])
