"""Rows and cells, and what is the same in every file: bullets, quotes and numbers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from wordstats.common.text import is_printable, whole_number

TABLE_MARKS = ("\t", ",", ";")  # See `Row.mark`.
MAX_CELL = 1000  # Far more than any word or clue needs.

_BULLETS = "•◦▪▫■□●○◆◇►▶‣·☐☑✓✔➢➤→★☆❖§\u2043\u2460-\u2473\uf020-\uf0ff"
_ROMAN = r"(?i:(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))"
BULLET = re.compile(
    r"^(?:> )*"  # A quoted email has these before any other.
    rf"(?:[(\[#]?\d{{1,7}}(?:\.- |[.)\]]++(?!\d)|:\s|\s?[-\u2013]\s|\.\d\d?\.?\s(?=\s*[^\W\d]))"
    rf"|(?![A-Z]\. [A-Z])\(?(?:{_ROMAN}|[a-zA-Z])[.)]\s(?=\s*(?:\w\w|[aI]\s*$))"
    r"|[oØüv]\t|[Øü] +"  # Word's bullets are letters in a font of symbols.
    rf"|[-*+>\u2013\u2014]\s|[{_BULLETS}]|\*(?![^*]*\*)|\[[ x]?\]|_{{2,}}(?=\s+\w))"
    r"\s*+(?:\[[ x]?\]\s*+)?"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“”", "\u2018": "\u2019", "«": "»", "`": "`"}
# Soft hyphens and zero-width marks come along with text that is copied from a page.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060"))
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_GROUPED_DIGITS = re.compile(r"\d{1,3}([,.'\u2019\s])\d{3}(?:\1\d{3})*")
_NUMBER = re.compile(r"[-+]?\d[\d,.'\u2019\s]*+(?:[eE][-+]?\d+|%)?")
NUMBERING = re.compile(r"[\W_]*\d{0,3}\W*")  # Or nothing but punctuation.
FILLED = re.compile(r"[^\s,;|\"'=_*+:~>✂\u2013\u2014-]")


class LeftOut(NamedTuple):
    text: str
    why: str


class Row(NamedTuple):
    cells: list[str]
    text: str = ""  # All of it, without its bullet.
    # What parted the cells. A tab stands for any table, ":" for anything before a clue, and "::"
    # for anything before a run of words. A comma has a space after it if it was typed.
    mark: str = ""
    bullet: str = ""
    style: Literal["", "heading", "header", "bold"] = ""
    after_gap: bool = False
    left_out: Sequence[LeftOut] = ()  # What the file itself sets apart, such as a comment.

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if FILLED.search(cell)]

    @property
    def names_a_sheet(self) -> bool:
        return self.style == "heading" and self.mark == "\t"


def tidy(cell: str) -> str:
    """One line of printable NFC text, with single spaces and no quotes around it."""
    if cell.isascii() and cell.isalnum():
        return cell
    cell = " ".join(cell[: 10 * MAX_CELL].split())
    if not cell.isprintable():
        visible = _COLOUR_CODE.sub("", cell).translate(_INVISIBLE)
        cell = " ".join("".join(each if is_printable(each) else " " for each in visible).split())
    if len(cell) > 1 and cell[-1] in _QUOTES.get(cell[0], "") and cell[0] not in cell[1:-1]:
        cell = cell[1:-1].strip()
    return unicodedata.normalize("NFC", cell)


def one_line(cell: str) -> str:
    """A cell may be wrapped, or may have a word or name on each of its lines."""
    lines = [line for line in map(str.strip, cell.split("\n")) if line]
    are_short = share(len(BULLET.sub("", line).split()) <= 2 for line in lines) > 0.7
    are_words = all(line.islower() and " " not in line for line in lines)
    return tidy(("; " if are_words or (are_short and len(lines) > 2) else " ").join(lines))


def columns_of(rows: Sequence[Row]) -> list[list[str]]:
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [[cell for cell in column if FILLED.search(cell)] for column in columns]


def repeats(cells: Sequence[str]) -> bool:
    """As a column of categories does."""
    return len(cells) > 3 and len(set(cells)) <= len(cells) / 2


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def count_in(cell: str) -> int | None:
    """A whole number, also as a spreadsheet writes one: 1,234 or 1.234 or 1234.0."""
    if not cell.isdecimal():
        grouped = _GROUPED_DIGITS.fullmatch(cell) and not cell.startswith("0")
        cell = re.sub(r"\D" if grouped else r"[.,]00?$", "", cell)
    return whole_number(cell)


def share(facts: Iterable[object]) -> float:
    """The fraction of `facts` that are true, or 0 if there are none."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / max(1, len(truths))
