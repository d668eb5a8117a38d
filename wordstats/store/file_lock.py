"""A lock between processes, which ends with its process however that ends.

It is SQLite's lock on an empty file, so it works wherever the database does.
"""

import sqlite3
from pathlib import Path


class LockIsHeldError(Exception):
    """Another holder did not let go in time."""


class FileLock:
    """Held until it is closed. Where its file cannot be made, it locks nothing."""

    def __init__(self, file: Path, *, wait: float, is_shared: bool = False) -> None:
        self._connection: sqlite3.Connection | None = None
        try:
            self._connection = connection = sqlite3.connect(
                file, wait, isolation_level=None, check_same_thread=False
            )
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN" if is_shared else "BEGIN EXCLUSIVE")
            connection.execute("PRAGMA user_version").fetchall()  # A shared lock comes with a read.
        except sqlite3.Error as error:
            self.close()
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise LockIsHeldError from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()


def usage_lock(database: Path, *, wait: float, is_shared: bool) -> FileLock:
    """Shared by all who have the database open. A restore takes it for itself."""
    return FileLock(usage_lock_file(database), wait=wait, is_shared=is_shared)


def usage_lock_file(database: Path) -> Path:
    real = database.resolve()
    return real.with_name(f".{real.name}.lock")
