"""Matches: a lobby, then one game each on the same board and clock, then a ranking."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.errors import ForbiddenError, MoveError
from wordstats.household.actor import Actor
from wordstats.household.history import settle_overdue
from wordstats.household.household import Household
from wordstats.model import Game, PlayedWord, Player
from wordstats.model.match import Match, MatchEntry
from wordstats.notices import Notice
from wordstats.play.handle import Action, Handle
from wordstats.play.match.dealing import deal_in, dealt_letters
from wordstats.play.match.request import MatchRequest
from wordstats.play.match.snapshot import MatchSnapshot, Stage
from wordstats.rules.match import Effort, ranking
from wordstats.rules.settings import Settings
from wordstats.store.database import row_with_id
from wordstats.store.players import player_with_id

MAX_PLAYERS = 40
_LOBBY_LISTED_FOR = timedelta(hours=1)
_MISSING = Notice("There is no such match. Look for open ones on the home page.")


class MatchHandle(Handle[Match, MatchSnapshot]):
    """Words are played through `WordGameHandle`, in each player's own game."""

    @classmethod
    def begin(cls, household: Household, actor: Actor, request: MatchRequest) -> "MatchHandle":
        """Open a lobby, with its host in it."""
        match = _dealt(household, actor.own_id(), request.settings(household, actor))
        with household.db.writing() as session:
            match.entries = [MatchEntry(player_id=match.host_id)]
            session.add(match)
        return cls(household, actor, match.id)

    @classmethod
    def joinable(cls, household: Household, actor: Actor) -> list[MatchSnapshot]:
        actor.check_is_in()
        now = household.clock.now()
        recent = select(Match).where(Match.created_at > now - _LOBBY_LISTED_FOR)
        with household.db.reading() as session:
            matches = session.scalars(recent.order_by(Match.id)).all()
            latest = {match.host_id: match for match in matches}  # So no host can crowd others out.
            return [
                cls(household, actor, match.id)._see(session, match)
                for match in latest.values()
                if match.time_left_ms(now)
            ]

    def look(self) -> MatchSnapshot:
        if self._read().stage is not Stage.OVER:
            return self.snapshot
        # A word sent at the last moment may have been on its way, so settle, and look again.
        settle_overdue(self._household)
        return self._read()

    def join(self) -> MatchSnapshot:
        """Someone who comes late has the time that is left."""
        with self._move() as (session, match):
            if not match.entry_of(self._actor.own_id()):
                self._check_may_join(match)
                entry = MatchEntry(player=player_with_id(session, self._actor.own_id()))
                match.entries.append(entry)
                if match.started_at:
                    deal_in(self._household, session, match, [entry])
                session.flush()
        return self.snapshot

    def leave(self) -> MatchSnapshot:
        """Step out of the lobby. A host who does so still starts the match, and watches."""
        with self._move() as (_, match):
            _check_not_begun(match)
            if entry := match.entry_of(self._actor.own_id()):
                match.entries.remove(entry)
        return self.snapshot

    def start(self) -> MatchSnapshot:
        with self._move() as (session, match):
            self._actor.check_may_use(match.host_id)
            if not match.entries:
                raise MoveError("Nobody has joined yet.")
            if not match.started_at:
                match.started_at = self._household.clock.now()
                deal_in(self._household, session, match, match.entries)
        return self.snapshot

    def rematch(self) -> "MatchHandle":
        """A new lobby under the same host. Everyone who asks is put in the same one."""
        with self._household.db.reading() as session:
            old = self._open(session)
            self._check_may_rematch(old)
        new = _dealt(self._household, old.host_id, old.settings)
        with self._move() as (session, match):
            if match.rematch_id is None:
                session.add(new)
                session.flush()
                match.rematch_id = new.id
            rematch = MatchHandle(self._household, self._actor, match.rematch_id)
        if self.snapshot.own:
            rematch.join()
        return rematch

    def _load(self, session: Session) -> Match:
        return row_with_id(session, Match, self.id, _MISSING)

    def _authorise(self, game: Match) -> None:
        self._actor.check_is_in()

    def _checks(self) -> Mapping[Action, Callable[[Match], object]]:
        return {
            Action.JOIN: self._check_may_join,
            Action.LEAVE: self._check_may_leave,
            Action.START: self._check_may_start,
            Action.AGAIN: self._check_may_rematch,
        }

    def _check_may_join(self, match: Match) -> None:
        if match.entry_of(self._actor.own_id()):
            raise MoveError("You are in this match already.")
        if self._stage(match) is Stage.OVER:
            raise MoveError("That match is over. Ask for a rematch.")
        if len(match.entries) >= MAX_PLAYERS:
            raise MoveError(f"That match is full, with {MAX_PLAYERS} players. Open another.")

    def _check_may_leave(self, match: Match) -> None:
        _check_not_begun(match)
        if not match.entry_of(self._actor.own_id()):
            raise MoveError("You are not in this match.")

    def _check_may_start(self, match: Match) -> None:
        self._actor.check_may_use(match.host_id)
        _check_not_begun(match)

    def _check_may_rematch(self, match: Match) -> None:
        player_id = self._actor.own_id()
        if player_id != match.host_id and not match.entry_of(player_id):
            raise ForbiddenError("Only those who were in a match may ask for a rematch.")
        if self._stage(match) is not Stage.OVER:
            raise MoveError("The match is not over yet.")

    def _stage(self, match: Match) -> Stage:
        if not match.started_at:
            return Stage.LOBBY
        return Stage.RUNNING if match.time_left_ms(self._household.clock.now()) else Stage.OVER

    def _see(self, session: Session, game: Match) -> MatchSnapshot:
        stage = self._stage(game)
        standings = ranking(_efforts(session, game, with_words=stage is Stage.OVER))
        return MatchSnapshot(
            id=game.id,
            host=game.host.name,
            stage=stage,
            terms=game.terms,
            time_left_ms=game.time_left_ms(self._household.clock.now()),
            standings=standings,
            own=next((s for s in standings if s.player_id == self._actor.player_id), None),
            rematch_id=game.rematch_id,
            may=self._may(game),
            notices=self._notices,
        )


def _check_not_begun(match: Match) -> None:
    if match.started_at:
        raise MoveError("The match has begun, and runs to the end of its clock.")


def _dealt(household: Household, host_id: int, settings: Settings) -> Match:
    return Match(
        host_id=host_id,
        stored_settings=settings.to_json(),
        letters=dealt_letters(household, settings),
        created_at=household.clock.now(),
    )


def _efforts(session: Session, match: Match, *, with_words: bool) -> list[Effort]:
    rows = session.execute(
        select(Player.id, Player.name, MatchEntry.game_id, Game.score, Game.word_count)
        .select_from(MatchEntry)
        .join(Player, Player.id == MatchEntry.player_id)
        .outerjoin(Game, Game.id == MatchEntry.game_id)
        .where(MatchEntry.match_id == match.id)
    ).all()
    played: dict[int | None, list[str]] = defaultdict(list)
    if with_words:
        games = select(MatchEntry.game_id).filter_by(match_id=match.id)
        words = select(PlayedWord.game_id, func.coalesce(PlayedWord.spelling, PlayedWord.word))
        for game_id, word in session.execute(words.where(PlayedWord.game_id.in_(games))):
            played[game_id].append(word)
    return [
        Effort(player_id, name, game_id, score or 0, words or 0, played[game_id])
        for player_id, name, game_id, score, words in rows
    ]
