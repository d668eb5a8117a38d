"""The two kinds of time: the calendar's, and time that has passed."""

import sys
import time
from datetime import datetime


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
