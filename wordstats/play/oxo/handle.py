"""The one road for a move in Noughts and Crosses, whoever or whatever makes it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.errors import InputError
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.notices import Notice, Remedy, Step
from wordstats.play.oxo.controller import ComputerSeat, Controller, NoDisplay, Seat
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import OxoSnapshot, SeatSnapshot
from wordstats.rules.names import clean_name
from wordstats.rules.oxo import Mark, Position
from wordstats.store.database import row_with_id
from wordstats.store.players import check_owner, player_with_id

_SIGN_OF_LIFE = timedelta(seconds=2)
_ABSENT_AFTER = 3 * _SIGN_OF_LIFE


class OxoTable:
    """A handle on one stored game. `snapshot` is how it stood after the last call."""

    def __init__(self, household: Household, game_id: int, *, only_for: int | None = None) -> None:
        self._household = household
        self._id = game_id
        self.new_opponent: Profile | None = None  # A profile that was created for this game.
        check_owner(only_for, *(seat.player_id for seat in self.refresh().seats.values()))

    @classmethod
    def new(cls, household: Household, player_id: int, request: OxoRequest) -> "OxoTable":
        opponent = _opponent(household, player_id, request)
        now, own = household.clock.now(), request.own_mark
        with household.db.writing() as session:
            seats = [
                OxoSeat(
                    mark=own, occupant=Occupant.PERSON, player=player_with_id(session, player_id)
                ),
                OxoSeat(
                    mark=own.other,
                    occupant=request.occupant,
                    player_id=opponent and opponent.id,
                    level=request.computer_level,
                ),
            ]
            seed = household.new_seed() if request.seed is None else request.seed
            game = OxoGame(seed=seed, started_at=now, local_date=now.date(), seats=seats)
            session.add(game)
        table = cls(household, game.id)
        table.new_opponent = opponent if opponent and opponent.is_new else None
        return table

    @classmethod
    def open(cls, household: Household, player_id: int, request: OxoRequest) -> "OxoTable":
        """The latest unfinished game, if it is against the same opponent; or else a new one."""
        with household.db.reading() as session:
            games = _unfinished(session, player_id)
            game_id = next((g.id for g in games if request.fits(g, player_id)), None)
        return cls(household, game_id) if game_id else cls.new(household, player_id, request)

    @classmethod
    def latest_unfinished(cls, household: Household, player_id: int) -> "OxoTable | None":
        """Among games at this keyboard."""
        with household.db.reading() as session:
            local = [game.id for game in _unfinished(session, player_id) if not game.is_networked]
        return cls(household, local[0]) if local else None

    def refresh(self) -> OxoSnapshot:
        with self._household.db.reading() as session:
            return self._see(self._load(session))

    def move(self, mark: Mark, position: Position, number: int) -> OxoSnapshot:
        return self._change(lambda game, now: game.move(mark, position, number, now))

    def resign(self, mark: Mark) -> OxoSnapshot:
        return self._change(lambda game, now: game.resign(mark, now))

    def attend(self, mark: Mark) -> OxoSnapshot:
        """Refresh, and let the other side of a network game know that this one is here."""
        self.refresh()
        seen_at = self._seen_at[mark]
        if seen_at and abs(self._household.clock.now() - seen_at) < _SIGN_OF_LIFE:
            return self.snapshot
        if not self.snapshot.is_networked:
            return self.snapshot
        return self._change(lambda game, now: setattr(game.seat(mark), "seen_at", now))

    def sit(self, mark: Mark, name: str | None, player_id: int | None = None) -> OxoSnapshot:
        """Say who has come to a remote seat: a profile here, or just a name."""

        def introduce(game: OxoGame, now: datetime) -> None:
            seat = game.seat(mark)
            seat.seen_at = now
            if not (seat.player_id or game.ended_at):
                seat.label = clean_name(name) if name else seat.label
                if player_id != game.seat(mark.other).player_id:
                    seat.player_id = player_id

        self._change(introduce)
        return self.refresh()

    def computer_seats(self) -> dict[Mark, Seat]:
        levels = {mark: seat.level for mark, seat in self.snapshot.seats.items()}
        return {mark: ComputerSeat(level, self._seed) for mark, level in levels.items() if level}

    def let_the_computer_move(self) -> None:
        """If it is the computer's turn. Should another worker get there first, its move stands."""
        Controller(self, self.computer_seats(), NoDisplay()).step()

    def rematch(self, player_id: int) -> "OxoTable":
        """The same two again, with the marks swapped so that the other starts."""
        own = self.snapshot.mark_of(player_id) or Mark.X
        other = self.snapshot.seats[own.other]
        if self.snapshot.is_networked:
            return self.new(self._household, player_id, OxoRequest(mark=own.other, by_link=True))
        opponent = other.name if other.level or other.player_id else None
        request = OxoRequest(opponent, other.level, own.other)
        return self.new(self._household, player_id, request)

    def _change(self, apply: Callable[[OxoGame, datetime], None]) -> OxoSnapshot:
        with self._household.db.writing() as session:
            game = self._load(session)
            self._see(game)  # Fresh, even if the move is refused.
            apply(game, self._household.clock.now())
        return self._see(game)

    def _load(self, session: Session) -> OxoGame:
        missing = Notice("There is no such game. Start a new one.")
        return row_with_id(session, OxoGame, self._id, missing)

    def _see(self, game: OxoGame) -> OxoSnapshot:
        now = self._household.clock.now()
        seats = {
            mark: SeatSnapshot(
                (seat := game.seat(mark)).name,
                seat.player_id,
                seat.level,
                remote=seat.occupant is Occupant.REMOTE,
                present=not game.is_networked
                or bool(seat.seen_at and now - seat.seen_at < _ABSENT_AFTER),
            )
            for mark in Mark
        }
        self._seed, self._seen_at = game.seed, {seat.mark: seat.seen_at for seat in game.seats}
        self.snapshot = OxoSnapshot(game.id, game.uuid, game.moves, game.outcome, seats)
        return self.snapshot


def record_away_game(household: Household, player_id: int, game: OxoSnapshot, mark: Mark) -> None:
    """Keep a finished game that another computer hosted, under the UUID that it has there."""
    assert game.outcome
    now = household.clock.now()
    with household.db.writing() as session:
        player_with_id(session, player_id)
        if known := session.scalar(select(OxoGame).filter_by(uuid=game.uuid)):
            if known.seat(mark.other).player_id != player_id:
                known.seat(mark).player_id = known.seat(mark).player_id or player_id
            return
        seats = [
            OxoSeat(mark=mark, occupant=Occupant.PERSON, player_id=player_id),
            OxoSeat(mark=mark.other, occupant=Occupant.REMOTE, label=game.seats[mark.other].name),
        ]
        copy = OxoGame(uuid=game.uuid, seed="", started_at=now, local_date=now.date(), seats=seats)
        copy.stored_moves = ""
        for number, move in enumerate(game.moves, 1):
            copy.move(copy.board.turn, move, number, now)
        if not copy.outcome and game.outcome.winner:
            copy.resign(game.outcome.winner.other, now)
        session.add(copy)


def _opponent(household: Household, player_id: int, request: OxoRequest) -> Profile | None:
    if request.opponent is None or request.computer_level:
        return None
    opponent = Players(household).find_or_add(request.opponent)
    if opponent.id == player_id:
        raise InputError(
            f"{opponent.name} cannot take both seats.", Remedy(Step.CHANGE, ("opponent",))
        )
    return opponent


def _unfinished(session: Session, player_id: int) -> list[OxoGame]:
    games = select(OxoGame).join(OxoSeat).where(OxoSeat.player_id == player_id)
    return list(
        session.scalars(games.where(OxoGame.ended_at.is_(None)).order_by(OxoGame.id.desc()))
    )
