"""Writing a file that someone named, without harming another."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordstats.common.errors import InputError, StorageError
from wordstats.common.files import FileInUseError, fault_on_windows, full_path
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import shown
from wordstats.household.household import Household


@contextmanager
def new_file(household: Household, path: str | Path, overwrite: bool) -> Iterator[Path]:
    name = shown(path, 200)
    if path == "-":
        raise InputError("This cannot be written to standard output. Give the name of a file.")
    if sys.platform == "win32" and (fault := fault_on_windows(path)):
        raise InputError(f"Cannot write {name}: {fault}. Choose another name.")
    target = full_path(path).resolve()
    own = household.db.location.file
    parts = ("", "-wal", "-shm", "-journal")
    if own and target in (Path(f"{own.resolve()}{part}") for part in parts):
        raise InputError(f"{name} is the database itself. Choose another name.")
    if target.exists() and not target.is_file():
        raise InputError(f"{name} is not a file. Give the name of a file to write.")
    if target.exists() and not overwrite:
        raise InputError(f"{name} already exists.", Remedy(Step.REPLACE_FILE))
    try:
        yield target
    except FileInUseError as error:
        raise StorageError(
            f"Cannot replace {name}: {error.strerror}. Close it, or choose another name."
        ) from error
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(
            f"Cannot write {name}: {cause}. Free some space, or choose another place."
        ) from error
