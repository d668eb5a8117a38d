"""A note of when the backups were last seen to, by which a command knows whether one is due."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from wordstats.common.files import write_atomically
from wordstats.store.location import LAST_CHECK, backups_of

_RETRY_AFTER = timedelta(hours=1)


class Check(NamedTuple):
    """The last time that the backups were seen to, and what went wrong then."""

    at: datetime
    problem: str


def last_check(database: Path) -> Check | None:
    with suppress(OSError, ValueError):
        at, _, problem = (backups_of(database) / LAST_CHECK).read_text("utf-8").partition("\n")
        return Check(datetime.fromisoformat(at).replace(tzinfo=None), problem)
    return None


def record_check(database: Path, now: datetime, problem: str) -> None:
    text = f"{now.isoformat()}\n{problem}"
    write_atomically(backups_of(database) / LAST_CHECK, text.encode(errors="replace"))


def forget_check(database: Path) -> None:
    (backups_of(database) / LAST_CHECK).unlink(missing_ok=True)


def is_due(database: Path, now: datetime) -> bool:
    check = last_check(database)
    if check is None or check.at.date() != now.date():
        return True
    return bool(check.problem) and abs(now.replace(tzinfo=None) - check.at) >= _RETRY_AFTER
