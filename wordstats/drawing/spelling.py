"""Words letter by letter, and a wrong try set against its word."""

from collections.abc import Sequence

from wordstats.rules.spelling.checking import CheckedTry

_GAP = "_"
_SPACED_UP_TO = 30


def differences(checked: CheckedTry) -> list[str]:
    """Letter above letter, with a pointer under each place where they differ."""
    pairs = checked.pairs
    rows = {
        "You wrote:": [pair.typed or _GAP for pair in pairs],
        "The word:": [pair.wanted or _GAP for pair in pairs],
        "": [" " if pair.is_same else "^" for pair in pairs],
    }
    return [f"{label:12}{spaced(letters)}" for label, letters in rows.items()]


def spaced(letters: Sequence[str]) -> str:
    """With room between them, if a line has enough."""
    return (" " if len(letters) <= _SPACED_UP_TO else "").join(letters)
