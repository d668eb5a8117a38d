"""Playing Noughts and Crosses, whoever or whatever makes the move."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.errors import ForbiddenError, InputError, MoveError
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.players import Profile, Profiles
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.notices import Notice, Remedy, Step
from wordstats.play.handle import Action, Handle
from wordstats.play.oxo.controller import ComputerSeat, Controller, NoDisplay, Seat
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import OxoSnapshot, SeatSnapshot
from wordstats.play.resuming import check_fits
from wordstats.rules.names import clean_name
from wordstats.rules.oxo import Mark, Position
from wordstats.store.database import row_with_id
from wordstats.store.players import player_with_id

_SIGN_OF_LIFE = timedelta(seconds=2)
_ABSENT_AFTER = 3 * _SIGN_OF_LIFE
_MISSING = Notice("There is no such game. Start a new one.")


class OxoHandle(Handle[OxoGame, OxoSnapshot]):
    @classmethod
    def begin(cls, household: Household, actor: Actor, request: OxoRequest) -> "OxoHandle":
        return cls._begin(household, actor, request, carry_on=False)

    @classmethod
    def open(cls, household: Household, actor: Actor, request: OxoRequest) -> "OxoHandle":
        """The latest unfinished game that the request could have begun; or else a new one."""
        return cls._begin(household, actor, request, carry_on=True)

    @classmethod
    def unfinished(
        cls, household: Household, actor: Actor, request: OxoRequest
    ) -> "OxoHandle | None":
        """The latest at this keyboard that fits the request. It is refused if none does."""
        player_id = actor.own_id()
        with household.db.reading() as session:
            local = [game for game in _unfinished(session, player_id) if not game.is_networked]
        if not local:
            return None
        game = next((game for game in local if not request.misfits(game, player_id)), local[0])
        check_fits(request.misfits(game, player_id))
        return cls(household, actor, game.id)

    @classmethod
    def _begin(
        cls, household: Household, actor: Actor, request: OxoRequest, *, carry_on: bool
    ) -> "OxoHandle":
        player_id, opponent = actor.own_id(), _opponent(household, actor, request)
        # One transaction looks and adds, so a request that is sent twice makes one game.
        with household.db.writing() as session:
            for game in _unfinished(session, player_id) if carry_on else ():
                if request.could_have_begun(game, player_id):
                    return cls(household, actor, game.id)
            own = OxoSeat(
                mark=request.own_mark,
                occupant=Occupant.PERSON,
                player=player_with_id(session, player_id),
            )
            other = OxoSeat(
                mark=request.own_mark.other,
                occupant=request.occupant,
                player_id=opponent.id if opponent else None,
                level=request.computer_level,
            )
            seed = household.new_seed() if request.seed is None else request.seed
            game = OxoGame.between([own, other], seed, household.clock.now())
            session.add(game)
        notices = [Notice(opponent.welcome)] if opponent and opponent.is_new else []
        return cls(household, actor, game.id, notices)

    def move(self, mark: Mark, position: Position, number: int) -> OxoSnapshot:
        with self._move() as (_, game):
            self._check_plays(game, mark)
            game.move(mark, position, number, self._household.clock.now())
        return self.snapshot

    def resign(self, mark: Mark) -> OxoSnapshot:
        with self._move() as (_, game):
            self._check_plays(game, mark)
            game.resign(mark, self._household.clock.now())
        return self.snapshot

    def attend(self) -> OxoSnapshot:
        """Look, and let the other side of a network game know that this one is here."""
        now = self._household.clock.now()
        with self._household.db.reading() as session:
            game = self._open(session)
            self._snapshot = self._see(session, game)
        mark = self._snapshot.yours[0]
        seen_at = game.seat(mark).seen_at
        if game.is_networked and not (seen_at and abs(now - seen_at) < _SIGN_OF_LIFE):
            with self._move(by_player=False) as (_, game):
                game.seat(mark).seen_at = now
        return self.snapshot

    def sit(self, name: str | None) -> OxoSnapshot:
        """Say who has come to a remote seat: the actor's profile, or just a name."""
        with self._move() as (session, game):
            seat = game.seat(self._marks(game)[0])
            seat.seen_at = self._household.clock.now()
            if not (seat.player_id or game.ended_at):
                seat.label = clean_name(name) if name else seat.label
                if self._actor.player_id not in (None, game.local_seat.player_id):
                    seat.player = player_with_id(session, self._actor.own_id())
        return self.snapshot

    def computer_seats(self) -> dict[Mark, Seat]:
        with self._household.db.reading() as session:
            game = self._open(session)
        return {s.mark: ComputerSeat(s.level, game.seed) for s in game.seats if s.level}

    def let_the_computer_move(self) -> None:
        """If it is the computer's turn. Should another worker get there first, its move stands."""
        now = self.snapshot
        if now.seats[now.board.turn].level and not now.outcome:
            Controller(self, self.computer_seats(), NoDisplay()).step()

    def rematch(self) -> "OxoHandle":
        """The same two again, with the marks swapped so that the other starts."""
        with self._household.db.reading() as session:
            game = self._open(session)
            self._check_may_rematch(game)
        own = game.seat_of(self._actor.player_id) or game.local_seat
        other = game.seat(own.mark.other)
        if game.is_networked:
            request = OxoRequest(mark=other.mark, by_link=True)
        else:
            opponent = other.name if other.level or other.player_id else None
            request = OxoRequest(opponent, other.level, other.mark)
        return self.begin(self._household, self._actor, request)

    def seat_token(self) -> str:
        """For a link that opens the other seat, and nothing else."""
        with self._household.db.reading() as session:
            self._check_may_invite(self._open(session))
        return Access(self._household, OWNER).issue(Role.SEAT, oxo_game_id=self.id)

    def _load(self, session: Session) -> OxoGame:
        return row_with_id(session, OxoGame, self.id, _MISSING)

    def _authorise(self, game: OxoGame) -> None:
        if self._actor.seat_in != game.id:
            self._actor.check_may_use(*(seat.player_id for seat in game.seats))

    def _marks(self, game: OxoGame) -> tuple[Mark, ...]:
        """The marks that the actor plays."""
        if self._actor.seat_in == game.id:
            return (game.local_seat.mark.other,)
        own = game.seat_of(self._actor.player_id) or game.local_seat
        if game.is_networked:
            return (own.mark,)
        if game.is_between_profiles_at_one_screen and not self._actor.is_owner:
            return (own.mark,)
        return tuple(mark for mark in Mark if not game.seat(mark).level)

    def _checks(self) -> Mapping[Action, Callable[[OxoGame], object]]:
        return {
            Action.PLAY: self._check_own_turn,
            Action.QUIT: OxoGame.check_unfinished,
            Action.AGAIN: self._check_may_rematch,
            Action.INVITE: self._check_may_invite,
        }

    def _check_plays(self, game: OxoGame, mark: Mark) -> None:
        """The computer has no hands, so whoever plays against it makes its moves too."""
        if mark not in self._marks(game) and not game.seat(mark).level:
            raise ForbiddenError(f"{mark} is another player's mark.")

    def _check_own_turn(self, game: OxoGame) -> None:
        game.check_unfinished()
        if game.board.turn not in self._marks(game):
            raise MoveError("It is the other side's turn.")

    def _check_may_rematch(self, game: OxoGame) -> None:
        if self._actor.seat_in:
            raise ForbiddenError("Only the player who began the game may start another.")
        if game.is_between_profiles_at_one_screen:
            self._actor.check_owner()

    def _check_may_invite(self, game: OxoGame) -> None:
        if not game.is_networked:
            raise MoveError("This game has no seat for a link. Start one by link.")
        if game.local_seat.mark not in self._marks(game):
            raise ForbiddenError("Only the player who began the game may give out its link.")

    def _see(self, session: Session, game: OxoGame) -> OxoSnapshot:
        return OxoSnapshot(
            id=game.id,
            uuid=game.uuid,
            moves=game.moves,
            outcome=game.outcome,
            seats={mark: self._see_seat(game, game.seat(mark)) for mark in Mark},
            yours=self._marks(game),
            may=self._may(game),
            notices=self._notices,
        )

    def _see_seat(self, game: OxoGame, seat: OxoSeat) -> SeatSnapshot:
        now = self._household.clock.now()
        heard_lately = seat.seen_at is not None and now - seat.seen_at < _ABSENT_AFTER
        return SeatSnapshot(
            name=seat.name,
            player_id=seat.player_id,
            level=seat.level,
            remote=seat.occupant is Occupant.REMOTE,
            present=heard_lately or not game.is_networked,
        )


def _opponent(household: Household, actor: Actor, request: OxoRequest) -> Profile | None:
    """Only the owner may put another profile in the other seat."""
    if request.opponent is None or request.computer_level:
        return None
    opponent = Profiles(household, actor).find_or_add(request.opponent)
    if opponent.id == actor.player_id:
        raise InputError(
            f"{opponent.name} cannot take both seats.", Remedy(Step.CHANGE, ("opponent",))
        )
    return opponent


def _unfinished(session: Session, player_id: int) -> list[OxoGame]:
    games = select(OxoGame).join(OxoSeat).where(OxoSeat.player_id == player_id)
    return list(
        session.scalars(games.where(OxoGame.ended_at.is_(None)).order_by(OxoGame.id.desc()))
    )
