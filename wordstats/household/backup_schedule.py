"""When the automatic backup is made. Every command runs this, so it imports little."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from wordstats.common.errors import StorageError
from wordstats.household.backup_checks import is_due, last_check
from wordstats.household.household import Household
from wordstats.store.failures import advice_to_restore
from wordstats.store.location import Location

# By the first look a game has started. The later ones are for whatever runs past midnight.
FIRST_LOOK_SECONDS = 10.0
LOOK_SECONDS = 600.0
# Up to this size a backup takes less than starting a process for it would.
SMALL_BYTES = 2 * 2**20


def notice_if_missing(location: Location) -> str | None:
    """What to say of a database that has gone, or has been cut to nothing, if it has backups."""
    with suppress(OSError):
        if location.file is None or location.file.stat().st_size:
            return None
    advice = advice_to_restore(location)
    return advice and f"The database {location} is missing or empty. {advice}"


@contextmanager
def backing_up(household: Household) -> Iterator[None]:
    """For as long as a front end runs, and once more as it ends."""
    if (database := household.db.location.file) is None:
        yield
        return
    ended = threading.Event()

    def keep_looking() -> None:
        seconds = FIRST_LOOK_SECONDS
        while not ended.wait(seconds):
            _back_up_if_due(household, database)
            seconds = LOOK_SECONDS

    thread = threading.Thread(target=keep_looking, name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        _back_up_if_due(household, database)


def _back_up_if_due(household: Household, database: Path) -> None:
    now = household.clock.now()
    if not is_due(database, now):
        return
    from wordstats.household.backups import see_to_backups
    from wordstats.store.backup import size_of

    check = last_check(database)
    if not (check and check.awaits_play):  # Or every command would load every table.
        from wordstats.store.undo.entries import drop_what_has_surely_expired

        with suppress(StorageError):  # The backup will say what is wrong.
            drop_what_has_surely_expired(household.db, now)
    with suppress(OSError):  # The database has gone, or no process can be started.
        if size_of(database) <= SMALL_BYTES:
            see_to_backups(database, now)
        else:
            _start_process(database, now)


def _start_process(database: Path, now: datetime) -> None:
    """It outlives a short command, and holds neither its terminal nor its pipes."""
    import subprocess

    from wordstats.store.backup_folder import BackupFolder

    BackupFolder(database).create()  # If that cannot be done, the process could do nothing.
    program = "wordstats.household.backup_process"
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", program, str(database), now.isoformat()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
        creationflags=getattr(subprocess, "DETACHED_PROCESS", 0)
        | getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    threading.Thread(target=process.wait, daemon=True).start()
