"""A short code that lets someone else play the same board. docs/rules.md gives the format."""

import re
from contextlib import suppress
from dataclasses import dataclass
from math import isqrt

from wordstats.errors import InputError
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.grid import Grid
from wordstats.rules.scoring import CLASSIC, LETTERS
from wordstats.rules.settings import (
    BONUS,
    FAIR,
    FIXED,
    GIVEN,
    MIN_LENGTHS,
    MINUTES,
    RANDOM,
    RICH,
    SIZES,
)
from wordstats.text import shown

VERSION = 2
LABEL = "Code:"

# Crockford's base 32, in which the letters that look like digits are read as those digits.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_BOARD_TYPES = (FAIR, RANDOM, GIVEN, RICH)
# Version 2 has one more digit, for these. Version 1 means the first, and has no rich deal.
_VARIANTS = ((LETTERS, FIXED), (CLASSIC, FIXED), (LETTERS, BONUS), (CLASSIC, BONUS))
_GROUP = 4
_CHECK_DIGITS = 3
# A prime just under 32^3, so that any one wrong character or swapped pair changes the check.
_CHECK_MODULUS = 32749
_MAX_LENGTH = 400


@dataclass(frozen=True)
class Challenge:
    """What a code carries. `minutes` is None for an untimed game."""

    grid: Grid
    minutes: int | None
    min_length: int
    board_type: str
    scoring: str = LETTERS
    clock: str = FIXED


def encode(challenge: Challenge) -> str:
    """In the oldest version that can say it, so that earlier releases can play it too."""
    variant = _VARIANTS.index((challenge.scoring, challenge.clock))
    is_plain = not variant and challenge.board_type != RICH
    digits = [
        1 if is_plain else VERSION,
        challenge.minutes or 0,
        _BOARD_TYPES.index(challenge.board_type) * 8 + challenge.min_length,
        *([] if is_plain else [variant]),
        *map(PLAIN.tiles.index, challenge.grid.tiles),
    ]
    text = "".join(_DIGITS[digit] for digit in digits + _check(digits))
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def decode(code: str) -> Challenge:
    """A whole pasted result will do: its code follows the label, and more chat may follow it."""
    _, label, rest = code.rpartition(LABEL)
    if label and rest.split():
        with suppress(InputError):  # The code may have been broken across lines.
            return _decode(rest.split()[0])
    return _decode(rest)


def _decode(code: str) -> Challenge:
    slip = InputError(
        f"'{shown(code)}' is not a valid code. Check it for a typing slip, or copy it again."
    )
    text = re.sub(r"[\s\-\u2010-\u2015]", "", code[:_MAX_LENGTH]).upper().translate(_LOOKALIKES)
    if len(code) > _MAX_LENGTH or len(text) < 3 + _CHECK_DIGITS or set(text) - set(_DIGITS):
        raise slip
    digits = [_DIGITS.index(character) for character in text]
    body = digits[:-_CHECK_DIGITS]
    if _check(body) != digits[-_CHECK_DIGITS:]:
        raise slip
    version, minutes, rules, *tiles = body
    if version > VERSION:
        raise InputError("That code comes from a newer wordstats. Upgrade to play it.")
    board_type, min_length = divmod(rules, 8)
    variant = tiles.pop(0) if version == VERSION and tiles else 0
    size = isqrt(len(tiles))
    if not (
        version > 0
        and variant < len(_VARIANTS)
        and (minutes == 0 or minutes in MINUTES)
        and min_length in MIN_LENGTHS
        and board_type < len(_BOARD_TYPES)
        and size in SIZES
        and size * size == len(tiles)
        and max(tiles) < len(PLAIN.tiles)
    ):
        raise slip
    grid = Grid(tuple(PLAIN.tiles[tile] for tile in tiles), size)
    return Challenge(
        grid, minutes or None, min_length, _BOARD_TYPES[board_type], *_VARIANTS[variant]
    )


def _check(digits: list[int]) -> list[int]:
    remainder = 1
    for digit in digits + [0] * _CHECK_DIGITS:
        remainder = (remainder * 32 + digit) % _CHECK_MODULUS
    check = _CHECK_MODULUS - remainder
    return [check >> 5 * place & 31 for place in reversed(range(_CHECK_DIGITS))]
