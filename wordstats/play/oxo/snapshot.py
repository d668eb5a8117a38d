"""A game of Noughts and Crosses as a front end sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordstats.common.notices import Notice
from wordstats.engine.oxo import Level, losing_move
from wordstats.play.handle import Action
from wordstats.rules.oxo import Mark, Outcome, OxoBoard, Position


class SeatSnapshot(NamedTuple):
    name: str
    player_id: int | None = None
    level: Level | None = None
    remote: bool = False
    taken: bool = True  # False while a seat by link waits for someone.
    present: bool = True  # In network play: whether they have been heard from lately.

    def __str__(self) -> str:
        return f"{self.name} ({self.level})" if self.level else self.name


class Newcomer(NamedTuple):
    """Someone who came to a seat that was taken, and waits for the host in a new game."""

    game_id: int
    name: str


@dataclass(frozen=True)
class OxoSnapshot:
    id: int
    uuid: str
    moves: tuple[Position, ...]
    outcome: Outcome | None
    seats: Mapping[Mark, SeatSnapshot]
    yours: tuple[Mark, ...]  # The marks that the viewer plays: both, for two at one screen.
    may: tuple[Action, ...] = ()
    notices: tuple[Notice, ...] = ()
    is_seated: bool = True  # False for someone with a link who has yet to take its seat.
    would_drop: bool = False  # The other side has not come, so giving up would be no loss.
    is_dropped: bool = False  # It was given up like that, so it is no more.
    rematch_id: int | None = None
    newcomer: Newcomer | None = None

    @property
    def board(self) -> OxoBoard:
        return OxoBoard.after(self.moves)

    @property
    def is_networked(self) -> bool:
        return any(seat.remote for seat in self.seats.values())

    @property
    def acting(self) -> Mark:
        """The mark that the viewer's next move or resignation is for."""
        turn = self.board.turn
        return turn if turn in self.yours else self.yours[0]

    def review(self) -> list[str]:
        """What there is to say once it is over, beyond who won."""
        if not self.outcome or not self.outcome.winner:
            return []
        loser, line = self.outcome.winner.other, self.outcome.line
        lines = [f"Winning line: {' '.join(map(str, line))}" if line else f"{loser} resigned."]
        if blunder := losing_move(self.moves, loser):
            lines.append(
                f"{loser} lost the game with {blunder.played}, on move {blunder.number}; "
                f"{blunder.better} would have held it."
            )
        else:
            lines.append(f"{loser} could still have held the game.")
        return lines
