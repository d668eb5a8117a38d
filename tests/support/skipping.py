"""`wordstats` as a process whose clock a test can put forward, with `commands.skip_ahead`."""

import os
from datetime import timedelta
from pathlib import Path

from wordstats.__main__ import main
from wordstats.household.clock import Clock


def skipped_file():
    """Its size is the number of seconds skipped, so it is never seen half written."""
    return Path(os.environ["WORDSTATS_HOME"], "skipped")


def skipped_seconds():
    return skipped_file().stat().st_size if skipped_file().exists() else 0


if __name__ == "__main__":
    now, elapsed = Clock.now, Clock.elapsed
    Clock.now = lambda clock: now(clock) + timedelta(seconds=skipped_seconds())
    Clock.elapsed = lambda clock: elapsed(clock) + skipped_seconds()
    main()
