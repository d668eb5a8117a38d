"""A game of Noughts and Crosses as a front end sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordstats.engine.oxo import Level, losing_move
from wordstats.rules.oxo import Mark, Outcome, OxoBoard, Position


class SeatSnapshot(NamedTuple):
    name: str
    player_id: int | None = None
    level: Level | None = None
    remote: bool = False
    present: bool = True  # In network play: whether they have been heard from lately.

    def __str__(self) -> str:
        return f"{self.name} ({self.level})" if self.level else self.name


@dataclass(frozen=True)
class OxoSnapshot:
    id: int
    uuid: str
    moves: tuple[Position, ...]
    outcome: Outcome | None
    seats: Mapping[Mark, SeatSnapshot]

    @property
    def board(self) -> OxoBoard:
        return OxoBoard.after(self.moves)

    @property
    def is_networked(self) -> bool:
        return any(seat.remote for seat in self.seats.values())

    def mark_of(self, player_id: int) -> Mark | None:
        return next((m for m, seat in self.seats.items() if seat.player_id == player_id), None)

    @property
    def is_between_profiles_at_one_screen(self) -> bool:
        return not self.is_networked and all(seat.player_id for seat in self.seats.values())

    @property
    def local_mark(self) -> Mark:
        """The first seat that a person at the host's own screen plays."""
        return next(mark for mark, seat in self.seats.items() if not (seat.remote or seat.level))

    def marks_for(self, player_id: int | None) -> list[Mark]:
        """The marks that a player may move; None is someone who may use any profile."""
        own = None if player_id is None else self.mark_of(player_id)
        if self.is_networked or (own and self.is_between_profiles_at_one_screen):
            return [own or self.local_mark]
        return [mark for mark, seat in self.seats.items() if not seat.level]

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
