"""The editing keys that a terminal leaves in a line, since it obeys only a few by itself."""

import re

from wordstats.common.line_editing import Line

_KEY = re.compile(r"(\x1b[\[O][0-9;]*[A-Za-z~]|\x1b|[\x01-\x08\x0b-\x1a])")
_SEQUENCES = {
    "D": "left",
    "C": "right",
    "H": "home",
    "1~": "home",
    "F": "end",
    "4~": "end",
    "3~": "delete",
}


def with_edits_made(typed: str) -> str:
    """A key that edits nothing is dropped, so that it cannot spoil a word."""
    line = Line()
    for part in _KEY.split(typed):
        line = line.edited(_name_of(part)) if _KEY.fullmatch(part) else line.with_typed(part)
    return line.text


def _name_of(key: str) -> str:
    if key.startswith("\x1b"):
        return _SEQUENCES.get(key[2:], "")
    return f"ctrl+{chr(ord(key) + ord('a') - 1)}"
