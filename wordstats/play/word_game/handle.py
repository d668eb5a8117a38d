"""Playing the word game."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID, uuid5

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordstats.common.errors import (
    ForbiddenError,
    LockedError,
    MoveError,
    StorageError,
    TakenOverError,
    WordstatsError,
)
from wordstats.common.notices import Notice
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.look_up import look_up
from wordstats.lexicon.dictionary import Dictionary, Lookup
from wordstats.model import Board, Game
from wordstats.model.base import new_uuid
from wordstats.play.handle import Action, Handle
from wordstats.play.resuming import check_fits
from wordstats.play.word_game.aids import cheers_for
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.planning import plan_another, plan_game
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.play.word_game.timers import Stopwatch, Timer
from wordstats.rules.judging import Verdict
from wordstats.rules.terms import OVER, Looking, State
from wordstats.rules.vocabulary import youngest
from wordstats.statistics.review.viewer import viewer_of, vocabulary_for
from wordstats.store import tallies
from wordstats.store.database import IN_PASSING_SECONDS
from wordstats.store.game_cache import GameCache
from wordstats.store.games import game_with_id, games_with_ids, rival_name, writing_games
from wordstats.store.players import player_with_id
from wordstats.store.rounds import unseal_finished_rounds
from wordstats.store.word_lists import dictionary_of

if TYPE_CHECKING:
    from wordstats.statistics.review.review import Review


class SentWord(NamedTuple):
    game: "WordGame"
    word: str


class JudgedWord(NamedTuple):
    verdict: Verdict
    game: Snapshot


class WordGame(Handle[Game, Snapshot]):
    def __init__(
        self,
        household: Household,
        actor: Actor,
        game_id: int,
        timer: Timer | None = None,
        notices: Sequence[Notice] = (),
    ) -> None:
        """By default its clock is a terminal's stopwatch."""
        super().__init__(household, actor, game_id, notices)
        self._timer = timer or Stopwatch(household.clock)
        self._dictionary: Dictionary | None = None
        self._vocabulary_asked: str | None = None  # For this game alone, and for playing again.
        self._next_board: Board | None = None
        self._dealing = threading.Lock()
        self._seen_at = household.clock.elapsed()

    @staticmethod
    def new(
        household: Household,
        player: Actor | int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
        key: str | None = None,
    ) -> "WordGame":
        """Deal and save a game, paused. Call `start` when the board is about to be shown.

        A request that arrives twice with the same `key` makes one game.
        """
        actor, request = _as_actor(player), request or GameRequest()
        with household.db.reading() as session:
            plan = plan_game(household, session, player_with_id(session, actor.own_id()), request)
        handle = WordGame._begin(household, actor, plan, timer, key)
        handle._vocabulary_asked = request.childs_vocabulary
        return handle

    @staticmethod
    def _begin(
        household: Household, actor: Actor, plan: Plan, timer: Timer | None, key: str | None
    ) -> "WordGame":
        plan = plan.with_its_run(household.library)
        board, hidden = plan.first_board()
        # A list that it keeps is everyone's.
        with household.db.writing([] if plan.dictionary.word_list else [actor.own_id()]) as session:
            player = player_with_id(session, actor.own_id())
            uuid = new_uuid() if key is None else str(uuid5(UUID(player.uuid), ascii(key)))
            if begun := _already_begun(session, player.id, plan, uuid):
                return WordGame(household, actor, begun, timer)
            game = plan.add_game(session, player, board, hidden, household.clock.now())
            game.uuid = uuid
            session.flush()
            handle = WordGame(household, actor, game.id, timer, plan.notices(hidden))
            handle._dictionary = plan.dictionary.suited_to(game.vocabulary)
            handle._snapshot = handle._see(session, game)
        return handle

    @staticmethod
    def latest_unfinished(
        household: Household,
        player: Actor | int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
    ) -> "WordGame | None":
        """It is refused if `request` could not have begun it."""
        actor = _as_actor(player)
        with household.db.reading() as session:
            if (game_id := session.scalar(_unfinished(actor.own_id()))) is None:
                return None
            handle = WordGame(household, actor, game_id, timer)
            if request:
                check_fits(request.misfits(game_with_id(session, game_id)))
                handle._vocabulary_asked = request.childs_vocabulary
        return handle

    @property
    def dictionary(self) -> Dictionary:
        if self._dictionary:
            return self._dictionary
        with self._household.db.reading() as session:
            return self._dictionary_of(session, self._open(session))

    @property
    def is_running(self) -> bool:
        return self.snapshot.state is State.RUNNING

    def seconds_left(self) -> int | None:
        """For a clock face; None if untimed. It asks nothing of the database."""
        if (left_ms := self.snapshot.time_left_ms) is None:
            return None
        return max(ceil(left_ms / 1000 - self._seconds_since_seen()), 0)

    def rival_score(self) -> int | None:
        """As it stands this instant; None with no rival. It asks nothing of the database."""
        rival = self.snapshot.rival
        return rival.score_after(self._seconds_since_seen() * 1000) if rival else None

    def _seconds_since_seen(self) -> float:
        return self._household.clock.elapsed() - self._seen_at if self.is_running else 0

    def give_back(self, seconds: float) -> None:
        """Time in which a terminal kept the player from playing. A server's clock never waits."""
        if isinstance(self._timer, Stopwatch):
            self._timer.give_back(seconds)
            self._seen_at += seconds

    def start(self) -> Snapshot:
        """Run the clock: for the first time, after a pause, or taking over from elsewhere."""
        self.dictionary.lexicon()  # First-use work must not eat the player's time.
        with self._timed_move(take_over=True) as (_, game):
            if not game.state.is_over and game.clock_owner != self._timer.clock_owner:
                self._timer.start(game)
        return self.snapshot

    def submit(self, word: str) -> Verdict:
        """When this returns, an accepted word is safely stored."""
        [result] = submit_words(self._household, [SentWord(self, word)])
        if isinstance(result, MoveError):
            self._snapshot = None  # The clock may have moved all the same.
        if isinstance(result, WordstatsError):
            raise result
        self._snapshot = result.game
        return result.verdict

    def apply_word(self, games: GameCache, word: str) -> JudgedWord:
        """Every word is applied here, whoever sent it. It raises only before the word has changed
        anything, so that a refusal spoils no other word of its transaction."""
        session, game = games.session, games.get(self.id)
        self._check_may_play(game)
        with self._clock_up_to_date(session, game):
            rank = game.rank_on(game.board)
            dictionary = self._dictionary_of(session, game)
            verdict = game.play_word(word, dictionary)
            if verdict.accepted:
                if not verdict.is_later:
                    tallies.count_word(session, game, game.words[-1])
                verdict = replace(verdict, cheers=cheers_for(verdict, game, dictionary, rank))
                game.end_if_nothing_is_left(dictionary, self._household.clock.now())
        self._notices = ()
        return JudgedWord(verdict, self._see(session, game))

    def prepare_reroll(self) -> Board:
        """Deal the next board ahead of time. This may run on another thread."""
        with self._household.db.reading() as session:
            game = self._open(session)
            board, settings, seed = game.board, game.settings, game.seed
            lexicon = game.lexicon(self._dictionary_of(session, game))
        with self._dealing:
            if self._next_board is None or self._next_board.number != board.number + 1:
                self._next_board = board.reroll(settings, lexicon, seed)
            return self._next_board

    def reroll(self, rerolls_so_far: int | None = None) -> Snapshot:
        """With `rerolls_so_far`, a request that arrives twice is carried out once."""
        board = self.prepare_reroll()  # Before the transaction, so nobody waits on the dealer.
        self._next_board = None
        with self._timed_move() as (_, game):
            if rerolls_so_far in (None, game.rerolls):
                game.reroll(board)
        return self.snapshot

    def hint(self) -> str:
        with self._timed_move() as (session, game):
            game.hint(self._dictionary_to_play(session, game))
        assert self.snapshot.hint
        return self.snapshot.hint.text

    def keep_looking(self) -> Snapshot:
        """Once time is up: go on with no clock. The timed score stands."""
        with self._timed_move() as (_, game):
            game.keep_looking()
        return self.snapshot

    def stop_looking(self) -> Snapshot:
        with self._timed_move() as (_, game):
            game.stop_looking()
        return self.snapshot

    def pause(self) -> Snapshot:
        with self._timed_move() as (_, game):
            if not game.state.is_over:
                game.pause()
        return self.snapshot

    def quit(self) -> Snapshot:
        with self._timed_move() as (_, game):
            if not game.state.is_over:
                game.quit(self._household.clock.now())
            elif game.looking is Looking.GOING_ON:
                game.stop_looking()
        return self.snapshot

    def refresh(self) -> Snapshot:
        """Save the time used, which ends the game if it has run out."""
        with self._timed_move(by_player=False):
            pass
        return self.snapshot

    def look(self, *, in_passing: bool = False) -> Snapshot:
        """How a server's game stands now. It writes nothing, unless time has run out. `in_passing`,
        it leaves even that to a later look if the database is busy."""
        with self._household.db.reading() as session:
            game = self._load(session)
            was = game.state
            self._snapshot = self.look_at(session, game)
        if self._snapshot.state is was:
            return self._snapshot
        if not in_passing:
            return self.refresh()
        with suppress(LockedError), self._timed_move(by_player=False, wait=IN_PASSING_SECONDS):
            pass
        return self._snapshot

    def look_at(self, session: Session, game: Game) -> Snapshot:
        """For a reader who has loaded the game already."""
        self._check_may_see(game)
        game.catch_up(self._household.clock.now())
        return self._see(session, game)

    def late_words(self) -> list[str]:
        """Good words that arrived after the time was up."""
        with self._household.db.reading() as session:
            game = self._open(session)
            dictionary = self._viewers_dictionary(session, game)
            late = [] if game.is_sealed else game.late_words
            return [word for word in late if game.may_show(word, dictionary)]

    def again(self, key: str | None = None, vocabulary: str | None = None) -> "WordGame":
        """Another game like this one, on a new board: on a list, the next of its run. Its words
        follow the profile, unless a `vocabulary` is asked for now or was asked of this handle."""
        self.look()
        asked = vocabulary or self._vocabulary_asked
        with self._household.db.reading() as session:
            game = self._open(session)
            self._check_own_and_over(game)
            plan = plan_another(self._household, session, game, asked)
        handle = self._begin(self._household, self._actor, plan, self._timer, key)
        handle._vocabulary_asked = asked
        return handle

    def review(self) -> "Review":
        """It shows the answers, so the game's player can no longer keep looking."""
        from wordstats.statistics.review.review import review_game

        now = self.look()
        if now.looking and self._actor.player_id in (now.player_id, None):
            self.stop_looking()
        return review_game(
            self._household.db, self._household.library, self.id, self._actor.player_id
        )

    def look_up(self, word: str) -> Lookup:
        """By the game's dictionary, in senses that suit whoever is asking."""
        with self._household.db.reading() as session:
            return look_up(self._viewers_dictionary(session, self._open(session)), word)

    def _viewers_dictionary(self, session: Session, game: Game) -> Dictionary:
        vocabulary = vocabulary_for(game, viewer_of(session, game, self._actor.player_id))
        return self._dictionary_of(session, game).suited_to(vocabulary)

    def _load(self, session: Session) -> Game:
        return game_with_id(session, self.id)

    def _writing(self, wait: float | None) -> AbstractContextManager[Session]:
        return writing_games(self._household.db, [self.id], wait)

    def _players(self, game: Game) -> list[int]:
        return [game.player_id]

    def _checks(self) -> Mapping[Action, Callable[[Game], object]]:
        return {
            Action.PLAY: Game.check_may_play,
            Action.HINT: Game.check_may_hint,
            Action.REROLL: Game.check_may_reroll,
            Action.PAUSE: _check_may_pause,
            Action.RESUME: self._check_may_resume,
            Action.QUIT: Game.check_may_stop,
            Action.KEEP_LOOKING: self._check_may_begin_looking,
            Action.STOP_LOOKING: Game.check_may_keep_looking,
            Action.AGAIN: self._check_own_and_over,
            Action.MAKE_RULE: self._check_own_and_over,
        }

    def _may(self, game: Game) -> tuple[Action, ...]:
        may = super()._may(game)
        return tuple(a for a in may if a is Action.RESUME) if self._is_elsewhere(game) else may

    def _is_elsewhere(self, game: Game) -> bool:
        return game.state is State.RUNNING and game.clock_owner != self._timer.clock_owner

    def _check_may_resume(self, game: Game) -> None:
        game.check_may_stop()
        if game.clock_owner == self._timer.clock_owner:
            raise MoveError("The clock is already running here.")

    def _check_may_begin_looking(self, game: Game) -> None:
        game.check_may_keep_looking()
        if game.looking is Looking.GOING_ON:
            raise MoveError("You are looking already.")

    def _check_own_and_over(self, game: Game) -> None:
        if game.player_id != self._actor.player_id:
            raise ForbiddenError("That game is another player's.")
        if not game.state.is_over:
            raise MoveError("That game is not over yet.")
        if game.is_sealed:
            raise MoveError("Its round is not over yet.")

    def _see(self, session: Session, game: Game) -> Snapshot:
        dictionary, rival = self._dictionary_to_play(session, game), rival_name(session, game)
        return Snapshot.of(game, dictionary, self._may(game), self._notices, rival)

    def _dictionary_to_play(self, session: Session, game: Game) -> Dictionary:
        """It suits both the game's player and whoever is looking on."""
        viewer = viewer_of(session, game, self._actor.player_id)
        vocabulary = youngest([game.vocabulary_now, viewer.vocabulary])
        return self._dictionary_of(session, game).suited_to(vocabulary)

    def _dictionary_of(self, session: Session, game: Game) -> Dictionary:
        db, library = self._household.db, self._household.library
        dictionary = self._dictionary or dictionary_of(db, session, library, game)
        self._dictionary = dictionary.suited_to(game.vocabulary_now)
        return self._dictionary

    @contextmanager
    def _timed_move(
        self, *, take_over: bool = False, by_player: bool = True, wait: float | None = None
    ) -> Iterator[tuple[Session, Game]]:
        move = self._move(by_player=by_player, keeps_notices=take_over, wait=wait)
        with move as (session, game), self._clock_up_to_date(session, game, take_over=take_over):
            yield session, game

    @contextmanager
    def _clock_up_to_date(
        self, session: Session, game: Game, *, take_over: bool = False
    ) -> Iterator[None]:
        clock = self._household.clock
        if game.clock_owner == self._timer.clock_owner:
            self._timer.advance(game)
        elif take_over:
            game.catch_up(clock.now())
        elif self._is_elsewhere(game):
            raise TakenOverError(
                "This game was resumed somewhere else, and goes on there. Nothing is lost."
            )
        self._seen_at = clock.elapsed()
        with session.no_autoflush:
            _end_round_if_last(session, game)  # Now as well, since the move may be refused.
            yield
            _end_round_if_last(session, game)


def submit_words(
    household: Household, words: Sequence[SentWord]
) -> list[JudgedWord | WordstatsError]:
    """In one transaction, so with one flush of the disk. If it raises, none was stored."""
    results: list[JudgedWord | WordstatsError] = []
    with GameCache.writing(household.db, [game.id for game, _ in words]) as games:
        for game, word in words:
            try:
                results.append(game.apply_word(games, word))
            except StorageError:
                raise
            except WordstatsError as refusal:
                results.append(refusal)
    return results


def look_at_all(household: Household, handles: Sequence[WordGame]) -> list[Snapshot | None]:
    """Several games, in one read. None for one that has gone."""
    with household.db.reading() as session:
        games = games_with_ids(session, [handle.id for handle in handles])
        return [
            handle.look_at(session, games[handle.id]) if handle.id in games else None
            for handle in handles
        ]


def _as_actor(player: Actor | int) -> Actor:
    """A bare id gives that player's rights, and never the owner's."""
    return player if isinstance(player, Actor) else Actor.guest(player)


def _end_round_if_last(session: Session, game: Game) -> None:
    if game.is_sealed and game.state.is_over:
        unseal_finished_rounds(session)


def _already_begun(session: Session, player_id: int, plan: Plan, uuid: str) -> int | None:
    if plan.daily_on:  # The first try is the one that counts, so carry it on.
        dailies = _unfinished(player_id).filter_by(
            daily_on=plan.daily_on, dictionary=plan.dictionary.name
        )
        if begun := session.scalar(dailies):
            return begun
    return session.scalar(select(Game.id).filter_by(uuid=uuid))


def _check_may_pause(game: Game) -> None:
    game.check_running()
    game.check_may_stop()


def _unfinished(player_id: int) -> Select[int]:
    states = [state for state in State if state not in OVER]
    games = select(Game.id).where(Game.player_id == player_id, Game.state.in_(states))
    return games.where(~Game.in_a_match(), ~Game.is_sealed).order_by(Game.id.desc()).limit(1)
