"""The process that backs up a large database, behind everything else on the computer."""

import os
import sys
from datetime import datetime
from pathlib import Path


def main(database: str, now: str) -> None:
    if sys.platform != "win32":
        os.nice(19)
    from wordstats.household.backups import see_to_backups  # Only once it has given way.

    see_to_backups(Path(database), datetime.fromisoformat(now))


if __name__ == "__main__":
    main(*sys.argv[1:])
