"""The one road for a move in the word game: load, apply, commit, and hand back a snapshot."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from wordstats.errors import MoveError, TakenOverError
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Board, Game
from wordstats.play.word_game.plan import plan_game
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.play.word_game.timers import Stopwatch, Timer
from wordstats.rules.judging import Verdict
from wordstats.rules.terms import OVER, Mode, State
from wordstats.statistics.review.review import Review, review_game
from wordstats.store import tallies
from wordstats.store.games import game_with_id
from wordstats.store.players import check_owner, player_with_id
from wordstats.store.word_lists import dictionary_of


class WordGame:
    """A handle on one stored game. `snapshot` is how it stood after the last call."""

    def __init__(
        self,
        household: Household,
        game_id: int,
        timer: Timer | None = None,
        *,
        only_for: int | None = None,
    ) -> None:
        """With `only_for`, every call is refused unless the game is that player's."""
        self._only_for = only_for
        self._household = household
        self._id = game_id
        self._timer = timer or Stopwatch(household.clock)
        self.notice = ""  # What there is to tell the player before a new game.
        self._dictionary: Dictionary | None = None
        self._next_board: Board | None = None
        self._dealing = threading.Lock()
        self._seen_at = household.clock.elapsed()
        self._snapshot: Snapshot | None = None

    @classmethod
    def new(
        cls,
        household: Household,
        player_id: int,
        request: GameRequest | None = None,
        timer: Timer | None = None,
    ) -> "WordGame":
        """Deal and save a game, paused. Call `start` when the board is about to be shown."""
        request = request or GameRequest()
        now = household.clock.now()
        with household.db.reading() as session:
            plan = plan_game(household, session, player_with_id(session, player_id), request)
        board, hidden = plan.first_board()
        with household.db.writing() as session:
            # The first try at the daily board is the one that counts, so carry it on.
            dailies = _unfinished(player_id).filter_by(mode=Mode.DAILY, seed=plan.seed)
            if request.daily and (begun := session.scalar(dailies)):
                return cls(household, begun, timer)
            game = plan.add_game(session, player_with_id(session, player_id), board, hidden, now)
        handle = cls(household, game.id, timer)
        handle.notice, handle._dictionary = plan.notice, plan.dictionary
        handle._snapshot = Snapshot.of(game)
        return handle

    @classmethod
    def latest_unfinished(
        cls, household: Household, player_id: int, timer: Timer | None = None
    ) -> "WordGame | None":
        with household.db.reading() as session:
            game_id = session.scalar(_unfinished(player_id))
        return cls(household, game_id, timer) if game_id else None

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            with self._household.db.reading() as session:
                self._snapshot = Snapshot.of(self._load(session))
        return self._snapshot

    @property
    def dictionary(self) -> Dictionary:
        if self._dictionary:
            return self._dictionary
        with self._household.db.reading() as session:
            return self._dictionary_of(session, self._load(session))

    @property
    def is_running(self) -> bool:
        return self.snapshot.state is State.RUNNING

    def seconds_left(self) -> int | None:
        """For a clock face; None if untimed. It asks nothing of the database."""
        if (left_ms := self.snapshot.time_left_ms) is None:
            return None
        passed = self._household.clock.elapsed() - self._seen_at if self.is_running else 0
        return max(ceil(left_ms / 1000 - passed), 0)

    def start(self) -> Snapshot:
        """Run the clock: for the first time, after a pause, or taking over from elsewhere."""
        self.dictionary.lexicon()  # First-use work must not eat the player's time.
        with self._move(take_over=True) as (_, game):
            if not game.state.is_over and game.holder != self._timer.holder:
                self._timer.start(game)
        return self.snapshot

    def submit(self, word: str) -> Verdict:
        """When this returns, an accepted word is safely stored."""
        with self._move() as (session, game):
            verdict = game.play_word(word, self._dictionary_of(session, game))
            if verdict.accepted:
                tallies.count_word(session, game, game.words[-1])
        return verdict

    def prepare_reroll(self) -> Board:
        """Deal the next board ahead of time. This may run on another thread."""
        with self._household.db.reading() as session:
            game = self._load(session)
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
        with self._move() as (_, game):
            if rerolls_so_far in (None, game.rerolls):
                game.reroll(board)
        return self.snapshot

    def hint(self) -> str:
        with self._move() as (_, game):
            start, length = game.hint()
        return f"Try a word of {length} letters that starts with {start.upper()}."

    def pause(self) -> Snapshot:
        with self._move() as (_, game):
            if not game.state.is_over:
                game.pause()
        return self.snapshot

    def quit(self) -> Snapshot:
        with self._move() as (_, game):
            if not game.state.is_over:
                game.quit(self._household.clock.now())
        return self.snapshot

    def refresh(self) -> Snapshot:
        """Save the time used, which ends the game if it has run out."""
        with self._move():
            pass
        return self.snapshot

    def look(self) -> Snapshot:
        """How a server's game stands now. It writes nothing, unless time has run out."""
        with self._household.db.reading() as session:
            game = self._load(session)
            was = game.state
            game.catch_up(self._household.clock.now())
            self._snapshot = Snapshot.of(game)
        return self._snapshot if self._snapshot.state is was else self.refresh()

    def review(self) -> Review:
        self.look()
        return review_game(self._household.db, self._household.library, self._id)

    def _dictionary_of(self, session: Session, game: Game) -> Dictionary:
        db, library = self._household.db, self._household.library
        self._dictionary = self._dictionary or dictionary_of(db, session, library, game)
        return self._dictionary

    def _load(self, session: Session) -> Game:
        game = game_with_id(session, self._id)
        check_owner(self._only_for, game.player_id)
        return game

    @contextmanager
    def _move(self, *, take_over: bool = False) -> Iterator[tuple[Session, Game]]:
        clock = self._household.clock
        refused: MoveError | None = None
        with self._household.db.writing() as session:
            game = self._load(session)
            seen_at = clock.elapsed()
            if game.holder == self._timer.holder:
                self._timer.advance(game)
            elif take_over:
                game.catch_up(clock.now())
            elif game.state is State.RUNNING:
                raise TakenOverError(
                    "This game was resumed somewhere else, and goes on there. Nothing is lost."
                )
            with session.no_autoflush:
                try:
                    yield session, game
                except MoveError as error:
                    refused = error  # The clock has moved on all the same, so commit that.
                snapshot = Snapshot.of(game)
        self._snapshot, self._seen_at = snapshot, seen_at
        if refused:
            raise refused


def _unfinished(player_id: int) -> Select[int]:
    states = [state for state in State if state not in OVER]
    games = select(Game.id).where(Game.player_id == player_id, Game.state.in_(states))
    return games.where(~Game.in_a_match()).order_by(Game.id.desc()).limit(1)
