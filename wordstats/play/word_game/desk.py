"""A server's word games, made cheap enough for a school.

Loading a game costs more than judging a word, so a game in play is kept between its words. The
database is still the only truth: what is kept is checked against it before every use.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from wordstats.common.bounded_cache import BoundedCache
from wordstats.common.errors import StorageError, WordstatsError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.model import Game, Player
from wordstats.model.words import RefusedWord
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.judging import Verdict
from wordstats.rules.terms import State, milliseconds_between
from wordstats.store.database import MAX_ID
from wordstats.store.games import game_with_id, games_with_ids
from wordstats.store.raw_query import RawQuery, Row

GAMES_KEPT = 1000

_REFUSALS = select(func.count()).where(RefusedWord.game_id == Game.id).scalar_subquery()
# Any change to a game's boards or words changes its row.
_MARK = RawQuery(
    select(*Game.__table__.columns, Player.name, _REFUSALS)
    .join(Player, Player.id == Game.player_id)
    .where(Game.id == bindparam("id"))
)


class SentWord(NamedTuple):
    actor: Actor
    game_id: int
    word: str


class JudgedWord(NamedTuple):
    verdict: Verdict
    game: Snapshot


# None for a word that must be taken alone.
Outcome = JudgedWord | WordstatsError | None


class _Look(NamedTuple):
    """A running game, as one actor last saw it."""

    mark: list[Row]
    actor: Actor
    snapshot: Snapshot
    ends_at: datetime | None


class _ServersHandle(WordGame):
    def __init__(self, household: Household, actor: Actor, game_id: int) -> None:
        super().__init__(household, actor, game_id, UtcTimer(household.clock))
        self._ends_at: datetime | None = None

    def last_look(self, mark: list[Row]) -> _Look | None:
        """None if more than its clock could change while its mark does not."""
        seen = self.snapshot
        if seen.state is not State.RUNNING or seen.rival or (seen.minutes and not self._ends_at):
            return None
        return _Look(mark, self._actor, seen, self._ends_at)

    def seen_in(self, session: Session, game: Game) -> Snapshot:
        self._check_may_see(game)
        game.catch_up(self._household.clock.now())
        return self._see(session, game)

    def _see(self, session: Session, game: Game) -> Snapshot:
        if game.clock_origin and (left_ms := game.time_left_ms) is not None:
            self._ends_at = game.clock_origin + timedelta(milliseconds=game.time_used_ms + left_ms)
        return super()._see(session, game)


class _KeptHandle(_ServersHandle):
    """Its move is one of several in a transaction that is already open."""

    def __init__(self, household: Household, actor: Actor, session: Session, game: Game) -> None:
        super().__init__(household, actor, game.id)
        self._session, self._game = session, game

    @contextmanager
    def _writing(self, wait: float | None) -> Iterator[Session]:
        yield self._session

    def _load(self, session: Session) -> Game:
        return self._game


class WordDesk:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._session = household.db.lasting_session()
        self._kept = BoundedCache[int, tuple[list[Row], Game]](GAMES_KEPT)
        self._looks = BoundedCache[int, _Look](GAMES_KEPT)

    @property
    def takes_words_together(self) -> bool:
        """SQLite has one writer anyway. On PostgreSQL, one player must never wait for another."""
        return not self._household.db.locks_players

    def take(self, sent: SentWord) -> JudgedWord:
        """In a transaction of its own."""
        handle = _ServersHandle(self._household, sent.actor, sent.game_id)
        return JudgedWord(handle.submit(sent.word), handle.snapshot)

    def take_together(self, words: Sequence[SentWord]) -> list[Outcome]:
        """In one transaction, so with one flush of the disk. If it raises, none was stored.
        Only one thread at a time may call it."""
        handles: dict[int, _KeptHandle] = {}
        games: dict[int, Game] = {}
        try:
            with self._household.db.writing(lasting=self._session):
                answers = [self._judge(sent, games, handles) for sent in words]
                self._session.flush()
                marks = {game_id: _MARK.mark_in(self._session, id=game_id) for game_id in games}
        except BaseException:
            self._kept.clear()
            self._session.close()
            raise
        for game_id, game in games.items():
            self._kept.put(game_id, (marks[game_id], game))
        for game_id, handle in handles.items():
            self._note(game_id, handle.last_look(marks[game_id]))
        return answers

    def look_at_hand(self, actor: Actor, game_id: int) -> Snapshot | None:
        """How it stands now, if that can be told without loading it."""
        last = self._looks.get(game_id)
        if last is None or last.actor != actor or last.mark != self._mark(game_id):
            return None
        if last.ends_at is None:
            return last.snapshot
        left_ms = -milliseconds_between(last.ends_at, self._household.clock.now())
        left_ms = min(left_ms, last.snapshot.time_left_ms or 0)
        return replace(last.snapshot, time_left_ms=left_ms) if left_ms > 0 else None

    def look(self, actor: Actor, game_id: int) -> Snapshot:
        mark = self._mark(game_id)  # First, so that a change meanwhile is noticed next time.
        handle = _ServersHandle(self._household, actor, game_id)
        handle.look(in_passing=True)
        self._note(game_id, handle.last_look(mark))
        return handle.snapshot

    def looks(self, wanted: Sequence[tuple[Actor, int]]) -> list[Snapshot | None]:
        """Several players' games, in one read. None for one that has gone."""
        with self._household.db.reading() as session:
            games = games_with_ids(session, [game_id for _, game_id in wanted])
            return [
                _ServersHandle(self._household, actor, game_id).seen_in(session, games[game_id])
                if game_id in games
                else None
                for actor, game_id in wanted
            ]

    def _judge(
        self, sent: SentWord, games: dict[int, Game], handles: dict[int, _KeptHandle]
    ) -> Outcome:
        """A move is refused before it changes anything, so a refusal spoils no other word."""
        handles.pop(sent.game_id, None)
        try:
            game = games.get(sent.game_id) or self._game(sent.game_id)
            if game.is_sealed:  # The end of a turn changes other games.
                return None
            games[game.id] = game
            handle = _KeptHandle(self._household, sent.actor, self._session, game)
            verdict = handle.submit(sent.word)
        except StorageError:
            raise
        except WordstatsError as error:
            return error
        handles[sent.game_id] = handle
        return JudgedWord(verdict, handle.snapshot)

    def _game(self, game_id: int) -> Game:
        mark, game = self._kept.get(game_id) or (None, None)
        if game and mark == _MARK.mark_in(self._session, id=game_id):
            return game
        return game_with_id(self._session, game_id, afresh=True)

    def _note(self, game_id: int, look: _Look | None) -> None:
        if look:
            self._looks.put(game_id, look)

    def _mark(self, game_id: int) -> list[Row]:
        return _MARK.mark(self._household.db, id=game_id if 0 < game_id <= MAX_ID else 0)
