"""Copying a SQLite database that may be in use, and looking into a copy."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from wordstats.common.files import copy_access, replacing
from wordstats.common.text import counted, listed
from wordstats.model.deletion import Kind
from wordstats.store import connections

# What SQLite keeps beside a database, after the database's own name.
SIDE_FILES = ("-wal", "-shm", "-journal")
_GAME_TABLES = ("games", "guessing_games", "oxo_games")
_PAGES_AT_A_TIME = 1000


class Contents(NamedTuple):
    players: frozenset[str]  # Their UUIDs.
    games: int
    spelling_tries: int

    @property
    def records(self) -> int:
        return self.games + self.spelling_tries

    def __str__(self) -> str:
        counts = [counted(len(self.players), "player"), counted(self.games, "game")]
        if self.spelling_tries:
            counts.append(counted(self.spelling_tries, "spelling try", "spelling tries"))
        return listed(counts)


@contextmanager
def opened(database: Path) -> Iterator[sqlite3.Connection]:
    """A database that others may be using. It is never created."""
    with _connection(database, "mode=rw") as db:
        yield db


@contextmanager
def opened_copy(file: Path) -> Iterator[sqlite3.Connection]:
    """It is left as it is, and nothing is made beside it."""
    real = file.resolve()
    is_alone = not any(Path(f"{real}{end}").exists() for end in SIDE_FILES)
    with _connection(real, f"mode=ro&immutable={is_alone:d}") as db:
        yield db


def _connection(file: Path, options: str) -> closing[sqlite3.Connection]:
    # Path.as_uri would make a host of a network share's server, which SQLite refuses.
    return closing(sqlite3.connect(f"file:{quote(bytes(file), safe='')}?{options}", uri=True))


def copy_database(source: Path, target: Path) -> None:
    """Copying the file itself would miss whatever is still in the write-ahead log."""
    with opened(source) as original, replacing(target) as draft:
        write_copy(original, draft, like=source)


def write_copy(
    original: sqlite3.Connection, draft: Path, *, like: Path, is_checked: bool = True
) -> None:
    """A new file, open to nobody who cannot open `like`. If it `is_checked`, damage raises
    SQLite's error for that, and no trace of deleted rows is left in the copy."""
    create_private(draft)
    has_log = original.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        # The copy starts with the original's write-ahead log, which a network cannot share.
        copy.execute("PRAGMA locking_mode = EXCLUSIVE")
        connections.flush_every_commit(copy)
        # With no log a reader keeps writers out, so it lets them in between steps.
        original.backup(copy, pages=-1 if has_log else _PAGES_AT_A_TIME)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, which opens anywhere.
        if is_checked:
            check_integrity(copy)
            copy.execute("VACUUM")
    copy_access(like, draft)


def create_private(file: Path) -> None:
    os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def check_integrity(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        error = sqlite3.DatabaseError(verdict)
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error


def tables_in(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def revision_in(db: sqlite3.Connection) -> str | None:
    return next(
        (str(row[0]) for row in db.execute("SELECT version_num FROM alembic_version")), None
    )


def contents_in(db: sqlite3.Connection) -> Contents:
    """Of any release's database."""
    tables = tables_in(db)

    def rows(table: str) -> int:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] if table in tables else 0

    players = db.execute("SELECT uuid FROM players") if "players" in tables else ()
    return Contents(
        frozenset(uuid for (uuid,) in players), sum(map(rows, _GAME_TABLES)), rows("spelling_tries")
    )


def contents_of_copy(file: Path) -> Contents | None:
    """None if it cannot be read."""
    try:
        with opened_copy(file) as db:
            return contents_in(db)
    except sqlite3.Error:
        return None


def has_all_of(copy: Path, earlier: Path) -> bool:
    """Where the earlier holds no play, what was removed on purpose since is no loss."""
    with suppress(sqlite3.Error), opened_copy(copy) as new, opened_copy(earlier) as old:
        lost = _keys(old) - _keys(new)
        if not contents_in(old).records:
            lost -= deleted_keys(new)
        words = "SELECT count(*) FROM played_words"
        return not lost and bool(new.execute(words).fetchone() >= old.execute(words).fetchone())
    return False


def _keys(db: sqlite3.Connection) -> set[str]:
    queries = [
        *(f"SELECT uuid FROM {table}" for table in ("players", "spelling_tries", *_GAME_TABLES)),
        "SELECT digest FROM list_names",
        "SELECT word FROM house_rules",
    ]
    if "groups" in tables_in(db):
        queries += ["SELECT uuid FROM groups", "SELECT uuid FROM assignments WHERE is_set"]
    return {key for query in queries for (key,) in db.execute(query)}


def deleted_keys(db: sqlite3.Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM deletions")}


def size_of(database: Path) -> int:
    """With its write-ahead log, so a copy is no larger."""
    size = database.stat().st_size
    with suppress(OSError):
        size += Path(f"{database.resolve()}-wal").stat().st_size
    return size


def erasures_in_copy(file: Path) -> set[str] | None:
    """The keys of what had been erased and had not come back. None if it cannot be read."""
    with suppress(sqlite3.Error), opened_copy(file) as db:
        if "deletions" not in tables_in(db):
            return set()
        keys = db.execute("SELECT key FROM deletions WHERE kind = ?", [Kind.ERASURE.value])
        return {key for (key,) in keys} - contents_in(db).players
    return None
