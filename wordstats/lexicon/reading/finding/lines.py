"""What every layout of a word list has in common: comments, bullets, quotes and counts."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordstats.common.text import is_printable, whole_number

# Far more than any word or hint needs. Normalising can take quadratic time, so there is a bound.
MAX_CELL = 1000
_BLOCK_SIZE = 65_536

_COMMENT = re.compile(r"^[^\S\n]*+(?:\"?#|//|```).*|(?<=[^\S\n])#(?!\d)[^\"\n]*+$", re.MULTILINE)
_QUOTED_OVER_LINES = re.compile(
    r'"(?<=[\t,;]")(?:[^"\n]++|"")*+\n(?:[^"]++|"")*+"(?=[\t,;\n]|\Z)',
)
_BULLETS = "•◦▪▫■□●○◆◇►▶‣·☐☑✓✔➢➤→★☆❖§\u2043\u2460-\u2473\uf020-\uf0ff"
_ROMAN = r"(?i:(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))"
BULLET = re.compile(
    rf"(?:[(\[]?\d{{1,7}}(?:[.)\]]++(?!\d)|:\s|\s?[-\u2013]\s|\.\d\d?\.?\s(?=\s*[^\W\d]))"
    rf"|\(?(?:{_ROMAN}|[a-zA-Z])[.)]\s(?=\s*(?:\w\w|[aI]\s*$))"
    rf"|[-*+>\u2013\u2014]\s|[{_BULLETS}]|\*(?!\*)|\[[ x]?\])"
    r"\s*+(?:\[[ x]?\]\s*+)?"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“”", "\u2018": "\u2019", "«": "»", "`": "`"}
# Soft hyphens and zero-width marks come along with text that is copied from a page.
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060"))
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_GROUPED_DIGITS = re.compile(r"\d{1,3}([,.'\u2019\s])\d{3}(?:\1\d{3})*")
_NUMBER = re.compile(r"[-+]?\d[\d,.'\u2019\s]*+(?:[eE][-+]?\d+|%)?")
_FILLED = re.compile(r"[^\s,;|\"'=_*+:~\u2013\u2014-]")


class Entry(NamedTuple):
    """As it stands on the page, with any notation."""

    text: str
    times: int | None = None
    definition: str | None = None


class Line(NamedTuple):
    text: str
    end: int
    stands_apart: bool  # A blank line or an underline follows it.


def without_comments(text: str) -> str:
    """The text with no comments or code fences, and with each row of a spreadsheet on one line."""
    if '"' in text:
        text = _QUOTED_OVER_LINES.sub(lambda cell: cell[0].replace("\n", " "), text)
    if any(start in text for start in ("#", "//", "```")):
        text = "".join(_COMMENT.sub("", block) for block in blocks(text))
    return text


def blocks(text: str, start: int = 0, boundary: str = "\n") -> Iterator[str]:
    """The text in pieces of a handy size, each ending at a match of `boundary`."""
    pattern = re.compile(boundary)
    while start < len(text):
        cut = pattern.search(text, start + _BLOCK_SIZE)
        end = cut.end() if cut else len(text)
        yield text[start:end]
        start = end


def filled_lines(text: str, start: int = 0) -> Iterator[Line]:
    """Every line that is not blank, a ruled line or an empty row of a spreadsheet."""
    found = _FILLED.search(text, start)
    while found:
        start = text.rfind("\n", 0, found.start()) + 1
        end = text.find("\n", found.start()) + 1 or len(text)
        found = _FILLED.search(text, end)
        stands_apart = found is not None and text.find("\n", end, found.start()) >= 0
        yield Line(text[start : min(end, start + 10 * MAX_CELL)].rstrip("\n"), end, stands_apart)


def is_filled(text: str) -> bool:
    return _FILLED.search(text) is not None


def has_bullet(line: str) -> bool:
    return BULLET.match(line.lstrip()) is not None


def without_bullet(line: str) -> str:
    """A line less its number or bullet."""
    bullet = BULLET.match(stripped := line.lstrip())
    return stripped[bullet.end() :] if bullet else line


def tidy(cell: str) -> str:
    """One line of printable NFC text, with single spaces and no quotes around it."""
    cell = " ".join(cell[:MAX_CELL].split())
    if not cell.isprintable():
        visible = _COLOUR_CODE.sub("", cell).translate(_INVISIBLE)
        cell = " ".join("".join(each if is_printable(each) else " " for each in visible).split())
    if len(cell) > 1 and cell[-1] in _QUOTES.get(cell[0], "") and cell[0] not in cell[1:-1]:
        cell = cell[1:-1].strip()
    return unicodedata.normalize("NFC", cell)


def word_in(cell: str) -> str:
    """The entry that a cell holds, or "" if it holds none."""
    if cell.isascii() and cell.isalpha():
        return cell
    word = tidy(without_bullet(tidy(cell.strip().strip(",;|"))))
    return word if is_filled(word) else ""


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
