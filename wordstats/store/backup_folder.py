"""The backups that wordstats makes by itself, in a folder beside their database.

A file's name says all about it, so there is no index to go wrong. The number in front gives their
order, whatever the clock said.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wordstats.common.files import copy_access, delete, narrow_access, write_atomically
from wordstats.store.backup import (
    SIDE_FILES,
    Contents,
    check_integrity,
    contents_in,
    has_all_of,
    opened,
    opened_copy,
    revision_in,
    write_copy,
)
from wordstats.store.file_lock import FileLock, usage_lock_file
from wordstats.store.location import LAST_CHECK, backups_of
from wordstats.store.schema import REVISIONS


class Kind(NamedTuple):
    name: str
    days: int  # Until it expires.
    replaced_after: int  # This many later backups.


DAILY, WEEKLY, MONTHLY = SCHEDULED = (
    Kind("daily", 7, 7),
    Kind("weekly", 21, 3),
    Kind("monthly", 60, 2),
)
BEFORE_UPGRADE = Kind("before-upgrade", 30, 7)
BEFORE_RESTORE = Kind("before-restore", 30, 7)
BEFORE_UNDO = Kind("before-undo", 30, 7)
DAMAGED = Kind("damaged", 30, 7)  # What a restore replaced, byte for byte.

_KINDS = {
    kind.name: kind for kind in (*SCHEDULED, BEFORE_UPGRADE, BEFORE_RESTORE, BEFORE_UNDO, DAMAGED)
}
_NAME = re.compile(r"(\d+)-([a-z-]+)-(\d{4}-\d\d-\d\d)-(\d{4})-until-(\d{4}-\d\d-\d\d)\.db")
_DRAFT, _PROMISE, _LOCK = ".part", ".promised", ".lock"
# Long enough for another process to finish a copy of a very large database.
_WAIT_SECONDS = 300


class Backup(NamedTuple):
    number: int
    kind: Kind
    made: datetime  # In local time.
    expires: date
    file: Path
    promised: date | None = None  # The day by which someone was told that it would be gone.


class BackupFolder:
    def __init__(self, database: Path) -> None:
        self.database, self.path = database, backups_of(database)

    def all(self, *, with_drafts: bool = False) -> list[Backup]:
        """Oldest first."""
        try:
            names = set(os.listdir(self.path))  # noqa: PTH208
        except OSError:
            return []
        if with_drafts:
            names = {name.removesuffix(_DRAFT) for name in names}
        return sorted(filter(None, (_backup_at(self.path / name) for name in names)))

    def newest_good(self) -> tuple[Backup, Contents] | None:
        for backup in reversed(self.all()):
            with suppress(OSError):
                stat = backup.file.stat()
                contents = _checked(backup.file, stat.st_mtime_ns, stat.st_size)
                if backup.kind != DAMAGED and contents and contents.players:
                    return backup, contents
        return None

    def create(self) -> None:
        if not self.path.is_dir():
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            copy_access(self.database, self.path)

    @contextmanager
    def locked(self, wait: float = _WAIT_SECONDS) -> Iterator[None]:
        """Whoever adds or removes a backup holds this."""
        self.create()
        with closing(FileLock(self.path / _LOCK, wait=wait)):
            for backup in self.all(with_drafts=True):  # A draft here was left by a kill.
                _delete_database(Path(f"{backup.file}{_DRAFT}"))
            yield

    def add(self, kind: Kind, now: datetime, *, is_checked: bool = True) -> Backup:
        with self.adding(kind, now) as (backup, draft), opened(self.database) as original:
            write_copy(original, draft, like=self.database, is_checked=is_checked)
        return backup

    def make_again(self, backup: Backup, now: datetime) -> None:
        """It is left as it is unless the new copy is sound and has lost nothing."""
        draft = Path(f"{backup.file}{_DRAFT}")
        try:
            with opened(self.database) as original:
                write_copy(original, draft, like=self.database)
            if not has_all_of(draft, backup.file):
                return
            draft.replace(backup.file)
        finally:
            delete(draft)
        file = self.path / _name(backup.number, backup.kind, now, backup.expires)
        backup.file.replace(file)
        with suppress(FileNotFoundError):
            Path(f"{backup.file}{_PROMISE}").replace(f"{file}{_PROMISE}")

    @contextmanager
    def adding(self, kind: Kind, now: datetime) -> Iterator[tuple[Backup, Path]]:
        """A new backup, and the draft to write it in."""
        backup = self._next(kind, now, now.date())
        draft = Path(f"{backup.file}{_DRAFT}")
        try:
            yield backup, draft
            draft.replace(backup.file)
        finally:
            delete(draft)

    def remove(self, backup: Backup) -> None:
        """With what wordstats made beside it, as when it was opened with --db, and nothing else."""
        file = backup.file
        _delete_database(file)
        for path in (Path(f"{file}{_PROMISE}"), usage_lock_file(file)):
            delete(path)
        if (its_own := BackupFolder(file)).path.is_dir():
            its_own._clear()

    def _clear(self) -> None:
        for backup in self.all(with_drafts=True):
            _delete_database(Path(f"{backup.file}{_DRAFT}"))
            self.remove(backup)
        for name in (_LOCK, LAST_CHECK):
            delete(self.path / name)
        with suppress(OSError):  # It holds something of the user's.
            self.path.rmdir()

    def promise(self, backup: Backup, day: date) -> None:
        write_atomically(Path(f"{backup.file}{_PROMISE}"), day.isoformat().encode())

    def adopt_earlier_copies(self, today: date) -> None:
        """Releases up to 2.0 left a copy beside the database at each upgrade, for good."""
        for revision in REVISIONS:
            file = Path(f"{self.database}.{revision}.backup")
            with suppress(sqlite3.Error, FileNotFoundError):
                made = datetime.fromtimestamp(file.stat().st_mtime).astimezone()
                with opened_copy(file) as db:
                    if revision_in(db) != revision:  # It has been put to use since.
                        continue
                self.create()
                shutil.move(file, self._next(BEFORE_UPGRADE, made, today).file)

    def follow_access(self) -> None:
        """For when the database has been closed to others since they were made."""
        for path in (self.path, *(backup.file for backup in self.all())):
            narrow_access(self.database, path)

    def _next(self, kind: Kind, made: datetime, today: date) -> Backup:
        number = max((backup.number for backup in self.all(with_drafts=True)), default=0) + 1
        expires = today + timedelta(kind.days)
        name = _name(number, kind, made, expires)
        made = made.replace(second=0, microsecond=0, tzinfo=None)
        return Backup(number, kind, made, expires, self.path / name)


def _name(number: int, kind: Kind, made: datetime, expires: date) -> str:
    return f"{number:04}-{kind.name}-{made:%Y-%m-%d-%H%M}-until-{expires}.db"


def _delete_database(file: Path) -> None:
    for end in ("", *SIDE_FILES):
        delete(Path(f"{file}{end}"))


def _backup_at(file: Path) -> Backup | None:
    if not (parts := _NAME.fullmatch(file.name)):
        return None
    number, kind, day, time, expires = parts.groups()
    promised = None
    with suppress(OSError, ValueError):
        promised = date.fromisoformat(Path(f"{file}{_PROMISE}").read_text("ascii"))
    with suppress(KeyError, ValueError):
        made = datetime.fromisoformat(f"{day}T{time}")
        return Backup(int(number), _KINDS[kind], made, date.fromisoformat(expires), file, promised)
    return None


@lru_cache(maxsize=64)
def _checked(file: Path, *_version: int) -> Contents | None:
    """Remembered, because a server asks at every request that meets the damage."""
    with suppress(sqlite3.Error), opened_copy(file) as db:
        check_integrity(db)
        return contents_in(db) if revision_in(db) in REVISIONS else None
    return None
