"""Keeping watch on a server's address, for a terminal."""

from enum import Enum, auto

from wordstats.household.clock import Clock
from wordstats.network.advice import PATIENCE_SECONDS
from wordstats.network.server_address import ServerAddress


class AddressEvent(Enum):
    MOVED = auto()
    LOST = auto()
    BACK = auto()  # At the address that it had.
    REACHED = auto()
    NOBODY_YET = auto()


class AddressWatcher:
    def __init__(self, server_address: ServerAddress, clock: Clock) -> None:
        self.server_address, self._clock = server_address, clock
        self.status = server_address.now()
        self.is_overdue = False
        self._last_url = self.status.url
        self._waiting_since = clock.elapsed()

    def look(self) -> AddressEvent | None:
        """Each thing is told once."""
        before, now = self.status, self.server_address.now()
        self.status = now
        if now.url != before.url:
            self._waiting_since, self.is_overdue = self._clock.elapsed(), False
            if now.url is None:
                return AddressEvent.LOST
            last_url, self._last_url = self._last_url, now.url
            return AddressEvent.BACK if now.url == last_url else AddressEvent.MOVED
        if now.is_reached:
            self.is_overdue = False
            return None if before.is_reached else AddressEvent.REACHED
        waited = self._clock.elapsed() - self._waiting_since
        if now.url and waited >= PATIENCE_SECONDS and not self.is_overdue:
            self.is_overdue = True
            return AddressEvent.NOBODY_YET
        return None
