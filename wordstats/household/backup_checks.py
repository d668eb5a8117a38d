"""A note of when the backups were last seen to, by which a command knows whether one is due."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from wordstats.common.files import write_atomically
from wordstats.store.location import LAST_CHECK, Location, backups_of

_RETRY_AFTER = timedelta(hours=1)
_NO_PLAY = " no play"


class Check(NamedTuple):
    """The last time that the backups were seen to, and what went wrong then."""

    at: datetime
    problem: str
    awaits_play: bool = False  # The database held none, so the day's backup is not final.


def last_check(database: Path) -> Check | None:
    with suppress(OSError, ValueError):
        at, _, problem = (backups_of(database) / LAST_CHECK).read_text("utf-8").partition("\n")
        time = datetime.fromisoformat(at.removesuffix(_NO_PLAY))
        return Check(time.replace(tzinfo=None), problem, at.endswith(_NO_PLAY))
    return None


def record_check(database: Path, now: datetime, problem: str, *, awaits_play: bool = False) -> None:
    text = f"{now.isoformat()}{_NO_PLAY if awaits_play else ''}\n{problem}"
    write_atomically(backups_of(database) / LAST_CHECK, text.encode(errors="replace"))


def forget_check(database: Path) -> None:
    (backups_of(database) / LAST_CHECK).unlink(missing_ok=True)


def ask_for_a_fresh_backup(location: Location) -> None:
    """The day's backup is made again when the backups are next seen to."""
    if location.file:
        with suppress(OSError):
            forget_check(location.file)


def is_due(database: Path, now: datetime) -> bool:
    check = last_check(database)
    if check is None or check.awaits_play or check.at.date() != now.date():
        return True
    return bool(check.problem) and abs(now.replace(tzinfo=None) - check.at) >= _RETRY_AFTER
