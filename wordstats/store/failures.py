"""Turning a database's errors into messages that say what to do."""

import errno
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from wordstats.common.errors import LockedError, StorageError
from wordstats.common.text import shown
from wordstats.store.location import Location

_FULL = "cannot be written because the disk is full. Free some space and try again."
_READ_ONLY = (
    "cannot be opened for writing. Check that it is a file and that its folder is not "
    "read-only, or choose another place with --db or WORDSTATS_HOME."
)
LOCKED = "is locked by another program. Close that program and try again."
BUSY = "has too many requests waiting. Try again."
NOT_UNICODE = (
    "cannot hold every letter. Make one that can, and use that: "
    "createdb --encoding UTF8 --template template0 NAME"
)
_STALLED = "gave up waiting for this program, which had stalled. Nothing was changed. Try again."
_NO_CONNECTIONS = (
    "has no connection to spare. Close other programs that use it, or raise PostgreSQL's "
    "max_connections."
)
GONE = "has been deleted, moved or replaced while in use. Start wordstats again."
_DAMAGED = "is damaged. Restore a backup, or move the file away to start afresh."

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check that the disk is not full or failing.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: (
        "is damaged, or is not a database. Restore a backup, or choose another file with --db."
    ),
}
_POSTGRESQL_CAUSES = {
    "22P05": NOT_UNICODE,
    "25P03": _STALLED,
    "40P01": LOCKED,  # A deadlock, which only another program could cause.
    "53100": _FULL,
    "55P03": LOCKED,
}
# A refusal to connect comes with no code.
_REFUSED_AS_FULL = re.compile("too many clients|too many connections|connection slots are reserved")


def failure(location: Location, cause: str) -> StorageError:
    kind = LockedError if cause in (LOCKED, BUSY) else StorageError
    return kind(f"The database {location} {cause}")


def folder_failure(location: Location, error: OSError) -> StorageError:
    return failure(location, _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY)


@contextmanager
def explained(location: Location) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise failure(location, _cause(location, error.orig)) from error
    except PoolTimeout as error:
        raise failure(location, BUSY) from error
    except sqlite3.Error as error:
        raise failure(location, _cause(location, error)) from error


def _cause(location: Location, error: BaseException | None) -> str:
    detail = shown(location.without_secrets(str(error)).partition("\n")[0], 200)
    if location.file:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return _SQLITE_CAUSES.get(
            code, f"gave an error ({detail}), so it may be that it {_DAMAGED}"
        )
    if _REFUSED_AS_FULL.search(str(error)):
        return _NO_CONNECTIONS
    return _POSTGRESQL_CAUSES.get(
        getattr(error, "sqlstate", None) or "",
        f"cannot be used ({detail}). Check that the server is running and the URL is right.",
    )
