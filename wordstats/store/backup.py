"""Copying a SQLite database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordstats.common.files import replacing
from wordstats.store.connections import flush_every_commit


def copy_database(source: Path, target: Path) -> None:
    """Copying the file itself would miss whatever is still in the write-ahead log."""
    with (
        replacing(target) as draft,
        closing(sqlite3.connect(source)) as original,
        closing(sqlite3.connect(draft)) as copy,
    ):
        flush_every_commit(copy)
        # The copy starts with the original's write-ahead log, which a network cannot share.
        copy.execute("PRAGMA locking_mode = EXCLUSIVE")
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, which opens anywhere.
