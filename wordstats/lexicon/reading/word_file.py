"""A player's own word list, in whatever form it was typed or saved."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from wordstats.errors import InputError
from wordstats.lexicon.reading.finding.heading import UnclearError, find_heading, role_of
from wordstats.lexicon.reading.finding.layout import MEANINGS, choose_reader, is_hunspell
from wordstats.lexicon.reading.finding.lines import (
    Entry,
    Line,
    blocks,
    filled_lines,
    share,
    without_comments,
    word_in,
)
from wordstats.lexicon.reading.finding.readers import (
    CellsReader,
    ColumnsReader,
    HunspellReader,
    Reader,
)
from wordstats.lexicon.reading.text_file import EncodingError, read_decoded
from wordstats.text import listed, shown

__all__ = ["LAYOUTS", "MAX_BYTES", "MAX_WORDS", "Entry", "WordFile"]

MAX_BYTES = 100_000_000
MAX_WORDS = 5_000_000
LAYOUTS: tuple[str, ...] = ("auto", *MEANINGS, "hunspell")

_ADD = "wordstats words add FILE --name NAME"
_SAMPLE_LINES = 300
_SAMPLE_CHARACTERS = 20_000  # About this much, spread over the file, is kept to base notes on.
_MAX_HEADING_LINES = 10
_MARKUP = re.compile(r"\s*+(?:[\[{]\s*+[\"\[{]|<[?!a-zA-Z])")


class WordFile:
    def __init__(
        self,
        path: str | Path,
        *,
        layout: str = "auto",
        header: bool | None = None,
        encoding: str | None = None,
    ) -> None:
        if layout not in LAYOUTS:
            raise InputError(f"The layout must be {listed(LAYOUTS, 'or')}, not '{shown(layout)}'.")
        self.name = shown(path, 200)
        self.notes: list[str] = []
        self._layout, self._header = layout, header
        try:
            self.text, self._encoding_is_guess = read_decoded(path, MAX_BYTES, encoding)
        except EncodingError as error:
            raise InputError(
                f"{error} Or name its encoding, such as cp1250, cp1251 or mac-roman: "
                f"{_ADD} --encoding ENCODING"
            ) from None
        self._refuse_if_plainly_too_long(self.text, "\n")

    def entries(self, progress: Callable[[float], None] | None = None) -> Iterator[Entry]:
        """Each entry as it was written. `progress` hears what fraction has been read."""
        self.notes.clear()
        text = without_comments(self.text)
        reader, done = self._plan(text)
        if isinstance(reader, CellsReader):
            self._refuse_if_plainly_too_long(text, reader.boundary)
        total = times = 0
        sample: list[Entry] = []
        for block in blocks(text, done, reader.boundary):
            entries = reader.read(block)
            done += len(block)
            if isinstance(reader, ColumnsReader):
                times += sum(entry.times or 0 for entry in entries)
                if entries and _is_sum_row(entries[-1], times):
                    self.notes.append(f"Skipped '{entries.pop().text}', the sum of the counts.")
            total += len(entries)
            self._check_length(total)
            sample += entries[:: len(text) // _SAMPLE_CHARACTERS + 1]
            yield from entries
            if progress:
                progress(done / len(text))
        self.notes += _notes_on_reading(reader, sample)
        if self._encoding_is_guess:
            accented = next((entry.text for entry in sample if not entry.text.isascii()), None)
            example = f", which gives '{shown(accented)}'" if accented else ""
            self.notes.append(
                f"It was read as Windows-1252{example}. If the accents are wrong, use --encoding."
            )

    def _plan(self, text: str) -> tuple[Reader, int]:
        """How to read the entries, and where in `text` they start."""
        if self._layout == "auto" and _MARKUP.match(text):
            raise InputError(
                f"{self.name} looks like JSON, XML or HTML. Save it as plain text, a word a line."
            )
        lines = list(islice(filled_lines(text), _SAMPLE_LINES))
        texts = [line.text for line in lines]
        if self._layout == "hunspell" or (self._layout == "auto" and is_hunspell(texts)):
            has_first_line = lines and (self._header or texts[0].strip().isdecimal())
            return HunspellReader(), lines[0].end if has_first_line else 0
        try:
            heading = find_heading(lines, self._header)
            body = texts[len(heading.lines) :] + _later_lines(text, lines)
            reader = choose_reader(self._layout, body, heading.labels)
        except UnclearError as unclear:
            choices = [f"{flag} ({meaning})" for flag, meaning in unclear.choices.items()]
            raise InputError(
                f"{self.name} {unclear.cause}. Add it with: {_ADD} {listed(choices, 'or')}."
            ) from None
        for line in heading.lines:
            self.notes.append(
                f"Skipped '{shown(' '.join(line.text.split()))}' as a title or header. "
                "--no-header keeps it."
            )
        if self._header is None and body and not heading.lines and _may_be_heading(body):
            self.notes.append(
                f"Kept the first line, '{shown(word_in(body[0]))}'. "
                "If it is a title or header, use --header."
            )
        return reader, heading.lines[-1].end if heading.lines else 0

    def _refuse_if_plainly_too_long(self, text: str, boundary: str) -> None:
        """A quick count, which spares the wait for the exact one that is made while reading."""
        if len(text) < 2 * MAX_WORDS or (boundary == "\n" and text.count("\n") <= MAX_WORDS):
            return
        total = -_MAX_HEADING_LINES
        for block in blocks(text, boundary=boundary):
            cells = block.split("\n") if boundary == "\n" else re.split(boundary, block)
            total += sum(cell.lstrip(' "')[:1].isalpha() for cell in cells)
            self._check_length(total)

    def _check_length(self, words: int) -> None:
        if words > MAX_WORDS:
            raise InputError(f"{self.name} has over {MAX_WORDS:,} words. Use a shorter list.")


def _later_lines(text: str, sampled: list[Line]) -> list[str]:
    """Lines past the sample that show punctuation which the sample lacks."""
    if len(sampled) < _SAMPLE_LINES:
        return []
    firsts = [at for mark in "\t,;:|" if (at := text.find(mark)) >= sampled[-1].end]
    if not firsts:
        return []
    start = text.rfind("\n", 0, min(firsts)) + 1
    return [line.text for line in islice(filled_lines(text[start : start + 100_000]), 20)]


def _is_sum_row(last: Entry, all_times: int) -> bool:
    if last.text.lower() not in ("total", "sum") or not last.times:
        return False
    the_rest = all_times - last.times
    return last.times == the_rest


def _may_be_heading(lines: list[str]) -> bool:
    first = word_in(lines[0])
    if " " in first:
        return len(lines) > 1 and share(" " in word_in(line) for line in lines[1:]) == 0
    return first.isalpha() and role_of(first) == "word"


def _notes_on_reading(reader: Reader, sample: list[Entry]) -> Iterator[str]:
    if isinstance(reader, HunspellReader):
        yield "This is a Hunspell file. It holds stems only: most plurals and tenses are missing."
    if isinstance(reader, CellsReader):
        yield "Lines were split into separate words. To keep each whole, use --layout lines."
    defined = next((entry for entry in sample if entry.definition), None)
    if isinstance(reader, ColumnsReader) and defined and not reader.labels:
        yield (
            f"What follows the {reader.separator.name} was read as a definition, as in "
            f"'{shown(defined.text)}': '{shown(defined.definition)}'. "
            "If those are words too, use --layout cells."
        )
    words = [entry.text for entry in sample]
    is_thorough = len(words) >= 100 or isinstance(reader, HunspellReader)
    has_common_words = any(word.islower() or word.endswith("'s") for word in words)
    if is_thorough and has_common_words and share(map(str.istitle, words)) > 0.02:
        yield (
            "This looks like a spell-checker's list, with names in it. "
            "--skip-names would leave out the capitalised words."
        )
