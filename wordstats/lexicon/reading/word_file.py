"""A player's own word list, in whatever form it was typed or saved."""

import csv
import html
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from wordstats.common.errors import InputError
from wordstats.common.files import full_path
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import counted, listed, shown, some_of
from wordstats.lexicon.reading.finding.choices import LAYOUTS, Choices, UnclearError, guess
from wordstats.lexicon.reading.finding.layout import choose_reader, columns_of
from wordstats.lexicon.reading.finding.lines import Entry, blocks, filled_lines, without_comments
from wordstats.lexicon.reading.finding.page import SAMPLE_LINES, ListPage, Part, page_of
from wordstats.lexicon.reading.finding.readers import CellsReader, ColumnsReader, Reader
from wordstats.lexicon.reading.hunspell import (
    Affixes,
    HunspellReader,
    affix_file_beside,
    is_hunspell,
)
from wordstats.lexicon.reading.text_file import EncodingError, decoded, read_bytes, unpacked

__all__ = ["LAYOUTS", "MAX_BYTES", "MAX_WORDS", "Choices", "Entry", "UnclearError", "WordFile"]

MAX_BYTES = 100_000_000
MAX_WORDS = 5_000_000

_ZIP = b"PK\x03\x04"
_SAMPLE_CHARACTERS = 20_000  # About this much, spread over the file, is kept to base notes on.
_MAX_HEADING_LINES = 10
_MOST_NAMED = 8
_MARKUP = re.compile(r"\s*+(?:[\[{]\s*+[\"\[{]|<[?!a-zA-Z])")
_UNSAID = Choices()

_DIRECTIVE = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^<>\n]*+>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|img|sub|sup)\b[^<>\n]*+>|\[sound:[^][\n]*+\]", re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")


class WordFile:
    """Making one costs nothing. Its `text` and `entries` may cost any amount, so they are asked
    for only within `read_bounded`, as `parse_list` does."""

    def __init__(
        self, content: bytes, name: str, choices: Choices = _UNSAID, affix_file: bytes | None = None
    ) -> None:
        if choices.layout not in LAYOUTS:
            layouts = listed(LAYOUTS, "or")
            raise InputError(f"The layout must be {layouts}, not '{shown(choices.layout)}'.")
        if choices.column and choices.layout not in ("auto", "columns"):
            raise InputError("Only columns have numbers.", Remedy(Step.LEAVE_OUT, ("layout",)))
        self.name, self.choices = name, choices
        self.content, self.affix_file = content, affix_file
        # These four are known once the entries have been asked for.
        self.notes: list[Notice] = []
        self.is_hunspell = False
        self.columns: list[tuple[int, str]] = []  # Those that might have the words, with samples.
        self.column: int | None = None  # The one that they were taken from.
        self._guessed_encoding: str | None = None

    @classmethod
    def at(cls, path: str | Path, choices: Choices = _UNSAID) -> "WordFile":
        content = read_bytes(path, MAX_BYTES)
        return cls(content, shown(path, 200), choices, affix_file_beside(full_path(path)))

    @property
    def size(self) -> int:
        return len(self.content) + len(self.affix_file or b"")

    @cached_property
    def affixes(self) -> Affixes | None:
        return None if self.affix_file is None else Affixes(self.affix_file)

    @cached_property
    def text(self) -> str:
        text, self._guessed_encoding = self._text_in(unpacked(self.content, self.name, MAX_BYTES))
        self._refuse_if_plainly_too_long(text, "\n")
        return text

    def entries(self, progress: Callable[[float], None] | None = None) -> Iterator[Entry]:
        """Each entry as it was written. `progress` hears what fraction has been read."""
        self.notes.clear()
        try:
            plan = self._plan()
        except UnclearError as error:
            raise UnclearError(f"{self.name}: {error.notice.text}", *error.readings) from None
        size = sum(len(part.text) - part.start for part, _ in plan)
        total = done = 0
        sample: list[Entry] = []
        for part, reader in plan:
            if isinstance(reader, CellsReader):
                self._refuse_if_plainly_too_long(part.text, reader.boundary)
            times = 0
            for block in blocks(part.text, part.start, reader.boundary):
                entries = reader.read(block)
                if isinstance(reader, ColumnsReader):
                    times += sum(entry.times or 0 for entry in entries)
                    if entries and _is_sum_row(entries[-1], times):
                        self._note(f"Skipped '{entries.pop().text}', the sum of the counts.")
                total, done = total + len(entries), done + len(block)
                self._check_length(total)
                sample += entries[:: size // _SAMPLE_CHARACTERS + 1]
                yield from entries
                if progress:
                    progress(done / size)
        if plan:
            self._note_how_it_was_read(plan[0][1], sample)

    def _text_in(self, content: bytes) -> tuple[str, str | None]:
        if content.startswith(_ZIP):
            from wordstats.lexicon.reading.office import office_text

            return office_text(content, self.name), None
        encoding = self.choices.encoding or (self.affixes.encoding if self.affixes else None)
        try:
            return decoded(content, self.name, encoding, self.choices.language)
        except EncodingError as error:
            raise InputError(str(error), Remedy(Step.READ_AS, ("encoding",))) from None

    def _plan(self) -> list[tuple[Part, Reader]]:
        """Each run of entries, and how to read it."""
        choices, cards = self.choices, anki_cards_in(self.text)
        if cards is not None:
            layout = "columns" if choices.layout == "auto" and "\t" in cards else choices.layout
            choices = replace(choices, layout=layout, header=bool(choices.header))
        text = without_comments(without_html(self.text)) if cards is None else cards
        if choices.layout == "auto" and _MARKUP.match(text):
            raise InputError(
                f"{self.name} looks like JSON, XML or HTML. Save it as plain text, a word a line."
            )
        top = list(islice(filled_lines(text), SAMPLE_LINES))
        seems_hunspell = self.affixes or is_hunspell([line.text for line in top])
        if choices.layout == "hunspell" or (choices.layout == "auto" and seems_hunspell):
            self.is_hunspell = True
            has_count = top and (choices.header or top[0].text.split()[0].isdecimal())
            return [(Part([], text, top[0].end if has_count else 0), HunspellReader(self.affixes))]
        page = page_of(text, choices.header)
        self._note_skipped(page)
        samples = [(part, _sample_of(part)) for part in page.parts]
        if samples:
            self.columns = columns_of(samples[0][1], page.parts[0].labels).samples()
        return [(part, choose_reader(choices, lines, part.labels)) for part, lines in samples]

    def _note(self, text: str, *other_readings: str) -> None:
        self.notes.append(guess(text, *other_readings) if other_readings else Notice(text))

    def _note_skipped(self, page: ListPage) -> None:
        lines = dict.fromkeys(" ".join(line.strip(",;| \t").split()) for line in page.skipped)
        if quoted := [f"'{shown(line, 40)}'" for line in lines]:
            kind = "headings" if quoted[1:] else "a title or header"
            # Only a word or two by itself could have been an entry.
            doubt = ["no_header"] * "\n".join(lines).replace(" ", "", 1).isalpha()
            self._note(f"Skipped {some_of(quoted, _MOST_NAMED)} as {kind}.", *doubt)

    def _note_how_it_was_read(self, reader: Reader, sample: list[Entry]) -> None:
        if isinstance(reader, HunspellReader):
            self._note_stems(reader)
        if isinstance(reader, CellsReader) and self.choices.layout == "auto":
            self._note(
                "Lines were split into separate words.", *["layout lines"] * (len(sample) < 4)
            )
        if isinstance(reader, ColumnsReader):
            self.column = reader.word + 1
            defined = next((entry for entry in sample if entry.definition), None)
            if defined and not reader.labels:
                self._note(
                    f"'{shown(defined.definition)}' was read as the definition of "
                    f"'{shown(defined.text)}', and the others likewise."
                )
        if self._guessed_encoding:
            accented = next((entry.text for entry in sample if not entry.text.isascii()), None)
            example = f", which gives '{shown(accented)}'" if accented else ""
            self._note(f"It was read as {self._guessed_encoding}{example}.", "encoding")

    def _note_stems(self, reader: HunspellReader) -> None:
        self._note(
            "This is a Hunspell file. It holds stems only: most plurals and tenses are missing."
        )
        if not reader.affixes:
            self._note("No .aff file came with it, so misspellings that it forbids may be kept.")
        elif barred := reader.barred:
            self._note(
                f"Skipped {counted(len(barred), 'stem')} that its .aff file forbids, or allows "
                f"only as part of a word, such as '{shown(barred[len(barred) // 2])}'."
            )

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


def _sample_of(part: Part) -> list[str]:
    """Its first lines, and some later ones if those have punctuation that the first lack."""
    text = part.text
    lines = list(islice(filled_lines(text, part.start), SAMPLE_LINES))
    if len(lines) == SAMPLE_LINES:
        firsts = [at for sign in "\t,;:|" if (at := text.find(sign, part.start)) >= lines[-1].end]
        if firsts:
            lines += islice(filled_lines(text, text.rfind("\n", 0, min(firsts)) + 1), 20)
    return [line.text for line in lines]


def _is_sum_row(last: Entry, all_times: int) -> bool:
    if last.text.lower() not in ("total", "sum") or not last.times:
        return False
    the_rest = all_times - last.times
    return last.times == the_rest


def anki_cards_in(text: str) -> str | None:
    """The fields of each note, parted by tabs. None if the text has no directives."""
    directives, start = {}, 0
    while found := _DIRECTIVE.match(text, start):
        directives[found[1]], start = found[2].strip(" "), found.end()
    if not directives.keys() - {"tags", "deck", "columns"}:
        return None
    named = directives.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower(), named[:1] or "\t")
    its_own = {value for key, value in directives.items() if key.endswith(" column")}
    try:
        return "\n".join(
            "\t".join(
                " ".join(without_html(field).split())
                for number, field in enumerate(row, 1)
                if str(number) not in its_own
            )
            for row in csv.reader(io.StringIO(text[start:]), delimiter=separator)
        )
    except (csv.Error, ValueError):
        raise InputError("It is a damaged Anki export. Export the notes again.") from None


def without_html(text: str) -> str:
    if "<" in text or "[sound:" in text:
        text = _TAG.sub("", _BREAK.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
