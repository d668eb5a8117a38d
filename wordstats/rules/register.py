"""Finding the names in a class's register, as a teacher pastes it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordstats.rules.names import visible_part

_GIVEN = re.compile(r"((first|given|preferred|christian) ?|fore)names?", re.I)
_FAMILY = re.compile(r"((last|family) ?|sur)names?", re.I)
_WHOLE = re.compile(r"((full|pupil|student|child)(.?s)? )?names?|pupils?|students?|children", re.I)
_CLASS = re.compile(r"(class|year|grade|group|form|room) \w?\d\w*( .*)?|class list|register", re.I)
_NUMERAL = re.compile(r"(?:^|\s)\(?\d+[.)](?!\d)")
_MARKER = re.compile(r"^(\d+[\s:]\s*|[-*•·▪●◦‣☐□\u2013\u2014\uf0b7]\s*|(and|&)\s+)+")
_BETWEEN_NAMES = re.compile(r"[,;\t]|\s(?:and|&)\s")
_QUOTES = '"“”'
_NAMES_SWAPPED = (
    "Each line was read as a surname and then a first name. "
    "If those are two people, give each a line."
)
_ONE_LONG_NAME = "That was read as one name. Part names with commas, or give each a line."


class Register(NamedTuple):
    names: list[str]  # In order, with any repeats.
    notes: list[str]  # What was skipped or guessed.


def read_register(text: str) -> Register:
    lines = [line for line in text.lstrip("\ufeff").splitlines() if visible_part(line).strip()]
    headings = [line.strip() for line in lines if _is_heading(line.strip())]
    lines = [line for line in lines if line.strip() not in headings]
    notes = [f"Skipped the heading '{heading}'." for heading in dict.fromkeys(headings)]
    names = _from_table(lines)
    if names is None and len(lines) > 1 and all(map(_is_surname_first, lines)):
        names = lines
        notes.append(_NAMES_SWAPPED)
    if names is None:
        names = [name for line in lines for name in _along(line)]
    names = [name for name in map(_tidied, names) if name]
    if len(names) == 1 and len(names[0].split()) > 2:
        notes.append(_ONE_LONG_NAME)
    return Register(names, notes)


def _is_heading(line: str) -> bool:
    if "," in line or "\t" in line:
        return False
    titles = _GIVEN, _FAMILY, _WHOLE, _CLASS
    return line.endswith(":") or any(title.fullmatch(line) for title in titles)


def _from_table(lines: list[str]) -> list[str] | None:
    """A spreadsheet's rows, by the columns that its header names, or else the first two of text."""
    for delimiter in "\t,;" if len(lines) > 1 else "":
        try:
            header, *rows = csv.reader(lines, delimiter=delimiter)
        except csv.Error:
            continue
        if len(header) > 1 and (columns := _name_columns(header)):
            return [" ".join(row[place] for place in columns if place < len(row)) for row in rows]
        if delimiter == "\t" and all(len(row) > 1 for row in (header, *rows)):
            return [_name_among(row) for row in (header, *rows)]
    return None


def _name_columns(header: list[str]) -> list[int]:
    def first(title: re.Pattern[str]) -> list[int]:
        return [place for place, cell in enumerate(header) if title.fullmatch(cell.strip())][:1]

    return (first(_GIVEN) or first(_WHOLE)) + first(_FAMILY)


def _name_among(cells: list[str]) -> str:
    text = [cell for cell in cells if _has_letters(cell) and not re.search(r"@|^\d", cell)]
    return text[0] if text and " " in text[0].strip() else " ".join(text[:2])


def _is_surname_first(line: str) -> bool:
    parts = line.split(",")
    return len(parts) == 2 and all(map(_has_letters, parts)) and len(list(_along(line))) == 2


def _along(line: str) -> Iterator[str]:
    """The names on one line, after any label such as "Red table:"."""
    for numbered in _NUMERAL.split(line.rpartition(": ")[2]):
        yield from filter(str.strip, _BETWEEN_NAMES.split(numbered))


def _tidied(text: str) -> str:
    name = _MARKER.sub("", _NUMERAL.sub("", text).strip()).strip(f"{_QUOTES} ")
    family, _, given = name.partition(",")
    name = " ".join(f"{given} {family}".split())
    if not re.search(r"\b\w\.$", name):  # An initial keeps its full stop.
        name = name.removesuffix(".")
    return name if _has_letters(name) else ""


def _has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)
