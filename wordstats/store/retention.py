"""Which kind of backup is due, and which backups have had their time.

The clock alone removes nothing, since it may be wrong, or a holiday may have passed: a backup
also waits for later ones to take its place. Only a promised day is kept to whatever happens.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from wordstats.store.backup import Contents
from wordstats.store.backup_folder import DAILY, MONTHLY, SCHEDULED, WEEKLY, Backup, Kind


def kind_due(backups: Sequence[Backup], today: date) -> Kind | None:
    def has_one(kinds: Sequence[Kind], days: int) -> bool:
        return any(b.kind in kinds and 0 <= (today - b.made.date()).days < days for b in backups)

    if has_one(SCHEDULED, 1):
        return None
    if not has_one([MONTHLY], 30):
        return MONTHLY
    return DAILY if has_one([WEEKLY, MONTHLY], 7) else WEEKLY


def made_on(backups: Sequence[Backup], day: date) -> Backup | None:
    return next((b for b in backups if b.kind in SCHEDULED and b.made.date() == day), None)


def day_to_promise(backup: Backup, today: date) -> date:
    """Not today, whose backups may have been seen to. Nor years ahead, if the clock was wrong."""
    latest = today + timedelta(backup.kind.days)
    return max(min(backup.expires, latest), today + timedelta(1))


def spent(
    backups: Sequence[Backup], contents: Mapping[Backup, Contents], now: Contents, today: date
) -> list[Backup]:
    """`backups` are oldest first, and `contents` has those that can be read."""
    spared = fullest_before_a_loss(contents, now)

    def is_replaced(backup: Backup) -> bool:
        kinds = SCHEDULED[SCHEDULED.index(backup.kind) :] if backup.kind in SCHEDULED else SCHEDULED
        later = [b for b in contents if b.number > backup.number and b.kind in kinds]
        return len(later) >= backup.kind.replaced_after

    def is_spent(backup: Backup) -> bool:
        if backup.promised and backup.promised <= today:
            return True
        is_in_date = backup.made.date() <= today < backup.expires
        return not is_in_date and backup != spared and is_replaced(backup)

    return [backup for backup in backups if is_spent(backup)]


def fullest_before_a_loss(contents: Mapping[Backup, Contents], now: Contents) -> Backup | None:
    """The one to restore, if the database has lost most of its history or all of its players."""
    fuller = [
        backup
        for backup, then in contents.items()
        if then.records > 2 * now.records or (then.players and not then.players & now.players)
    ]
    return max(fuller, key=lambda b: (contents[b].records, b.number), default=None)
