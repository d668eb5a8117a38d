"""The one way from a file, or pasted text, to rows and cells."""

import csv
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from html.parser import HTMLParser
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from wordstats.common.batches import Progress
from wordstats.common.bounded_child import report_progress
from wordstats.common.errors import InputError
from wordstats.common.files import full_path
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import shown
from wordstats.lexicon.reading import hunspell
from wordstats.lexicon.reading.account import Choices, Doubt, GuessedEncoding, Reading
from wordstats.lexicon.reading.cells import FILLED, LeftOut, Row, one_line, share, tidy
from wordstats.lexicon.reading.splitting import Splitter, table_row, typed_row
from wordstats.lexicon.reading.text_file import EncodingError, decoded, read_bytes, unpacked

Result = TypeVar("Result")

MAX_BYTES = 100_000_000
_LONGEST_HANDOUT = 100_000  # Characters.
TOP = 2_000  # Rows. No handout or register has more, so headings are looked for only in these.

_BLOCK = re.compile(r".{1,65536}[^\n]*\n?", re.DOTALL)
_LONG_LINE = re.compile(r"^[^\n]{10000,}", re.MULTILINE)
_QUOTED_LINES = re.compile(r'"(?<![^\t,;\n]")((?:[^"\n]++|"")*+\n(?:[^"]++|"")*+)"(?![^\t,;\n])')
_WRAPPED_RUN = re.compile(
    r"(?:, [^\W\d][^,\d\n]{0,30}+){3}(?:, ?\n(?=[^\W\d][^:\n]*+$).*(?<!,)(?<!, ))+", re.M
)
_MARKUP = re.compile(r"\s*+(?:[\[{]\s*+[\"\[{]|<[?!]|<html|<table)", re.IGNORECASE)
_HTML = re.compile(r"</\w+>|<(?:br|img)\b|&#?\w+;")
_FRONT_MATTER = re.compile(r"---\n((?:\w+:.*\n)+)---\n")
_EMPHASIS = re.compile(r"(?<![\w*])([*_`]{1,2})([^\W_][^*_`\n]*+)(?<! )\1(?![\w*])")
_MISREAD_TILDE = re.compile(r"\w{0,20}ń[aeiouáéíóú]\w*")  # Polish never has a vowel after ń.
_ANKI_HEADER = re.compile(r"#([a-z][a-z ]*):(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_OUT_OF_ROOM = ("out of memory", "Cell limit exceeded")  # As the libraries say it.
_SAVE_AS = "Open it, choose Save As, and pick .docx, .xlsx, .ods or plain text."


class Source(NamedTuple):
    content: bytes
    name: str
    affix_file: bytes | None = None

    @classmethod
    def at(cls, path: str | Path) -> "Source":
        content = read_bytes(path, MAX_BYTES)
        return cls(content, shown(path, 200), hunspell.affix_file_beside(full_path(path)))

    def bounded(self, work: Callable[[], Result], progress: Progress | None = None) -> Result:
        from wordstats.common.bounded import read_bounded  # The child process has no need of it.

        refusal = (
            f"{self.name} takes too much time or memory to read. "
            "Copy the words or names alone into a new file, and use that."
        )
        size = len(self.content) + len(self.affix_file or b"")
        return read_bounded(work, size, refusal, progress)


class Words(NamedTuple):
    """Many rows that each have one plain word, as most of a very long list has."""

    words: list[str]


class Table:
    """A small file can stand for any amount of text, so make one only within `Source.bounded`."""

    def __init__(self, source: Source, choices: Choices) -> None:
        self.name, self._choices = source.name, choices
        self.reading = Reading()
        self.is_hunspell = self.is_export = False  # A program's file has no headings.
        content = unpacked(source.content, source.name, MAX_BYTES)
        is_zip = content.startswith(b"PK\x03\x04")
        rows = self._office_rows(content) if is_zip else self._text_rows(content, source.affix_file)
        self.rest = _with_gaps_marked(rows)
        self.top = [row for row in islice(self.rest, TOP) if isinstance(row, Row)]

    def _office_rows(self, content: bytes) -> Iterator[Row]:
        try:
            with zipfile.ZipFile(BytesIO(content)) as archive:
                if any(name.startswith("word/") for name in archive.namelist()):
                    from wordstats.lexicon.reading.document import document_rows

                    yield from document_rows(archive, Splitter((), self._choices.layout))
                else:
                    from wordstats.lexicon.reading.workbook import workbook_rows

                    yield from workbook_rows(archive, content)
        except Exception as error:  # Each library has its own, for each way of being damaged.
            if isinstance(error, MemoryError) or str(error).startswith(_OUT_OF_ROOM):
                raise MemoryError from None
            raise InputError(
                f"{self.name} is damaged, or is no Word file or spreadsheet. {_SAVE_AS}"
            ) from None

    def _text_rows(self, content: bytes, affix_file: bytes | None) -> Iterator[Row | Words]:
        affixes = None if affix_file is None else hunspell.Affixes(affix_file)
        text = self._text(
            content, self._choices.encoding or (affixes.encoding if affixes else None)
        )
        layout = self._choices.layout
        if re.match(r"(?:#.*\n)*#(?:separator|html|\w+ column):|#columns:", text[:2_000]):
            self.is_export = True
            return self._anki_rows(text)
        if layout == "auto" and _MARKUP.match(text):
            raise InputError(f"{self.name} looks like JSON, XML or HTML. Save it as plain text.")
        if layout == "hunspell" or (
            layout == "auto" and (affixes or hunspell.is_hunspell(_sample(text)))
        ):
            self.is_hunspell = self.is_export = True
            self.reading.notes += map(Notice, hunspell.notes(affixes))
            return _rows(text, partial(hunspell.hunspell_row, affixes=affixes))
        text = _a_row_a_line(_without_markdown(without_html(text)))
        return _rows(text, Splitter(_sample(text), layout).row)

    def _text(self, content: bytes, encoding: str | None) -> str:
        try:
            text, guessed = decoded(content, self.name, encoding)
        except EncodingError as error:
            raise InputError(str(error), Remedy(Step.READ_OTHERWISE, ("encoding",))) from None
        if guessed and (found := re.search(r"[^\x00-\x7f]", text)):
            nearby = text[max(0, found.start() - 30) : found.start() + 2_000]
            words = [word for word in re.split(r"[\s,;:\"]", nearby) if not word.isascii()]
            sample = next((word for word in words if word[1:]), found[0])
            self.reading.encoding = GuessedEncoding(guessed, shown(sample, 30))
            if misread := _MISREAD_TILDE.search(text, 0, 100_000):
                doubt = f"'{shown(misread[0], 30)}' may be Spanish, read in the wrong encoding."
                self.reading.doubts.append(Doubt(doubt, (), ["encoding cp1252"]))
        return text

    def _anki_rows(self, text: str) -> Iterator[Row]:
        headers, start = {}, 0
        while found := _ANKI_HEADER.match(text, start):
            headers[found[1]], start = found[2].strip(" "), found.end()
        named = headers.get("separator", "tab")
        separator = _SEPARATORS.get(named.lower(), named[:1] or "\t")
        its_own = {value for key, value in headers.items() if key.endswith(" column")}
        labels = f"{headers['columns']}\n" if headers.get("columns") else ""
        try:
            notes = csv.reader(StringIO(labels + text[start:]), delimiter=separator)
            for at, note in enumerate(notes):
                own = [cell for number, cell in enumerate(note, 1) if str(number) in its_own]
                cells = [cell for number, cell in enumerate(note, 1) if str(number) not in its_own]
                if headers.get("html") != "false":
                    cells = [without_html(cell) for cell in cells]
                yield table_row([re.sub(r"\[sound:[^]]*\]", "", cell) for cell in cells])._replace(
                    style="header" if labels and not at else "",
                    left_out=[LeftOut(tidy(cell), "Anki's own data") for cell in own if cell],
                )
        except (csv.Error, ValueError):
            raise InputError(f"{self.name} is a damaged Anki export. Export it again.") from None


def _rows(text: str, row_of: Callable[[str], Row]) -> Iterator[Row | Words]:
    filled = 0
    for block in _BLOCK.finditer(text):
        if filled > TOP and block[0].replace("\n", "").isalpha():
            yield Words(normalize("NFC", block[0]).split())
        else:
            for line in block[0].removesuffix("\n").split("\n"):
                is_plain = line.isascii() and line.isalpha()
                row = Row([line], line) if is_plain else row_of(line) if line else Row([])
                filled += is_plain or _has_content(row)
                yield row
        report_progress(block.end() / len(text))


def _has_content(row: Row) -> bool:
    return bool(row.left_out or FILLED.search(row.text))


def _with_gaps_marked(rows: Iterable[Row | Words]) -> Iterator[Row | Words]:
    """Without the blank and ruled lines."""
    after_gap = False
    for row in rows:
        if isinstance(row, Words):
            yield row
        elif _has_content(row):
            yield row._replace(after_gap=True) if after_gap else row
            after_gap = False
        else:
            after_gap = True


def _sample(text: str) -> list[str]:
    return [line for line in text[:30_000].split("\n") if FILLED.search(line)][:300]


def _without_markdown(text: str) -> str:
    if found := _FRONT_MATTER.match(text):
        text = found[0].replace("\n", "\n# ", found[1].count("\n")) + text[found.end() :]
    return _EMPHASIS.sub(r"\2", text) if any(mark in text for mark in "*_`") else text


def _a_row_a_line(text: str) -> str:
    if '"' in text:
        text = _QUOTED_LINES.sub(lambda cell: f'"{one_line(cell[1])}"', text)
    if len(text) < _LONGEST_HANDOUT:
        text = _WRAPPED_RUN.sub(lambda run: run[0].replace("\n", " "), text)
    if ";" in text and "\n" not in text.strip():
        cards = text.split(";")  # As in "cat,a pet;pig,a hog".
        if cards[1].strip() and share(typed_row(card).mark for card in cards[:300]) > 0.6:
            return "\n".join(cards)
    return _LONG_LINE.sub(_a_word_a_line, text)


def _a_word_a_line(line: re.Match[str]) -> str:
    text = line[0]
    mark = max("\t,;|", key=text.count)
    return text.replace(mark if text.count(mark) > text.count(" ") / 3 else " ", "\n")


class _TextOfHtml(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_data(self, data: str) -> None:
        self.parts.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("br", "div", "p", "li", "td"):
            self.parts.append(" ")


def without_html(text: str) -> str:
    if not (("<" in text or "&" in text) and _HTML.search(text)):
        return text
    parser = _TextOfHtml()
    parser.feed(text)
    parser.close()
    return "".join(parser.parts)
