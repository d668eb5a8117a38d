"""Opening the household for a command, with its backups seen to."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordstats.cli.output import remark
from wordstats.common.errors import InputError
from wordstats.household.backup_checks import last_check
from wordstats.household.backup_schedule import backing_up, notice_if_missing
from wordstats.household.household import Household
from wordstats.store.location import Location


@contextmanager
def opened(location: Location) -> Iterator[Household]:
    if notice := notice_if_missing(location):
        _agree_to_start_empty(notice)
    household = Household.open(location.place, while_upgrading=_upgrade_bar())
    with household, backing_up(household):
        yield household
    if location.file and sys.stderr and sys.stderr.isatty():
        check = last_check(location.file)
        if check and check.problem:
            remark(check.problem)


@contextmanager
def _upgrade_bar() -> Iterator[None]:
    from wordstats.cli.progress import bar_if_slow

    with bar_if_slow("Upgrading the database"):
        yield


def _agree_to_start_empty(notice: str) -> None:
    """A script is told and goes on, since it may have deleted the file on purpose."""
    from wordstats.cli.plain.terminal import InputEndedError, Terminal, at_terminal

    remark(notice)
    if not at_terminal():
        remark("Starting with an empty database. The backups are kept.")
        return
    with Terminal() as terminal:
        try:
            answer = terminal.answer("Start with an empty database instead? [y/N] ")
        except InputEndedError:
            answer = ""
    if answer.lower() not in ("y", "yes"):
        raise InputError("Nothing was changed.")
