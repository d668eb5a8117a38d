"""Keeping watch on a server's address, for a terminal."""

from enum import Enum, auto

from wordstats.household.clock import Clock
from wordstats.network.advice import PATIENCE_SECONDS
from wordstats.network.whereabouts import Whereabouts


class Happening(Enum):
    MOVED = auto()
    LOST = auto()
    BACK = auto()  # At the address that it had.
    REACHED = auto()
    NOBODY_YET = auto()


class Lookout:
    def __init__(self, whereabouts: Whereabouts, clock: Clock) -> None:
        self.whereabouts, self._clock = whereabouts, clock
        self.bearing = whereabouts.now()
        self.is_overdue = False
        self._last_url = self.bearing.url
        self._waiting_since = clock.elapsed()

    def look(self) -> Happening | None:
        """Each thing is told once."""
        before, now = self.bearing, self.whereabouts.now()
        self.bearing = now
        if now.url != before.url:
            self._waiting_since, self.is_overdue = self._clock.elapsed(), False
            if now.url is None:
                return Happening.LOST
            last_url, self._last_url = self._last_url, now.url
            return Happening.BACK if now.url == last_url else Happening.MOVED
        if now.is_reached:
            self.is_overdue = False
            return None if before.is_reached else Happening.REACHED
        waited = self._clock.elapsed() - self._waiting_since
        if now.url and waited >= PATIENCE_SECONDS and not self.is_overdue:
            self.is_overdue = True
            return Happening.NOBODY_YET
        return None
