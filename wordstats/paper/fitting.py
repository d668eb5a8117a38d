"""How much room text takes. A sheet has no script, so what fits is settled before it is drawn.

Lengths are in millimetres, and agree with `templates/sheets.css`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# What A4 and Letter have in common inside their margins, less a little for other typefaces.
PAGE_WIDTH, PAGE_HEIGHT = 180, 242

_MM_A_POINT = 25.4 / 72
_NARROW = frozenset(" fijlrtI.,:;!'()[]/-")
_WIDE = frozenset("mwæœжмфшщыюφψω")
_VERY_WIDE = frozenset("MWÆŒЖМФШЩЫЮЉЊљњΜΦΨ@%")  # noqa: RUF001
_END_OF_CYRILLIC = "\u052f"


class FontSize(NamedTuple):
    """A size of text."""

    points: float
    line_height: float
    is_bold: bool = False

    def height(self, text: str, width: float = PAGE_WIDTH) -> float:
        """It errs on the tall side."""
        ems = width / (self.points * _MM_A_POINT * (1.1 if self.is_bold else 1))
        lines, used = 0, ems
        for word in text.split():
            length = _width(word)
            if used + _ems(" ") + length <= ems:
                used += _ems(" ") + length
                continue
            # A word that is wider than a line is broken, which wastes up to a letter each time.
            taken = 1 if length <= ems else ceil(length / (ems - 1))
            lines, used = lines + taken, length - (taken - 1) * (ems - 1)
        return lines * self.line_height


TITLE = FontSize(18, 8, is_bold=True)
BODY = FontSize(11, 5.2)
SMALL = FontSize(10, 4.3)
TINY = FontSize(9, 3.8)
SMALL_BOLD = SMALL._replace(is_bold=True)


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    return sum(map(_ems, word))


def _ems(character: str) -> float:
    """The most that such a character takes in Arial."""
    if character in _NARROW:
        return 0.34
    if character in _WIDE:
        return 0.95
    if character in _VERY_WIDE:
        return 1.06
    if character > _END_OF_CYRILLIC:
        return 1.3
    if character.islower() or character.isdigit() or character == "_":
        return 0.56 if character.isascii() else 0.63
    return 0.8


def take(
    items: Sequence[T], room: float, height_of: Callable[[T], float]
) -> tuple[list[T], list[T]]:
    """The first items, as many as fit and at least one; and the rest."""
    count = 0
    for item in items:
        room -= height_of(item)
        if room < 0 and count:
            break
        count += 1
    return list(items[:count]), list(items[count:])


def paged(items: Sequence[T], room: float, height_of: Callable[[T], float]) -> list[list[T]]:
    """There is a page even for no items."""
    first, rest = take(items, room, height_of)
    return [first, *paged(rest, room, height_of)] if rest else [first]
