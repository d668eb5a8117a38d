"""Playing Noughts and Crosses, whoever or whatever makes the move."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError, InputError, LockedError, MoveError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.household.access import standing_token
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.household.visible_players import id_or_name
from wordstats.lexicon.guest_names import check_guest_name
from wordstats.model.link import Link, Role
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.play.handle import Action, Handle
from wordstats.play.oxo import seats
from wordstats.play.oxo.controller import ComputerSeat, Controller, NoDisplay, Seat
from wordstats.play.oxo.names import name_at
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import Newcomer, OxoSnapshot, SeatSnapshot
from wordstats.play.resuming import check_fits
from wordstats.rules.names import clean_name
from wordstats.rules.oxo import Mark, Position
from wordstats.store import deletions
from wordstats.store.database import IN_PASSING_SECONDS, row_with_id, storable_id
from wordstats.store.owners import writing_for_owners
from wordstats.store.players import player_with_id

_DROPPED = Notice("Nobody came to the other seat, so the game was dropped. It does not count.")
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
        """The latest that fits the request: at this keyboard, or else hosted by link. It is
        refused if none does."""
        player_id = actor.own_id()
        with household.db.reading() as session:
            if request.opponent is not None and not request.computer_level:
                meant = id_or_name(session, request.opponent)
                request = replace(request, opponent_id=meant if isinstance(meant, int) else None)
            games = [
                game
                for game in seats.unfinished_games(session, player_id)
                if game.is_networked == request.by_link
                and not (request.by_link and game.remote_seat.player_id == player_id)
            ]
        if not games:
            return None
        game = next((game for game in games if not request.misfits(game, player_id)), games[0])
        check_fits(request.misfits(game, player_id))
        return cls(household, actor, game.id)

    @classmethod
    def by_link(cls, household: Household, actor: Actor) -> list[OxoSnapshot]:
        """The actor's unfinished games by link, on either side."""
        with household.db.reading() as session:
            games = seats.unfinished_games(session, actor.own_id())
            return [cls(household, actor, g.id)._see(session, g) for g in games if g.is_networked]

    @classmethod
    def _begin(
        cls, household: Household, actor: Actor, request: OxoRequest, *, carry_on: bool
    ) -> "OxoHandle":
        player_id, opponent = actor.own_id(), _opponent(household, actor, request)
        request = replace(request, opponent_id=opponent.id if opponent else None)
        # One transaction looks and adds, so a request that is sent twice makes one game.
        with household.db.writing() as session:
            for game in seats.unfinished_games(session, player_id) if carry_on else ():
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
            self._take_if_free(game)
            game.move(mark, position, number, self._household.clock.now())
        return self.snapshot

    def resign(self, mark: Mark) -> OxoSnapshot:
        """If the other side never came there is nobody to lose to, so the game is dropped."""
        with self._move() as (session, game):
            self._check_plays(game, mark)
            game.check_unfinished()
            self._take_if_free(game)
            if is_dropped := game.is_unopposed(mark):
                _drop(session, game)
            else:
                game.resign(mark, self._household.clock.now())
        if is_dropped:
            self._snapshot = replace(self.snapshot, is_dropped=True, may=(), notices=(_DROPPED,))
        return self.snapshot

    def attend(self) -> OxoSnapshot:
        """Look, and let the other side of a network game know that this one is here."""
        now = self._household.clock.now()
        with self._household.db.reading() as session:
            game = self._open(session)
            self._snapshot = self._see(session, game)
        mark = self._snapshot.yours[0]
        seen_at = game.seat(mark).seen_at
        is_due = not (seen_at and abs(now - seen_at) < seats.SIGN_OF_LIFE)
        if game.is_networked and is_due and Action.QUIT in self._snapshot.may:
            in_passing = self._move(by_player=False, wait=IN_PASSING_SECONDS)
            with suppress(LockedError), in_passing as (_, game):
                game.seat(mark).seen_at = now
        return self.snapshot

    def sit(self, name: str | None, *, as_guest: bool = False) -> "OxoHandle":
        """Come to the seat that the actor's link opens: as their profile, or under a name.
        If it is someone else's, the handle is on their own game against the same host."""
        visitor = self._actor.seat
        if visitor is None:
            raise ForbiddenError("That needs the link to a seat.")
        player_id = None if as_guest else self._actor.player_id
        name = clean_name(name) if name else None
        if name:
            check_guest_name(name)
        with self._move(by_player=False) as (session, game):
            if player_id == game.local_seat.player_id:  # The host's own device: this is a friend.
                player_id = None
            link, now = session.get_one(Link, visitor.link_ids[0]), self._household.clock.now()
            called = player_with_id(session, player_id).name if player_id and not name else name
            if not seats.is_its_taker(game.remote_seat, visitor, player_id, called, now):
                game, link = self._own_game(session, game, link, player_id, called)
            seat = game.remote_seat
            seat.holder_id, seat.seen_at = link.id, now
            if not (seat.player_id or seat.label or game.ended_at):
                seat.player = player_with_id(session, player_id) if player_id else None
                seat.label = None if player_id else name
        visitor = visitor._replace(game_id=game.id, link_ids=(link.id,))
        return OxoHandle(self._household, replace(self._actor, seat=visitor), game.id)

    def other_seats(self) -> list[Newcomer]:
        """Those that this device has in other games that came from the same link."""
        visitor = self._actor.seat
        assert visitor
        with self._household.db.reading() as session:
            link = session.get_one(Link, visitor.link_ids[0])
            return [
                Newcomer(game.id, game.remote_seat.name)
                for game, access in seats.games_from(session, self._open(session), link)
                if access.link_ids
                and seats.is_open_to(
                    game.remote_seat, access._replace(player_ids=visitor.player_ids)
                )
            ]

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
        """The same two again, with the marks swapped. Asked for twice, it is one game."""
        seed, now = self._household.new_seed(), self._household.clock.now()
        with self._move() as (session, game):
            self._check_may_rematch(game)
            rematch = session.get(OxoGame, game.rematch_id) if game.rematch_id else None
            if rematch is None or rematch.ended_at:
                if game.is_networked:
                    rematch = seats.with_the_same_host(game, seed, now, swapped=True)
                else:
                    rematch = game.with_marks_swapped(seed, now)
                session.add(rematch)
                session.flush()
                if game.is_networked:
                    seats.take_along(session, game.remote_seat, rematch, now)
                game.rematch_id = rematch.id
        return OxoHandle(self._household, self._actor, rematch.id)

    def seat_token(self) -> str:
        """For a link that opens the other seat, and nothing else."""
        with self._move(keeps_notices=True) as (session, game):
            self._check_may_invite(game)
            facts = {"role": Role.SEAT, "oxo_game_id": game.id, "parent_id": self._actor.came_by}
            # A terminal holds its seat by the link itself, so that one is for nobody else.
            if holder := session.get(Link, game.remote_seat.holder_id or 0):
                holder.salt = None
            return standing_token(self._household, session, **facts)

    def _game_for_a_newcomer(self, session: Session, game: OxoGame, link: Link) -> OxoGame:
        """One at a time, and only while the seat's taker is away: a link can be passed around."""
        now, seat = self._household.clock.now(), game.remote_seat
        is_elsewhere = link.id != seat.holder_id and seats.is_present(seat, now)
        is_busy = is_elsewhere or seats.newcomers_game(session, game, now)
        if game.ended_at or is_busy or not game.local_seat.player_id:
            raise MoveError(self._taken(session, game))
        new = seats.with_the_same_host(game, self._household.new_seed(), now, swapped=False)
        session.add(new)
        session.flush()
        return new

    def _own_game(
        self, session: Session, game: OxoGame, link: Link, player_id: int | None, name: str | None
    ) -> tuple[OxoGame, Link]:
        """For someone whose seat this is not: the game that the link gave them, or a new one."""
        now = self._household.clock.now()
        if link.device is None and link.id == game.remote_seat.holder_id:
            raise MoveError(self._taken(session, game))  # Its taker has only this same token.
        for own, access in seats.games_from(session, game, link):
            if seats.is_its_taker(own.remote_seat, access, player_id, name, now):
                if link.device and access.link_ids:
                    return own, session.get_one(Link, access.link_ids[0])
                break
        else:
            own = self._game_for_a_newcomer(session, game, link)
        if link.device:
            return own, seats.pass_on(session, link, own, now)
        link.oxo_game_id = own.id  # A program has only the link, so that must lead there.
        return own, link

    def _take_if_free(self, game: OxoGame) -> None:
        if self._actor.seat and game.remote_seat.holder_id is None:
            game.remote_seat.holder_id = self._actor.seat.link_ids[0]

    def _writing(self, wait: float | None) -> AbstractContextManager[Session]:
        """A move may also add a game or a credential, but only under the same host."""
        seats = select(OxoSeat.player_id).filter_by(game_id=storable_id(self.id))
        owners = seats.where(OxoSeat.player_id.is_not(None))
        return writing_for_owners(self._household.db, owners, wait)

    def _load(self, session: Session) -> OxoGame:
        return row_with_id(session, OxoGame, self.id, _MISSING)

    def _players(self, game: OxoGame) -> list[int | None]:
        return [seat.player_id for seat in game.seats]

    def _check_may_see(self, game: OxoGame) -> None:
        if self._actor.seat is None:
            super()._check_may_see(game)
        elif self._actor.seat.game_id != game.id:
            raise ForbiddenError("That link opens another game.")

    def _check_may_play(self, game: OxoGame) -> None:
        if self._actor.seat is None:
            super()._check_may_play(game)
        elif not seats.is_open_to(game.remote_seat, self._actor.seat):
            raise ForbiddenError(f"That seat is taken. Ask {game.local_seat.name} for a new game.")

    def _marks(self, game: OxoGame) -> tuple[Mark, ...]:
        """The marks that the actor plays."""
        if self._actor.seat:
            return (game.remote_seat.mark,)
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
        if self._actor.seat:
            raise ForbiddenError("Only the player who began the game may start another.")
        if game.is_networked and not game.local_seat.player_id:
            raise MoveError("Whoever began that game has been removed. Start a new one.")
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
            seats={mark: self._see_seat(session, game, game.seat(mark)) for mark in Mark},
            yours=self._marks(game),
            may=self._may(game),
            notices=self._notices,
            is_seated=self._is_seated(game),
            would_drop=not game.ended_at and game.is_unopposed(self._marks(game)[0]),
            rematch_id=game.rematch_id,
            newcomer=self._newcomer(session, game),
        )

    def _is_seated(self, game: OxoGame) -> bool:
        visitor, seat = self._actor.seat, game.remote_seat
        return visitor is None or (seat.is_taken and seats.is_open_to(seat, visitor))

    def _newcomer(self, session: Session, game: OxoGame) -> Newcomer | None:
        if not game.is_networked or self._marks(game) != (game.local_seat.mark,):
            return None
        other = seats.newcomers_game(session, game, self._household.clock.now())
        if other is None or other.id == game.rematch_id:
            return None
        return Newcomer(other.id, name_at(session, self._actor, other, other.remote_seat))

    def _taken(self, session: Session, game: OxoGame) -> str:
        taker = name_at(session, self._actor, game, game.remote_seat)
        return f"That seat is {taker}'s. Ask {game.local_seat.name} for a new game."

    def _see_seat(self, session: Session, game: OxoGame, seat: OxoSeat) -> SeatSnapshot:
        return SeatSnapshot(
            name=name_at(session, self._actor, game, seat),
            player_id=seat.player_id,
            level=seat.level,
            remote=seat.occupant is Occupant.REMOTE,
            taken=seat.is_taken or not game.is_networked,
            present=seats.is_present(seat, self._household.clock.now()) or not game.is_networked,
        )


def _drop(session: Session, game: OxoGame) -> None:
    # Or the other side's page would follow the last game to a rematch that is not there.
    session.execute(update(OxoGame).filter_by(rematch_id=game.id).values(rematch_id=None))
    deletions.remember_oxo_game(session, game)
    session.delete(game)


def _opponent(household: Household, actor: Actor, request: OxoRequest) -> Profile | None:
    """Only the owner may put another profile in the other seat."""
    players = Players(household, actor)
    if request.computer_level:
        return None
    if request.opponent_id:
        actor.check_owner()
        opponent = players.with_id(request.opponent_id)
    elif request.opponent is not None:
        opponent = players.find_or_add(request.opponent)
    else:
        return None
    if opponent.id == actor.player_id:
        raise InputError(
            f"{opponent.name} cannot take both seats.", Remedy(Step.CHANGE, ("opponent",))
        )
    return opponent
