"""Catching a database's errors. Where one is damage, the message leads to a good backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from wordstats.common.errors import StorageError
from wordstats.common.files import Folders, quoted
from wordstats.store.causes import BUSY, LOCKED, cause_of, failure, is_damage, sqlite_code
from wordstats.store.location import Location

__all__ = ["LOCKED", "advice_to_restore", "damaged", "explained", "failure", "restore_command"]


@contextmanager
def explained(location: Location) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise _failure_for(location, error.orig) from error
    except PoolTimeout as error:
        raise failure(location, BUSY) from error
    except sqlite3.Error as error:
        raise _failure_for(location, error) from error


def _failure_for(location: Location, error: BaseException | None) -> StorageError:
    if sqlite_code(error) == sqlite3.SQLITE_NOTADB:
        advice = advice_to_restore(location) or "Restore a copy, or choose another file with --db."
        return failure(location, f"is damaged, or is not a database. {advice}")
    return damaged(location) if is_damage(error) else failure(location, cause_of(location, error))


def damaged(location: Location, detail: str = "") -> StorageError:
    """Of a SQLite file."""
    cause = f"is damaged ({detail})." if detail else "is damaged."
    advice = "Restore a copy with wordstats restore FILE, or move the file away to start afresh."
    return failure(location, f"{cause} {advice_to_restore(location) or advice}")


def advice_to_restore(location: Location) -> str | None:
    """None if there is no good backup."""
    from wordstats.store.backup_folder import BackupFolder

    if not (location.file and (newest := BackupFolder(location.file).newest_good())):
        return None
    backup, contents = newest
    return (
        f"The newest good backup is from {backup.made:%Y-%m-%d %H:%M}, and has {contents}. "
        f"To restore it: {restore_command(location, backup.file.name)}"
    )


def restore_command(location: Location, argument: str) -> str:
    is_usual = str(location.file) == str(Folders.from_environment().database_place())
    return f"wordstats restore {argument}" + ("" if is_usual else f" --db {quoted(str(location))}")
