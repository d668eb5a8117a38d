"""A list as its owner checks it: rows of words and clues, and what was left out."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordstats.errors import InputError
from wordstats.lexicon.intake import Why, take_in
from wordstats.lexicon.likely_language import likely_language
from wordstats.lexicon.reading.word_file import WordFile
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.guessing import clean_secret
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.languages import LANGUAGES, alphabet_of, clean_language
from wordstats.text import is_printable, shown

MAX_TO_CORRECT = 500
MAX_CLUE_LENGTH = 300
_SHOWN_OF_A_LONG_LIST = 50
_NO_WORDS = "The list has no words. Give one on each line."


class Upload(NamedTuple):
    content: bytes
    file_name: str | None  # None for pasted text.


class Row(NamedTuple):
    word: str
    clue: str


class SetAside(NamedTuple):
    word: str
    clue: str
    why: str


class Contents(NamedTuple):
    entries: list[Row]  # Only the first few, unless `can_correct`.
    total: int
    can_correct: bool


class Draft(NamedTuple):
    word_list: WordList
    contents: Contents
    left_out: list[SetAside]  # Only the first few, of very many.
    left_out_count: int
    columns: list[tuple[int, str]]  # Each number, with a sample; none unless there is a choice.
    column: int | None
    language: str | None
    notes: list[str]


def contents_of(word_list: WordList) -> Contents:
    return _contents(
        [Row(item.shown, item.definition) for item in _first_items(word_list)], word_list
    )


def draft_of(upload: Upload, language: str | None, column: int | None) -> Draft:
    """With no `language` one may be suggested; an empty one is none."""
    file, rows = _read(upload)
    columns = _columns(rows)
    if column not in (None, 1, *dict(columns)):
        raise InputError(f"There is no column {column}. Choose another.")
    if column == 2:
        rows = [Row(row.clue, row.word) for row in rows]
    likely = likely_language(row.word for row in rows) if language is None else None
    language = likely or clean_language(language or None)
    alphabet = alphabet_of(language)
    kept, left_out = _sifted(rows, alphabet)
    if not kept:
        raise InputError(_NO_WORDS)
    if len(kept) > MAX_TO_CORRECT and column != 2:
        word_list = take_in(file, language).word_list
    else:
        word_list = WordList.of(sorted(kept), alphabet)
    contents = _contents([Row(item.shown, item.definition) for item in kept], word_list)
    notes = [told for note in file.notes if (told := _for_a_page(note))]
    if likely:
        notes.append(f"It looks like {LANGUAGES[likely].name}. If not, change the language.")
    few = left_out[:MAX_TO_CORRECT]
    return Draft(word_list, contents, few, len(left_out), columns, column or 1, language, notes)


def list_from(rows: Sequence[Row], language: str | None) -> WordList:
    """Rows that someone has checked are all taken, or none."""
    alphabet = alphabet_of(clean_language(language or None))
    kept, left_out = _sifted(rows, alphabet)
    if left_out:
        faults = [f"'{shown(word or clue, 30)}' ({why})" for word, clue, why in left_out[:3]]
        raise InputError(f"Nothing was saved. Correct or take out: {'; '.join(faults)}.")
    if not kept:
        raise InputError(_NO_WORDS)
    return WordList.of(sorted(kept), alphabet)


def _first_items(word_list: WordList) -> Iterable[Item]:
    return islice(word_list.items(), MAX_TO_CORRECT + 1)


def _contents(rows: list[Row], word_list: WordList) -> Contents:
    if len(rows) <= MAX_TO_CORRECT:
        return Contents(rows, len(rows), can_correct=True)
    total = word_list.lines().count(b"\n")
    return Contents(rows[:_SHOWN_OF_A_LONG_LIST], total, can_correct=False)


def _read(upload: Upload) -> tuple[WordFile, list[Row]]:
    name = shown(upload.file_name or "The text")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(upload.content)
        try:
            try:
                return _rows_in(WordFile(path))
            except InputError:  # Whatever is unclear can be put right in the preview.
                return _rows_in(WordFile(path, layout="columns", header=False))
        except InputError as error:
            raise InputError(_for_a_page(str(error).replace(str(path), name))) from None


def _rows_in(file: WordFile) -> tuple[WordFile, list[Row]]:
    return file, [Row(entry.text, entry.definition or "") for entry in file.entries()]


def _for_a_page(message: str) -> str:
    return " ".join(part for part in re.split(r"(?<=\.) ", message) if "--" not in part)


def _columns(rows: list[Row]) -> list[tuple[int, str]]:
    if not rows or not all(0 < len(row.clue.split()) <= 3 for row in rows):
        return []
    samples = zip(*rows[:3], strict=True)
    return [(number, shown(", ".join(cells))) for number, cells in enumerate(samples, 1)]


def _sifted(rows: Iterable[Row], alphabet: Alphabet) -> tuple[list[Item], list[SetAside]]:
    kept: dict[str, Item] = {}
    left_out = []
    for row in rows:
        item = _item(row, alphabet)
        if isinstance(item, str):
            left_out.append(SetAside(*row, item))
        elif kept.setdefault(item.word, item) is not item:
            left_out.append(SetAside(*row, Why.REPEATED))
    return list(kept.values()), left_out


def _item(row: Row, alphabet: Alphabet) -> Item | str:
    """Or why it cannot be one."""
    written, clue = (" ".join(text.split()) for text in row)
    if not written:
        return "a clue with no word"
    if len(clue) > MAX_CLUE_LENGTH or not is_printable(clue):
        return f"its clue must be plain text, of up to {MAX_CLUE_LENGTH} characters"
    word = alphabet.fold(written)
    if len(word) > MAX_WORD_LENGTH:
        return Why.TOO_LONG
    if not alphabet.is_playable(word):
        try:
            word = alphabet.fold(clean_secret(written, alphabet))
        except InputError:
            return Why.OTHER_SCRIPT if written.isalpha() else Why.NOT_LETTERS
    return Item(word, True, "" if written == word else written, clue)
