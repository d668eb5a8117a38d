"""A wrong try set against its word, in lines of text."""

from wordstats.rules.spelling.marking import Marking

_GAP = "_"


def differences(marking: Marking) -> list[str]:
    """Letter above letter, with a pointer under each place where they differ."""
    pairs = marking.pairs
    rows = {
        "You wrote:": (pair.typed or _GAP for pair in pairs),
        "The word:": (pair.wanted or _GAP for pair in pairs),
        "": (" " if pair.is_same else "^" for pair in pairs),
    }
    return [f"{label:12}{' '.join(letters)}" for label, letters in rows.items()]
