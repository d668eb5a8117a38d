"""Backing up the database, and checking it."""

import shutil
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from sqlalchemy import func, select

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.household.household import Household
from wordstats.household.new_file import new_file
from wordstats.store import tallies
from wordstats.store.backup import copy_database
from wordstats.store.causes import is_damage
from wordstats.store.failures import damaged


def back_up(household: Household, path: str | Path, *, overwrite: bool = False) -> None:
    """Safe while others are playing."""
    if (source := household.db.location.file) is None:
        raise InputError(
            "Only SQLite is backed up this way. Use pg_dump, or an export.", Remedy(Step.EXPORT)
        )
    household.db.check_is_in_place()
    with new_file(household, path, overwrite) as target:
        try:
            copy_database(source, target)
        except sqlite3.Error as error:
            if is_damage(error):
                raise damaged(household.db.location) from error
            raise


def write_backup(household: Household, file: IO[bytes]) -> None:
    """As `back_up`, for a file that is open."""
    with TemporaryDirectory(prefix="wordstats-") as folder:
        back_up(household, path := Path(folder, "backup.db"))
        with path.open("rb") as copy:
            shutil.copyfileobj(copy, file)


def integrity_faults(household: Household) -> list[str]:
    """What SQLite finds wrong with its file. A database server sees to its own."""
    if household.db.location.file is None:
        return []
    with household.db.reading() as session:
        ask = session.connection().exec_driver_sql
        faults = [str(line) for line in ask("PRAGMA integrity_check(5)").scalars() if line != "ok"]
        orphans = {row[0] for row in ask("PRAGMA foreign_key_check")}
    return faults + [f"rows of {table} belong to nothing" for table in sorted(orphans)]


def count_loose_tries(household: Household) -> int:
    """Those with no assignment, which a server of an earlier release stores if it is left running
    through an upgrade."""
    from wordstats.model.spelling import SpellingTry

    with household.db.reading() as session:
        loose = select(func.count(SpellingTry.id)).filter_by(assignment_id=None)
        return session.scalars(loose).one()


def file_loose_tries(household: Household) -> None:
    from wordstats.store.earlier_tries import EarlierTries

    with household.db.writing(is_long=True) as session:
        EarlierTries(session.connection(), household.clock.now().date()).file_stored_tries()


def tallies_are_right(household: Household) -> bool:
    with household.db.reading() as session:
        return tallies.are_right(session)


def rebuild_tallies(household: Household) -> None:
    with household.db.writing() as session:
        tallies.recount(session)
