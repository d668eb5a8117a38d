"""Small helpers for wording messages."""

from collections.abc import Sequence

# Invisible, but part of how Persian and many emoji are written.
_JOINERS = "\u200c\u200d"


def is_printable(text: str) -> bool:
    return all(character.isprintable() or character in _JOINERS for character in text)


def shown(text: object, limit: int = 60) -> str:
    """Someone's text, made short and unable to steer a terminal."""
    whole = str(text)
    safe = "".join(character if is_printable(character) else "?" for character in whole[:limit])
    return safe + "..." if len(whole) > limit else safe


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Sequence[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def whole_number(typed: str) -> int | None:
    """What was typed, if it is a whole number of a sane length."""
    return int(typed) if typed.isdecimal() and len(typed) < 19 else None


def some_of(items: Sequence[str], most: int) -> str:
    """As `listed`, but past `most` it only counts the rest."""
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most:,} more"])
