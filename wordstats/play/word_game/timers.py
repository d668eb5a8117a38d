"""The two ways of measuring how much time a game has used."""

from typing import Protocol

from wordstats.household.clock import Clock, moment_on
from wordstats.model import Game
from wordstats.model.base import new_uuid
from wordstats.rules.timing import Moment


class Timer(Protocol):
    clock_owner: str

    def start(self, game: Game) -> None: ...

    def advance(self, game: Game, arrived: Moment) -> None:
        """Bring the clock of a game that this timer holds up to the arrival of a move."""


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

    def advance(self, game: Game, arrived: Moment) -> None:
        assert arrived.uptime is not None
        game.advance_clock(round((arrived.uptime - self._origin) * 1000), arrived.wall)


class UtcTimer:
    """For a server. The start is stored, so any worker can tell the time, and it runs on unseen."""

    clock_owner = "server"

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def start(self, game: Game) -> None:
        game.start(self.clock_owner, moment_on(self._clock).earlier_by(game.time_used_ms))

    def advance(self, game: Game, arrived: Moment) -> None:
        game.run_clock(moment_on(self._clock), arrived)
