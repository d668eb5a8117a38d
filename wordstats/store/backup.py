"""Copying a SQLite database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordstats.files import replacing


def copy_database(source: Path, target: Path) -> None:
    """Copying the file itself would miss whatever is still in the write-ahead log."""
    with (
        replacing(target) as draft,
        closing(sqlite3.connect(source)) as original,
        closing(sqlite3.connect(draft)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, which opens anywhere.
