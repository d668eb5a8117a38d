"""Going back to a backup. It needs no open household, since the database may not open."""

from datetime import datetime
from pathlib import Path

from wordstats.common.files import full_path
from wordstats.common.text import whole_number
from wordstats.household.backup_checks import forget_check
from wordstats.household.backups import file_of
from wordstats.store import restoring
from wordstats.store.backup_folder import BackupFolder
from wordstats.store.location import Location


def restore(location: Location, typed: str, now: datetime) -> restoring.Restored:
    """`typed` is a file, or the name or the number of one of the database's own backups."""
    database = file_of(location)
    restored = restoring.restore(location, _file_meant(database, typed), now)
    forget_check(database)  # Whatever it found was about the database that has gone.
    return restored


def _file_meant(database: Path, typed: str) -> Path:
    own = (
        backup.file
        for backup in BackupFolder(database).all()
        if typed == backup.file.name or whole_number(typed) == backup.number
    )
    return next(own, full_path(typed))
