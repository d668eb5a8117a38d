"""Putting a backup in the place of a SQLite database, all or nothing."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from wordstats.common.errors import InputError, LockedError, StorageError
from wordstats.common.files import copy_access, delete
from wordstats.common.text import shown
from wordstats.store.backup import (
    SIDE_FILES,
    Contents,
    contents_in,
    create_private,
    opened,
    opened_copy,
    revision_in,
    tables_in,
    write_copy,
)
from wordstats.store.backup_folder import BEFORE_RESTORE, DAMAGED, Backup, BackupFolder
from wordstats.store.causes import failure, folder_failure, is_damage
from wordstats.store.connections import check_sqlite_version, make_engine
from wordstats.store.failures import explained
from wordstats.store.file_lock import LockIsHeldError, usage_lock
from wordstats.store.location import Location
from wordstats.store.schema import FOREIGN, OUR_TABLES, REVISIONS

# Long enough for a short command to finish.
WAIT_SECONDS = 2.0


class Restored(NamedTuple):
    contents: Contents
    replaced: Backup | None  # The database as it was, if there was one.


def restore(location: Location, source: Path, now: datetime) -> Restored:
    assert location.file
    check_sqlite_version()
    database = location.file.resolve()
    folder = BackupFolder(database)
    _check_is_a_backup(source, database)
    draft = database.with_name(f".{database.name}.part")
    try:
        with explained(location), folder.locked(), _to_ourselves(location, database):
            try:
                delete(draft)  # One may be left from a restore that was killed.
                contents = _prepare(source, draft, like=database if database.exists() else source)
                replaced = _keep(folder, now)
                # A log left from the old database would be played into the new one.
                for end in SIDE_FILES:
                    delete(Path(f"{database}{end}"))
                draft.replace(database)
            finally:
                delete(draft)
    except LockIsHeldError:
        raise LockedError(
            f"The database {location} is in use, so nothing was restored. "
            "Stop the server and close any game or other program that has it open, then try again."
        ) from None
    except OSError as error:
        raise folder_failure(location, error) from error
    return Restored(contents, replaced)


def _check_is_a_backup(source: Path, database: Path) -> None:
    if not source.is_file():
        raise _unusable(source, "is not a file", "To list the backups: wordstats restore")
    if database.exists() and source.samefile(database):
        raise _unusable(source, "is the database itself")
    try:
        with source.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise _unusable(source, f"cannot be read ({error.strerror})") from error
    if start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise _unusable(source, "looks like an export", "To add its history: wordstats import FILE")
    if not start.startswith(b"SQLite format 3\0"):
        raise _unusable(source, "is not a wordstats backup")
    with _blaming(source), opened_copy(source) as db:
        if not tables_in(db) >= OUR_TABLES:
            raise _unusable(source, "is not a wordstats backup")
        if revision_in(db) not in REVISIONS:
            raise _unusable(source, "comes from a newer release", "Upgrade wordstats to use it.")


def _prepare(source: Path, draft: Path, like: Path) -> Contents:
    """The draft is checked and brought up to date before it replaces anything."""
    with _blaming(source):
        with opened_copy(source) as original:
            write_copy(original, draft, like=like)
        draft.chmod(draft.stat().st_mode | 0o600)  # A backup may have been made read-only.
        with opened(draft) as db:
            if db.execute("PRAGMA foreign_key_check").fetchone():
                raise _unusable(source, "is damaged")
            contents, revision = contents_in(db), revision_in(db)
    if revision != REVISIONS[-1]:
        from wordstats.store.migrating import upgrade

        location = Location.parse(draft)
        engine = make_engine(location)
        try:
            upgrade(engine, location, backs_up=False)
        finally:
            engine.dispose()
    return contents


@contextmanager
def _to_ourselves(location: Location, database: Path) -> Iterator[None]:
    with closing(usage_lock(database, wait=WAIT_SECONDS, is_shared=False)):
        # Other programs and earlier releases take no such lock, but SQLite knows of them.
        try:
            with opened(database) as db:
                db.execute(f"PRAGMA busy_timeout = {round(WAIT_SECONDS * 1000)}")
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
                tables = tables_in(db)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                raise LockIsHeldError from None
            if database.exists() and not is_damage(error):
                raise
        else:
            if tables - OUR_TABLES and not tables >= OUR_TABLES:
                raise failure(location, FOREIGN)
        yield


def _keep(folder: BackupFolder, now: datetime) -> Backup | None:
    database = folder.database
    if not (database.exists() and database.stat().st_size):
        return None
    try:
        return folder.add(BEFORE_RESTORE, now)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    with folder.adding(DAMAGED, now) as (backup, draft):
        _copy_bytes(database, draft)
        for end in SIDE_FILES:
            with suppress(FileNotFoundError):
                _copy_bytes(Path(f"{database}{end}"), Path(f"{backup.file}{end}"))
    return backup


def _copy_bytes(source: Path, target: Path) -> None:
    with source.open("rb") as original:
        create_private(target)
        with target.open("wb") as copy:
            shutil.copyfileobj(original, copy)
    copy_access(source, target)


@contextmanager
def _blaming(source: Path) -> Iterator[None]:
    """Damage that is met here is in the backup, and not in the database."""
    try:
        yield
    except sqlite3.Error as error:
        if is_damage(error):
            raise _unusable(source, "is damaged") from error
        raise StorageError(
            f"Cannot copy {shown(source, 300)}: {error}. Nothing was restored."
        ) from error


def _unusable(source: Path, cause: str, way_out: str = "Choose another backup.") -> InputError:
    return InputError(f"{shown(source, 300)} {cause}, so nothing was restored. {way_out}")
