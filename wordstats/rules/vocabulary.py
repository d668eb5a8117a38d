"""Whose words someone gets. A child's profile always wins: no game, option or company undoes it."""

from collections.abc import Iterable

from wordstats.common.errors import InputError
from wordstats.common.notices import leave_out
from wordstats.rules.settings import ADULT, CHILD, VOCABULARY


def youngest(vocabularies: Iterable[str]) -> str:
    """What suits a child suits an adult, but not the other way round."""
    return CHILD if CHILD in vocabularies else ADULT


def vocabulary_given(own: str, asked: str | None) -> str:
    """For one game or command, to a player whose profile has `own`."""
    if asked is None:
        return own
    asked = asked.lower()
    VOCABULARY.check(asked)
    if youngest([own, asked]) != asked:
        raise InputError(
            "A child's profile always has a child's words. An adult's words need an adult's "
            "profile.",
            leave_out(VOCABULARY.name),
        )
    return asked
