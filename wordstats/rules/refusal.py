"""Why a word was not taken."""

from enum import StrEnum
from typing import NamedTuple


class Reason(StrEnum):
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    ALREADY_PLAYED = "already_played"
    NO_SUCH_LETTER = "no_such_letter"
    NOT_TOUCHING = "not_touching"
    TILE_TWICE = "tile_twice"
    TANGLED = "tangled"
    NOT_IN_DICTIONARY = "not_in_dictionary"
    BLOCKED = "blocked"
    NOT_IN_A_MATCH = "not_in_a_match"
    TOO_LATE = "too_late"
    NOT_IN_THIS_GAME = "not_in_this_game"  # A grown-up word, from a child. It is never stored.

    @property
    def is_disputable(self) -> bool:
        """Whether a house rule could have the word accepted."""
        return self in (Reason.NOT_IN_DICTIONARY, Reason.BLOCKED)


class Refusal(NamedTuple):
    reason: Reason
    message: str
