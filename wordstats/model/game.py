"""The word game. Time always comes in as an argument."""

from dataclasses import replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, ForeignKey, Index, and_
from sqlalchemy.orm import Mapped, mapped_column, relationship

from wordstats.errors import MoveError
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model.base import Base, new_uuid
from wordstats.model.board import Board
from wordstats.model.player import Player
from wordstats.model.words import PlayedWord, RefusedWord
from wordstats.notices import Remedy, Step
from wordstats.rules import share_code
from wordstats.rules.judging import MAX_WORD_LENGTH, Verdict, as_played, judge, too_late
from wordstats.rules.scoring import best_word, game_figures
from wordstats.rules.settings import DEALS, ENGLISH, GIVEN, ON_TRUST, Settings
from wordstats.rules.terms import OVER, Exclusion, Mode, State, Terms, mark_of, milliseconds_between
from wordstats.text import shown

MAX_REFUSALS_KEPT = 500
_HINT_LETTERS = 2


class Game(Base):
    __tablename__ = "games"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True, default=new_uuid)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    mode: Mapped[Mode]
    seed: Mapped[str]  # Deals the re-rolls. Boards already dealt are stored as tiles.
    started_at: Mapped[datetime]
    local_date: Mapped[date]
    ended_at: Mapped[datetime | None]

    # The terms that it was played on. The weights are on its boards.
    size: Mapped[int]
    minutes: Mapped[int | None]  # None if untimed.
    min_length: Mapped[int]
    dictionary: Mapped[str]
    deal: Mapped[str]
    word_list: Mapped[str | None]  # The digest of a player's own list.
    # The house rules as they stood, and the words hidden for practice; each parted by spaces.
    allowed: Mapped[str] = mapped_column(server_default="")
    blocked: Mapped[str] = mapped_column(server_default="")
    practice_words: Mapped[str] = mapped_column(server_default="")
    practice_list: Mapped[str | None]  # The name of the list that they came from.

    state: Mapped[State]
    time_used_ms: Mapped[int] = mapped_column(BigInteger)
    holder: Mapped[str | None]  # Who is running the clock; only they may move.
    clock_origin: Mapped[datetime | None] = mapped_column(index=True)  # If run by UTC: its zero.

    exclusion: Mapped[Exclusion | None]
    positive: Mapped[int]
    negative: Mapped[int]
    score: Mapped[int]
    word_count: Mapped[int]
    rerolls: Mapped[int]
    hints: Mapped[int]
    best_word: Mapped[str | None]
    common_found: Mapped[int]
    common_total: Mapped[int]

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)
    boards: Mapped[list[Board]] = relationship(
        order_by=Board.number, cascade="all, delete-orphan", passive_deletes=True
    )
    words: Mapped[list[PlayedWord]] = relationship(
        order_by=PlayedWord.number, cascade="all, delete-orphan", passive_deletes=True
    )
    refused: Mapped[list[RefusedWord]] = relationship(
        order_by=RefusedWord.number, cascade="all, delete-orphan", passive_deletes=True
    )

    def __init__(
        self,
        player: Player,
        board: Board,
        settings: Settings,
        *,
        mode: Mode,
        timed: bool,
        seed: str,
        now: datetime,
    ) -> None:
        """A game whose clock has not started. `now` is in the player's time zone."""
        self.player = player
        self.boards = [board]
        self.words = []
        self.mode = mode
        self.seed = seed
        self.started_at = now
        self.local_date = now.date()
        terms = Terms.under(settings, timed=timed)._replace(size=board.size)
        for name, value in terms._asdict().items():
            setattr(self, name, value)
        self.state = State.PAUSED
        self.time_used_ms = self.hints = 0
        marks = {
            Exclusion.GIVEN: board.type == GIVEN,
            Exclusion.PRACTICE: mode is Mode.PRACTICE,
            Exclusion.UNTIMED: not timed,
            Exclusion.ON_TRUST: settings.dictionary == ON_TRUST,
        }
        self.exclusion = next((mark for mark, applies in marks.items() if applies), None)
        self._recount()

    @classmethod
    def counts_for_best(cls) -> ColumnElement[bool]:
        """`mark is None`, for a query."""
        return cls.exclusion.is_(None) & cls.state.in_(OVER)

    @classmethod
    def shows_form(cls) -> ColumnElement[bool]:
        """For a query: the games that count, and ran their full time. Trends and par use these."""
        return cls.exclusion.is_(None) & (cls.state == State.TIME_UP)

    @classmethod
    def in_a_match(cls) -> ColumnElement[bool]:
        """`is_in_a_match`, for a query. A copy that was imported mid-match is not."""
        return (cls.mode == Mode.MATCH) & cls.clock_origin.is_not(None)

    @classmethod
    def term_columns(cls) -> list[ColumnElement[Any]]:
        """For a query: in the order that `Terms` takes them."""
        return [getattr(cls, name) for name in Terms._fields]

    @classmethod
    def played_on(cls, terms: Terms) -> ColumnElement[bool]:
        """For a query: the games that compare with one on these terms."""
        pairs = zip(cls.term_columns(), terms, strict=True)
        return and_(*(column == value for column, value in pairs))

    def earlier(self) -> ColumnElement[bool]:
        """For a query: this player's earlier games."""
        before = (Game.started_at < self.started_at) | (Game.id < self.id)
        return and_(Game.player_id == self.player_id, Game.started_at <= self.started_at, before)

    @property
    def is_in_a_match(self) -> bool:
        return self.mode is Mode.MATCH and self.clock_origin is not None

    @property
    def mark(self) -> Exclusion | None:
        """Why this game does not count toward personal bests, if it does not."""
        return mark_of(self.state, self.exclusion)

    @property
    def name(self) -> str:
        names = {
            Mode.DAILY: f"Daily board {self.local_date}",
            Mode.CODE: "Shared board",
            Mode.MATCH: "Match",
            Mode.PRACTICE: "Practice",
        }
        return names.get(self.mode, "Word game")

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def terms(self) -> Terms:
        return Terms.of(self)

    @property
    def settings(self) -> Settings:
        return Settings.from_json({**self.terms._asdict(), "weights": self.board.weights})

    @property
    def played(self) -> list[str]:
        return [played.word for played in self.words]

    @property
    def time_left_ms(self) -> int | None:
        return self.terms.time_left_ms(self.time_used_ms, self.word_count)

    @property
    def code(self) -> str | None:
        """What someone else needs to play the first board."""
        if self.dictionary != ENGLISH:
            return None
        first = self.boards[0]
        dealt = first.type if first.type in DEALS else GIVEN
        challenge = share_code.Challenge(first.grid, self.minutes, self.min_length, dealt)
        return share_code.encode(challenge)

    def set_words(
        self, dictionary: Dictionary, allowed: list[str], blocked: list[str], hidden: list[str]
    ) -> None:
        """Fix what counts as a word in this game, for good. A hidden word always does."""
        self.word_list = dictionary.word_list.digest if dictionary.word_list else None
        self.allowed = " ".join([*allowed, *hidden])
        self.blocked = " ".join(word for word in blocked if word not in hidden)
        self.practice_words = " ".join(hidden)

    def lexicon(self, dictionary: Dictionary) -> Lexicon:
        return dictionary.lexicon().under_house_rules(self.allowed.split(), self.blocked.split())

    def start(self, holder: str, clock_origin: datetime | None = None) -> None:
        """Start the clock, or start it again after a pause."""
        self._set_state(State.RUNNING)
        self.holder = holder
        self.clock_origin = clock_origin

    def pause(self) -> None:
        self.check_may_stop()
        self._set_state(State.PAUSED)

    def quit(self, now: datetime) -> None:
        self.check_may_stop()
        self.end(State.QUIT, now)

    def end(self, ending: State, now: datetime) -> None:
        """Every game ends here."""
        self._set_state(ending)
        self.ended_at = now

    def advance_clock(self, used_ms: int, now: datetime) -> None:
        """Record the time used so far, and end the game if that is all of it."""
        self.time_used_ms = max(self.time_used_ms, used_ms)
        if (left := self.time_left_ms) is not None and left <= 0:
            self.time_used_ms += left
            self.end(State.TIME_UP, now)

    def catch_up(self, now: datetime) -> None:
        """Bring a clock that runs by UTC up to date."""
        if self.clock_origin:
            self.advance_clock(milliseconds_between(self.clock_origin, now), now)

    def play_word(self, typed: str, dictionary: Dictionary) -> Verdict:
        if self.state.is_over:
            verdict = too_late(typed, dictionary.own_letters)
            # Kept only if nothing but the clock was against it, as when a connection was down.
            is_new = all(refused.word != verdict.word for refused in self.refused)
            if self.state is State.TIME_UP and is_new and self._judge(typed, dictionary).accepted:
                self._keep_refusal(verdict)
            return verdict
        self.check_running()
        verdict = self._judge(typed, dictionary)
        if not verdict.accepted:
            self._keep_refusal(verdict)
            return verdict
        spelling = dictionary.spelling(verdict.word)
        played = PlayedWord(
            word=verdict.word,
            spelling=None if spelling == verdict.word else spelling,
            number=len(self.words),
            board_number=self.board.number,
            at_ms=self.time_used_ms,
        )
        self.words.append(played)
        self.best_word = best_word((word.word, word.spelling) for word in self.words)
        self._recount()
        return replace(verdict, spelling=played.spelling)

    def reroll(self, new_board: Board) -> None:
        """Pay for the board that `Board.reroll` dealt. The same one twice is paid for once."""
        self.check_may_reroll()
        if new_board.number == len(self.boards):
            self.boards.append(new_board)
            self._recount()

    def hint(self) -> tuple[str, int]:
        """The start and length of a common word not yet found. Each ask takes the next word."""
        self.check_may_hint()
        unfound = sorted(set(self.board.common_words) - set(self.played), key=lambda w: (len(w), w))
        # One hint for each start and length, so that asking again always tells something new.
        hints = list(
            dict.fromkeys(
                (word[: min(_HINT_LETTERS, len(word) - 1)], len(word)) for word in unfound
            )
        )
        if not hints:
            raise MoveError("No hint: you have found every common word on this board.")
        self.hints += 1
        return hints[(self.hints - 1) % len(hints)]

    def check_unfinished(self) -> None:
        if self.state.is_over:
            raise MoveError("That game is over. Start a new one.")

    def check_may_stop(self) -> None:
        self.check_unfinished()
        # Stopping early would show one player the answers while the others play on.
        if self.is_in_a_match:
            raise MoveError("A match runs to the end of its clock, for everyone.")

    def check_may_reroll(self) -> None:
        self.check_running()
        if not self.mode.has_rerolls:
            raise MoveError("This game has no re-rolls: it is all about the one board.")

    def check_may_hint(self) -> None:
        self.check_running()
        if self.terms.is_timed:
            raise MoveError("Hints are for untimed games.", Remedy(Step.PLAY_UNTIMED))

    def check_running(self) -> None:
        if self.state.is_over:
            raise MoveError("Too late: the game is over.")
        if self.state is State.PAUSED:
            raise MoveError("The game is paused. Resume it first.")

    def _judge(self, typed: str, dictionary: Dictionary) -> Verdict:
        lexicon = self.lexicon(dictionary)
        is_hidden = as_played(typed, dictionary.own_letters) in self.practice_words.split()
        return judge(
            typed,
            self.board.grid,
            min_length=1 if is_hidden else self.min_length,
            played=self.played,
            dictionary=None if self.dictionary == ON_TRUST else lexicon,
            blocked=lexicon.blocked,
            own_letters=dictionary.own_letters,
            unfit=dictionary.is_unfit_for_company if self.mode is Mode.MATCH else None,
        )

    def _keep_refusal(self, verdict: Verdict) -> None:
        if verdict.refusal and verdict.word and len(self.refused) < MAX_REFUSALS_KEPT:
            refused = RefusedWord(
                number=len(self.refused),
                word=shown(verdict.word, MAX_WORD_LENGTH),
                reason=verdict.refusal.reason,
                board_number=self.board.number,
                at_ms=self.time_used_ms,
            )
            self.refused.append(refused)

    def _set_state(self, state: State) -> None:
        self.check_unfinished()
        self.state = state
        self.holder = self.clock_origin = None

    def _recount(self) -> None:
        """Keep the figures that lists of games show and sort by."""
        common = [board.common_words for board in self.boards]
        costs = [board.cost for board in self.boards]
        for name, figure in game_figures(self.played, common, costs)._asdict().items():
            setattr(self, name, figure)


Index("ix_games_ranking", Game.score.desc(), Game.id)
Index("ix_games_player_ranking", Game.player_id, Game.score.desc(), Game.id)
Index("ix_games_player_bests", Game.player_id, Game.size, Game.minutes, Game.score)
Index("ix_games_player_state", Game.player_id, Game.state, Game.started_at)
