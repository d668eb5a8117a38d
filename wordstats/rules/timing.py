"""How much time has passed between two moments, whatever was done to the system clock."""

from datetime import datetime, timedelta
from typing import NamedTuple

from wordstats.rules.terms import Terms, milliseconds_between

# Computers that share a database may differ by this much.
_TOLERANCE_MS = 5000


class Moment(NamedTuple):
    """A time by two clocks. The system clock can be set, and uptime stands still during sleep."""

    wall: datetime
    uptime: float | None = None
    boot: str | None = None  # Whose uptime it is: "HOST/BOOT", where BOOT may be empty.

    def earlier_by(self, milliseconds: int) -> "Moment":
        uptime = None if self.uptime is None else self.uptime - milliseconds / 1000
        return Moment(self.wall - timedelta(milliseconds=milliseconds), uptime, self.boot)

    def ms_since(self, start: "Moment") -> int:
        """By whichever clock has gone further, so that neither can give a game more time."""
        by_wall, by_uptime = milliseconds_between(start.wall, self.wall), self._uptime_since(start)
        return by_wall if by_uptime is None else max(by_wall, by_uptime)

    def can_measure_from(self, start: "Moment", known_ms: int = 0) -> bool:
        """Whether `ms_since` can be trusted. At least `known_ms` are known to have passed."""
        if (by_uptime := self._uptime_since(start)) is not None:
            return by_uptime > -_TOLERANCE_MS
        if self.boot and start.boot and _host(self.boot) == _host(start.boot):
            return False  # The computer was restarted, and its clock may have been set meanwhile.
        return milliseconds_between(start.wall, self.wall) > known_ms - _TOLERANCE_MS

    def _uptime_since(self, start: "Moment") -> int | None:
        if self.uptime is None or start.uptime is None or not (self.boot and start.boot):
            return None
        # Containers on one computer have their own names, but its uptime.
        if self.boot != start.boot and not _boot_id(self.boot) == _boot_id(start.boot) != "":
            return None
        return round((self.uptime - start.uptime) * 1_000_000) // 1000


def is_overdue(terms: Terms, start: Moment, now: Moment, known_ms: int = 0, words: int = 0) -> bool:
    """Whether a clock that has run since `start` must stop: its time is up, or cannot be told."""
    left_ms = terms.time_left_ms(now.ms_since(start), words)
    return left_ms is not None and (left_ms <= 0 or not now.can_measure_from(start, known_ms))


def _host(boot: str) -> str:
    return boot.rpartition("/")[0]


def _boot_id(boot: str) -> str:
    return boot.rpartition("/")[2]
