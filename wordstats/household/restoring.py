"""Going back to a backup. It needs no open household, since the database may not open."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from wordstats.common.files import full_path
from wordstats.common.text import whole_number
from wordstats.household.actor import OWNER
from wordstats.household.backup_checks import forget_check
from wordstats.household.backups import file_of
from wordstats.household.erasure import ERASE_COMMAND, Erasure
from wordstats.household.household import Household
from wordstats.store import restoring
from wordstats.store.backup import Contents, contents_in, erasures_in_copy, opened
from wordstats.store.backup_folder import DAMAGED, Backup, BackupFolder
from wordstats.store.location import Location

_CANNOT_TELL = (
    "If you have erased a player since this backup was made, check that they are not back. "
    f"To erase them again: {ERASE_COMMAND.format('NAME')}"
)


class Restored(NamedTuple):
    contents: Contents
    replaced: Backup | None  # The database as it was, if there was one.
    notes: list[str]


def restore(location: Location, typed: str, now: datetime) -> Restored:
    """`typed` is a file, or the name or the number of one of the database's own backups."""
    database = file_of(location)
    contents, replaced = restoring.restore(location, _file_meant(database, typed), now)
    forget_check(database)  # Whatever it found was about the database that has gone.
    notes = []
    if erased := _erasures(database):
        with Household.open(database) as household:
            notes = Erasure(household, OWNER).erase_again(erased)
        with opened(database) as db:
            contents = contents_in(db)
    if replaced is None or replaced.kind == DAMAGED:
        notes.append(_CANNOT_TELL)
    return Restored(contents, replaced, notes)


def _erasures(database: Path) -> set[str]:
    """By the newest backup that can be read, which is normally the database that was replaced."""
    found = (erasures_in_copy(backup.file) for backup in reversed(BackupFolder(database).all()))
    return next((keys for keys in found if keys is not None), set())


def _file_meant(database: Path, typed: str) -> Path:
    own = (
        backup.file
        for backup in BackupFolder(database).all()
        if typed == backup.file.name or whole_number(typed) == backup.number
    )
    return next(own, full_path(typed))
