"""The two ways of measuring how much time a game has used."""

from datetime import timedelta
from typing import Protocol

from wordstats.household.clock import Clock
from wordstats.model import Game
from wordstats.model.base import new_uuid

_MILLISECOND = timedelta(milliseconds=1)


class Timer(Protocol):
    clock_owner: str

    def start(self, game: Game) -> None: ...

    def advance(self, game: Game) -> None:
        """Bring the clock of a game that this timer holds up to date."""


class Stopwatch:
    """For a terminal. It ignores the system clock, and stops when the process does."""

    def __init__(self, clock: Clock) -> None:
        self.clock_owner = new_uuid()
        self._clock = clock
        self._origin = 0.0

    def start(self, game: Game) -> None:
        game.start(self.clock_owner)
        self._origin = self._clock.elapsed() - game.time_used_ms / 1000

    def give_back(self, seconds: float) -> None:
        self._origin += seconds

    def advance(self, game: Game) -> None:
        used_ms = round((self._clock.elapsed() - self._origin) * 1000)
        game.advance_clock(used_ms, self._clock.now())


class UtcTimer:
    """For a server. The start is stored, so any worker can tell the time, and it runs on unseen."""

    clock_owner = "server"

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def start(self, game: Game) -> None:
        game.start(self.clock_owner, self._clock.now() - game.time_used_ms * _MILLISECOND)

    def advance(self, game: Game) -> None:
        game.catch_up(self._clock.now())
