"""Backups that are made and kept without being asked for."""

import errno
import shutil
import sqlite3
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from wordstats.common.errors import InputError, StorageError
from wordstats.common.text import shown
from wordstats.household.backup_checks import is_due, last_check, record_check
from wordstats.household.household import Household
from wordstats.store import retention
from wordstats.store.backup import (
    Contents,
    contents_in,
    contents_of_copy,
    deleted_keys,
    opened,
    size_of,
)
from wordstats.store.backup_folder import BEFORE_UNDO, DAMAGED, Backup, BackupFolder
from wordstats.store.causes import is_damage
from wordstats.store.failures import damaged, restore_command
from wordstats.store.file_lock import LockIsHeldError
from wordstats.store.location import Location

# A copy needs twice its size while it is compacted. The rest is left for play.
_ROOM_TO_LEAVE = 20 * 2**20


class BackupSummary(NamedTuple):
    """The counts are None if the file cannot be read."""

    number: int
    file: str
    kind: str
    made_at: str
    expires_on: str
    players: int | None
    games: int | None
    spelling_tries: int | None
    bytes: int


class BackupsState(NamedTuple):
    folder: Path
    backups: list[BackupSummary]  # Newest first.
    warnings: list[str]


def last_expiry(household: Household) -> date | None:
    """The day by which every backup that wordstats has made by itself so far will be gone.

    Whoever is told this relies on it, so it is recorded as a promise: none of these backups is
    kept longer for want of later ones.
    """
    if (database := household.db.location.file) is None:
        return None
    folder, today = BackupFolder(database), household.clock.now().date()
    folder.adopt_earlier_copies(today)
    days = []
    for backup in folder.all(with_drafts=True):
        day = retention.day_to_promise(backup, today)
        if backup.promised is None or day < backup.promised:
            folder.promise(backup, day)
        days.append(min(day, backup.promised or day))
    return max(days, default=None)


def back_up_before_undo(household: Household) -> str | None:
    """Returns the command that restores it, or None if the database is not SQLite."""
    location = household.db.location
    if location.file is None:
        return None
    folder = BackupFolder(location.file)
    try:
        with folder.locked():  # It is not checked, since someone is waiting.
            backup = folder.add(BEFORE_UNDO, household.clock.now(), is_checked=False)
    except (OSError, sqlite3.Error, LockIsHeldError) as error:
        cause = getattr(error, "strerror", None) or str(error) or "another is being made"
        raise StorageError(
            f"Nothing was undone, since no backup could be made first: {cause}. "
            f"Check that {shown(folder.path, 300)} can be written to, and try again."
        ) from error
    return restore_command(location, str(backup.number))


def see_to_backups(database: Path, now: datetime) -> None:
    """Make today's, and remove those that are spent. A failure is recorded, and not raised."""
    if not database.exists():  # Its folder may have gone too, and must not be made again.
        return
    folder = BackupFolder(database)
    with suppress(LockIsHeldError, OSError), folder.locked(wait=0):
        if not is_due(database, now):  # Another process has just done it.
            return
        try:
            present = _renew(folder, now)
            if present.players:
                record_check(database, now, "", awaits_play=not present.records)
        except (OSError, sqlite3.Error) as error:
            record_check(database, now, _problem(database, error))


def _renew(folder: BackupFolder, now: datetime) -> Contents:
    """Returns what the database holds. One with nobody in it is not backed up."""
    today = now.date()
    with opened(folder.database) as db:
        present = contents_in(db)
    folder.adopt_earlier_copies(today)
    folder.follow_access()
    try:
        if present.players and (kind := retention.kind_due(folder.all(), today)):
            _check_room(folder)
            folder.add(kind, now)
        elif (todays := retention.made_on(folder.all(), today)) and (
            present.records or present != contents_of_copy(todays.file)
        ):
            _check_room(folder)
            folder.make_again(todays, now)
    except (OSError, sqlite3.Error) as error:
        if not is_damage(error):  # Beside a damaged database, every backup may be needed.
            _remove_spent(folder, present, today)
        raise
    _remove_spent(folder, present, today)
    return present


def _check_room(folder: BackupFolder) -> None:
    if shutil.disk_usage(folder.path).free < 2 * size_of(folder.database) + _ROOM_TO_LEAVE:
        raise OSError(errno.ENOSPC, "the disk is nearly full")


def _remove_spent(folder: BackupFolder, present: Contents, today: date) -> None:
    backups = folder.all()
    for backup in retention.spent(backups, _contents(backups), present, today):
        folder.remove(backup)


def _contents(backups: list[Backup]) -> dict[Backup, Contents]:
    found = {backup: contents_of_copy(backup.file) for backup in backups if backup.kind != DAMAGED}
    return {backup: contents for backup, contents in found.items() if contents}


def _problem(database: Path, error: Exception) -> str:
    if is_damage(error):
        return f"No automatic backup was made. {damaged(Location.parse(database))}"
    cause = getattr(error, "strerror", None) or error
    return f"The automatic backup failed: {cause}. It is tried again each hour."


def file_of(location: Location) -> Path:
    if location.file is None:
        raise InputError(
            "wordstats keeps backups of SQLite only. For PostgreSQL, use pg_dump and pg_restore, "
            "or an export and an import."
        )
    return location.file


def state_of(location: Location) -> BackupsState:
    """It works whatever state the database is in."""
    folder = BackupFolder(file_of(location))
    backups = folder.all()
    contents = _contents(backups)
    check = last_check(folder.database)
    warnings = [check.problem] if check and check.problem else []
    with suppress(sqlite3.Error), opened(folder.database) as db:
        present = contents_in(db)
        fuller = retention.fullest_before_a_loss(contents, present)
        # One that is promised to go is not offered, unless players have vanished without a trace.
        if fuller and (
            not fuller.promised or contents[fuller].players - present.players - deleted_keys(db)
        ):
            kept = f"until {fuller.promised}" if fuller.promised else "past its date"
            warnings.append(
                f"Much of the history in backup {fuller.number} ({contents[fuller]}) is not in the "
                f"database. That backup is kept {kept}. If the loss was not meant: "
                f"{restore_command(location, str(fuller.number))}"
            )
    summaries = []
    for backup in reversed(backups):
        with suppress(FileNotFoundError):  # It has just been removed.
            summaries.append(_summary(backup, contents.get(backup)))
    return BackupsState(folder.path, summaries, warnings)


def _summary(backup: Backup, contents: Contents | None) -> BackupSummary:
    return BackupSummary(
        number=backup.number,
        file=str(backup.file),
        kind=backup.kind.name,
        made_at=backup.made.isoformat(timespec="minutes"),
        expires_on=(backup.promised or backup.expires).isoformat(),
        players=len(contents.players) if contents else None,
        games=contents.games if contents else None,
        spelling_tries=contents.spelling_tries if contents else None,
        bytes=backup.file.stat().st_size,
    )
