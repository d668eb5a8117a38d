"""What can go wrong with a database, in words that say what to do."""

import errno
import re
import sqlite3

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
_DAMAGED_SERVER = "is damaged. Restore it from a dump, with pg_restore."
GONE = (
    "has been deleted, moved or replaced while in use, so nothing more can be saved. If a server "
    "is running, download the export from its Your data page before you stop it: that has the "
    "latest play. Then run wordstats restore to see the backups, and import the export."
)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check that the disk is not full or failing.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_PROTOCOL: LOCKED,
    sqlite3.SQLITE_NOLFS: "is too large for this disk. Move it to another.",
    sqlite3.SQLITE_TOOBIG: "cannot hold anything so large. Nothing was changed.",
}
_POSTGRESQL_CAUSES = {
    "22P05": NOT_UNICODE,
    "25P03": _STALLED,
    "40P01": LOCKED,  # A deadlock, which only another program could cause.
    "53100": _FULL,
    "55P03": LOCKED,
    "XX001": _DAMAGED_SERVER,
    "XX002": _DAMAGED_SERVER,
}
# A missing feature, a bad value, a constraint or bad SQL; but not a missing privilege.
_OUR_FAULT_ON_POSTGRESQL = re.compile("0A|22|23|42(?!501)")
# A refusal to connect comes with no code.
_REFUSED_AS_FULL = re.compile("too many clients|too many connections|connection slots are reserved")


def failure(location: Location, cause: str) -> StorageError:
    kind = LockedError if cause in (LOCKED, BUSY) else StorageError
    return kind(f"The database {location} {cause}")


def not_the_datas_fault(detail: str) -> str:
    return (
        f"could not do what wordstats asked ({detail}). That is no sign of damage, so leave the "
        "database as it is. Upgrade wordstats, or report this message."
    )


def is_damage(error: BaseException | None) -> bool:
    # Python's own complaint about stored text comes with no code.
    is_garbled = isinstance(error, sqlite3.Error) and str(error).startswith("Could not decode")
    return is_garbled or sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def folder_failure(location: Location, error: OSError) -> StorageError:
    return failure(location, _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY)


def sqlite_code(error: BaseException | None) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def cause_of(location: Location, error: BaseException | None) -> str:
    detail = shown(location.without_secrets(str(error)).partition("\n")[0], 200)
    if location.file:
        fault = not_the_datas_fault(f"SQLite {sqlite3.sqlite_version}: {detail}")
        return _SQLITE_CAUSES.get(sqlite_code(error), fault)
    if _REFUSED_AS_FULL.search(str(error)):
        return _NO_CONNECTIONS
    state = getattr(error, "sqlstate", None) or ""
    if state in _POSTGRESQL_CAUSES:
        return _POSTGRESQL_CAUSES[state]
    if _OUR_FAULT_ON_POSTGRESQL.match(state):
        return not_the_datas_fault(detail)
    return f"cannot be used ({detail}). Check that the server is running and the URL is right."
