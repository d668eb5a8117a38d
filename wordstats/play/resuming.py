"""Carrying on an unfinished game, by one rule in every game."""

from collections.abc import Sequence

from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.notices import Remedy, Step, leave_out


def nothing_to_resume(name: str | None) -> NotFoundError:
    whose = f" for {name}" if name else ""
    return NotFoundError(f"There is no unfinished game{whose}.", Remedy(Step.START_NEW_GAME))


def check_fits(misfits: Sequence[str]) -> None:
    """An option is never ignored: one that the game was not begun with is refused."""
    if misfits:
        raise InputError("A resumed game keeps its own board and rules.", leave_out(*misfits))
