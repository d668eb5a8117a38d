"""Asking before something goes, and saying afterwards how to get it back."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.common.errors import InputError
from wordstats.household.household import Household


def confirm(question: str, *, yes: bool) -> None:
    if yes:
        return
    with Terminal() as terminal:
        try:
            answer = terminal.answer(f"{question} [y/N] ")
        except InputEndedError:
            answer = ""
    if answer.lower() not in ("y", "yes"):
        raise InputError("Nothing was changed. To go ahead, answer y or add --yes.")


@contextmanager
def saying_how_to_undo(household: Household) -> Iterator[None]:
    """Only if what is done inside leaves something to undo."""
    from wordstats.household.undo import KEPT_FOR, Undo

    earlier = Undo(household).all()
    yield
    for change in Undo(household).all()[:1]:
        if change not in earlier:
            say(f"To undo this within {KEPT_FOR.days} days: wordstats undo {change.id}")
