"""The two kinds of time: the calendar's, and time that has passed."""

import os
import sys
import time
from datetime import datetime, timedelta, timezone
from functools import cache
from pathlib import Path

from wordstats.rules.timing import Moment


class Clock:
    """The real one. Tests pass in their own."""

    def now(self) -> datetime:
        """In the local time zone."""
        return datetime.now().astimezone()

    def elapsed(self) -> float:
        """Seconds that ignore the system clock, and stand still while the computer sleeps."""
        if sys.platform == "win32":
            import ctypes

            # There, time.monotonic runs on through sleep.
            ticks = ctypes.c_ulonglong()
            ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
            return ticks.value / 10**7
        return time.monotonic()


class ZonedClock(Clock):
    """Another clock, as it reads in a player's own time zone."""

    def __init__(self, clock: Clock, utc_offset: timedelta) -> None:
        self._clock, self._zone = clock, timezone(utc_offset)

    def now(self) -> datetime:
        return self._clock.now().astimezone(self._zone)

    def elapsed(self) -> float:
        return self._clock.elapsed()


def moment_on(clock: Clock) -> Moment:
    return Moment(clock.now(), clock.elapsed(), this_boot())


@cache
def this_boot() -> str:
    """Processes with the same one can compare their `elapsed`. Only Linux names each boot."""
    host = os.environ.get("COMPUTERNAME", "") if sys.platform == "win32" else os.uname().nodename
    try:
        return f"{host}/{Path('/proc/sys/kernel/random/boot_id').read_text('ascii').strip()}"
    except OSError:
        return f"{host}/"
