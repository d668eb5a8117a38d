"""A game of Noughts and Crosses, and its two seats."""

from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.common.errors import MoveError
from wordstats.engine.oxo import Level
from wordstats.model.base import Base, new_uuid
from wordstats.model.player import Player
from wordstats.rules.names import look_of
from wordstats.rules.oxo import Mark, Outcome, OxoBoard, Position


class Occupant(StrEnum):
    PERSON = "person"  # At the same keyboard as the other seat, or playing the computer.
    COMPUTER = "computer"
    REMOTE = "remote"  # Whoever holds the seat's link.


class OxoSeat(Base):
    __tablename__ = "oxo_seats"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("oxo_games.id", ondelete="CASCADE"), primary_key=True
    )
    mark: Mapped[Mark] = mapped_column(primary_key=True)
    occupant: Mapped[Occupant]
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    label: Mapped[str | None]  # The name of someone with no profile here.
    level: Mapped[Level | None]
    seen_at: Mapped[datetime | None]  # When its occupant was last heard from, in network play.

    holder_id: Mapped[int | None]  # The link or credential with which a remote seat was taken.

    player: Mapped[Player | None] = relationship(lazy="joined")

    @property
    def name(self) -> str:
        return seat_name(self.player.name if self.player else self.label, self.level)

    @property
    def is_taken(self) -> bool:
        return bool(self.player_id or self.label or self.holder_id)


def seat_name(name: str | None, level: Level | None) -> str:
    if level:
        return "computer"
    return f"{name} (a person)" if name == "computer" else name or "guest"


class ProfileNames:
    """Tells a guest from a profile whose name they typed."""

    def __init__(self, names: Iterable[str]) -> None:
        self._looks = set(map(look_of, names))

    def seat_name(self, profile: str | None, label: str | None, level: Level | None) -> str:
        name = seat_name(profile or label, level)
        while not (profile or level) and look_of(name) in self._looks:
            name += " (guest)"
        return name


class OxoGame(Base):
    __tablename__ = "oxo_games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    seed: Mapped[str]
    started_at: Mapped[datetime]
    local_date: Mapped[date]
    ended_at: Mapped[datetime | None]
    stored_moves: Mapped[str] = mapped_column("moves", default="")  # Such as "b2 a1".
    winner: Mapped[Mark | None]
    rematch_id: Mapped[int | None]

    seats: Mapped[list[OxoSeat]] = relationship(
        lazy="selectin", cascade="all, delete-orphan", passive_deletes=True
    )

    @classmethod
    def between(cls, seats: list[OxoSeat], seed: str, now: datetime) -> "OxoGame":
        return cls(seed=seed, started_at=now, local_date=now.date(), stored_moves="", seats=seats)

    @property
    def moves(self) -> tuple[Position, ...]:
        return tuple(map(Position.parse, self.stored_moves.split()))

    @property
    def board(self) -> OxoBoard:
        return OxoBoard.after(self.moves)

    @property
    def outcome(self) -> Outcome | None:
        return (self.board.outcome or Outcome(self.winner)) if self.ended_at else None

    @property
    def is_networked(self) -> bool:
        return any(seat.occupant is Occupant.REMOTE for seat in self.seats)

    @property
    def is_between_profiles_at_one_screen(self) -> bool:
        return not self.is_networked and all(seat.player_id for seat in self.seats)

    @property
    def local_seat(self) -> OxoSeat:
        """The first that a person at the host's own screen plays."""
        return next(s for s in map(self.seat, Mark) if s.occupant is Occupant.PERSON)

    @property
    def remote_seat(self) -> OxoSeat:
        return self.seat(self.local_seat.mark.other)

    def is_unopposed(self, mark: Mark) -> bool:
        """By link, with nobody to lose to: they never saw this game, or have been removed."""
        has_moved = len(self.moves) > (0 if mark.other is Mark.X else 1)
        has_come = has_moved or self.seat(mark.other).seen_at is not None
        return self.is_networked and not (has_come and all(seat.is_taken for seat in self.seats))

    def with_marks_swapped(self, seed: str, now: datetime) -> "OxoGame":
        seats = [
            OxoSeat(mark=s.mark.other, occupant=s.occupant, player=s.player, level=s.level)
            for s in self.seats
        ]
        return self.between(seats, seed, now)

    def seat_of(self, player_id: int | None) -> OxoSeat | None:
        return next((s for s in self.seats if player_id and s.player_id == player_id), None)

    def seat(self, mark: Mark) -> OxoSeat:
        return next(seat for seat in self.seats if seat.mark is mark)

    def move(self, mark: Mark, position: Position, number: int, now: datetime) -> None:
        """`number` says which move of the game this is meant to be, so none can count twice."""
        self.check_unfinished()
        if mark is not self.board.turn:
            raise MoveError(f"It is {mark.other}'s turn. Wait for their move.")
        if number != len(self.moves) + 1:
            raise MoveError("The board has changed since that move was made. Look again.")
        outcome = self.board.play(position).outcome
        self.stored_moves = f"{self.stored_moves} {position}".strip()
        if outcome:
            self._end(outcome.winner, now)

    def resign(self, mark: Mark, now: datetime) -> None:
        self.check_unfinished()
        self._end(mark.other, now)

    def _end(self, winner: Mark | None, now: datetime) -> None:
        self.winner, self.ended_at = winner, now

    def check_unfinished(self) -> None:
        if self.ended_at:
            raise MoveError(f"The game is over: {self.outcome}.")
