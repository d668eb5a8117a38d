"""The moves of the word game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, relationship

from wordstats.common.errors import MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import shown
from wordstats.engine.remaining import worth_a_hint
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.model.board import Board
from wordstats.model.fit_words import may_bring_up, may_repeat, may_take_on_trust
from wordstats.model.player import Player
from wordstats.model.timed_game import TimedGame
from wordstats.model.words import PlayedWord, RefusedWord
from wordstats.rules.counting import Exclusion
from wordstats.rules.judging import MAX_WORD_LENGTH, SET_ASIDE, Verdict, as_played, judge, too_late
from wordstats.rules.list_board import ListBoard
from wordstats.rules.ranks import Rank, rank_for
from wordstats.rules.records import record_figures
from wordstats.rules.refusal import Reason
from wordstats.rules.scoring import BoardFacts, best_word, game_figures, points_in
from wordstats.rules.settings import CHILD, GIVEN, ON_TRUST, PRACTICE, Settings, in_language
from wordstats.rules.terms import Looking, Mode, State, Terms
from wordstats.rules.vocabulary import youngest

MAX_REFUSALS_KEPT = 500


class Game(TimedGame):
    __tablename__ = "games"
    __table_args__ = ({"sqlite_autoincrement": True},)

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
        self.player, self.settings_version = player, player.settings_version
        self.boards = [board]
        self.words = []
        self.mode = mode
        self.seed = seed
        self.set_date(now)
        terms = Terms.under(settings, timed=timed)._replace(size=board.size)
        for name, value in terms._asdict().items():
            setattr(self, name, value)
        self.state = State.PAUSED
        self.time_used_ms = self.hints = self.hinted_tiles = 0
        self.later_words = self.rival_words = ""
        self.exclusion = self.exclusion_of_its_kind
        self._recount()

    @property
    def exclusion_of_its_kind(self) -> Exclusion | None:
        """What is against it even as a first go at its board."""
        board = self.boards[0]
        reasons = {
            Exclusion.GIVEN: board.type == GIVEN,
            Exclusion.PRACTICE: board.type == PRACTICE and self.mode is not Mode.DRILL,
            Exclusion.DRILL: self.mode is Mode.DRILL,
            Exclusion.UNTIMED: self.minutes is None,
            Exclusion.ON_TRUST: self.dictionary == ON_TRUST,
            Exclusion.CHILDS_BOARD: board.is_for_child and self.vocabulary != CHILD,
        }
        return next((why for why, applies in reasons.items() if applies), None)

    @property
    def name(self) -> str:
        if self.daily_on:
            return f"Daily board {self.daily_on}{in_language(self.dictionary)}"
        names = {
            Mode.CODE: "Shared board",
            Mode.MATCH: "Match",
            Mode.PRACTICE: "Practice",
            Mode.DRILL: "Drill",
            Mode.COMPUTER: "Against the computer",
            Mode.RACE: "Race",
            Mode.TURNS: "Turns",
        }
        name = names.get(self.mode, "Word game")
        return f"{name} on {self.list_board.title}" if self.list_board else name

    @property
    def list_board(self) -> ListBoard | None:
        return self.list_run.board if self.list_run else None

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def settings(self) -> Settings:
        return Settings.from_json({**self.terms._asdict(), "weights": self.board.weights})

    @property
    def played(self) -> list[str]:
        return [played.word for played in self.words]

    @property
    def found_later(self) -> list[str]:
        return self.later_words.split()

    @property
    def late_words(self) -> list[str]:
        return [refused.word for refused in self.refused if refused.reason is Reason.TOO_LATE]

    @property
    def vocabulary_now(self) -> str:
        """Its own, unless its player's profile has become a child's since it began."""
        return youngest([self.vocabulary, self.player.vocabulary])

    def may_show(self, text: str, dictionary: Dictionary) -> bool:
        """`dictionary` is suited to the viewer. A list vouches for the language of its words."""
        if hidden := self.list_board and self.list_board.hidden(dictionary.alphabet.fold(text)):
            return hidden.is_picked or dictionary.may_show_all(text)
        is_decent = self.dictionary != ON_TRUST or may_take_on_trust(dictionary.vocabulary, text)
        return is_decent and may_repeat(dictionary, text)

    def is_picked(self, word: str) -> bool:
        """Whether its board hides the word for a hand-picked list."""
        return bool(
            (hidden := self.list_board and self.list_board.hidden(word)) and hidden.is_picked
        )

    def may_suggest(self, word: str, dictionary: Dictionary) -> bool:
        if hidden := self.list_board and self.list_board.hidden(word):
            return hidden.is_picked or may_bring_up(dictionary, word, is_listed=True)
        return may_bring_up(dictionary, word)

    def unfound(self, dictionary: Dictionary) -> list[str]:
        """The present board's common words that are still to find, with or without the clock."""
        return [word for word in self._unplayed() if self.may_suggest(word, dictionary)]

    def has_found_every_word(self, dictionary: Dictionary) -> bool:
        is_any_left = any(self.may_suggest(word, dictionary) for word in self._unplayed())
        return bool(self.board.stored_common_words) and not is_any_left

    def _unplayed(self) -> Iterator[str]:
        found = {*self.played, *self.found_later}
        return (word for word in self.board.common_words if word not in found)

    @property
    def is_off_the_clock(self) -> bool:
        """Words are being looked for with no clock, so help is allowed."""
        is_untimed = not self.terms.is_timed and self.state is State.RUNNING
        return is_untimed or self.looking is Looking.GOING_ON

    def facts_of(self, board: Board) -> BoardFacts:
        number = board.number
        played = [word.word for word in self.words if word.board_number == number]
        return BoardFacts(board.common_words, board.long_word, board.cost, played)

    def rank_on(self, board: Board) -> Rank:
        """Bonus words help, unless they are taken on trust or the board is a list's."""
        terms, earned = self.terms, self.positive
        counts_bonus_words = terms.dictionary != ON_TRUST and not self.list_run
        if self.rerolls or not counts_bonus_words:
            words = set(self.facts_of(board).played)
            counted = words if counts_bonus_words else words.intersection(board.common_words)
            earned = sum(map(terms.points, counted))
        return rank_for(earned, points_in(board.stored_common_words, terms.scoring), terms)

    @property
    def long_word_found(self) -> str | None:
        """On the present board, with or without the clock."""
        facts = self.facts_of(self.board)
        return facts._replace(played=[*facts.played, *self.found_later]).long_word_found

    @property
    def rank(self) -> Rank:
        """The best that it reached on any of its boards."""
        return max(map(self.rank_on, self.boards), key=lambda rank: rank.step)

    def set_words(
        self, dictionary: Dictionary, allowed: list[str], blocked: list[str], hidden: list[str]
    ) -> None:
        """Fix what counts as a word in this game, for good. A hidden word always does."""
        self.word_list = dictionary.word_list.digest if dictionary.word_list else None
        self.allowed = " ".join(dict.fromkeys([*allowed, *hidden]))
        self.blocked = " ".join(word for word in blocked if word not in hidden)
        self.practice_words = " ".join(hidden)

    def spelling(self, word: str, dictionary: Dictionary, typed: str = "") -> str:
        """A hidden word is written as its list has it."""
        hidden = self.list_board.hidden(word) if self.list_board else None
        return hidden.written if hidden else dictionary.spelling(word, typed)

    def lexicon(self, dictionary: Dictionary) -> Lexicon:
        lexicon = dictionary.suited_to(self.vocabulary_now).lexicon()
        return lexicon.under_house_rules(self.allowed.split(), self.blocked.split())

    def end(self, ending: State, now: datetime) -> None:
        super().end(ending, now)
        self.hinted_word = None
        if ending is State.TIME_UP and not self.mode.is_in_company and any(self._unplayed()):
            self.looking = Looking.OFFERED

    def end_if_nothing_is_left(self, dictionary: Dictionary, now: datetime) -> None:
        """With no clock to end it, finding every word does. So does finding all of a list's
        board, unless others are playing it too: then ordinary words may still decide who wins."""
        is_list_practice = self.list_run is not None and self.mode is Mode.PRACTICE
        if (self.is_off_the_clock or is_list_practice) and self.has_found_every_word(dictionary):
            if self.state.is_over:
                self.stop_looking()
            else:
                self.end(State.COMPLETE, now)

    def keep_looking(self) -> None:
        self.check_may_keep_looking()
        self.looking = Looking.GOING_ON

    def stop_looking(self) -> None:
        self.looking = self.hinted_word = None

    def play_word(self, typed: str, dictionary: Dictionary) -> Verdict:
        dictionary = dictionary.suited_to(self.vocabulary_now)
        if not self.state.is_over:
            self.check_running()
        if not self.may_show(as_played(typed, dictionary.alphabet), dictionary):
            return SET_ASIDE
        if self.looking is Looking.GOING_ON:
            return self._find_later(typed, dictionary)
        if self.state.is_over:
            if as_played(typed, dictionary.alphabet) in self.played and not self.is_sealed:
                return self._judge(typed, dictionary)  # Sent twice, and the first was in time.
            verdict = too_late(typed, dictionary.alphabet)
            # Kept only if nothing but the clock was against it, as when a connection was down.
            is_new = all(refused.word != verdict.word for refused in self.refused)
            if self.state is State.TIME_UP and is_new and self._judge(typed, dictionary).accepted:
                self._keep_refusal(verdict)
            return verdict
        verdict = self._judge(typed, dictionary)
        spelling = self.spelling(verdict.word, dictionary, typed)
        if not verdict.accepted:
            self._keep_refusal(verdict)
            return verdict if typed.isascii() else replace(verdict, spelling=spelling)
        played = PlayedWord(
            word=verdict.word,
            spelling=None if spelling == verdict.word else spelling,
            number=len(self.words),
            board_number=self.board.number,
            at_ms=self.time_used_ms,
        )
        long_words, left_ms = self.long_words, self.time_left_ms or 0
        self.words.append(played)
        self.best_word = best_word([(word.word, word.spelling) for word in self.words])
        figures = record_figures(
            [(word.word, word.at_ms) for word in self.words], dictionary.rarity
        )
        self.longest, self.best_minute, self.rarest_word, self.rarity = figures
        self._recount()
        return replace(
            verdict,
            spelling=played.spelling,
            scoring=self.scoring,
            is_long_word=self.long_words > long_words,
            seconds_added=((self.time_left_ms or 0) - left_ms) // 1000,
        )

    def reroll(self, new_board: Board) -> None:
        """Pay for the board that `Board.reroll` dealt. The same one twice is paid for once."""
        self.check_may_reroll()
        if new_board.number == len(self.boards):
            new_board.dealt_at_ms = self.time_used_ms
            self.boards.append(new_board)
            self.hinted_word = None
            self._recount()

    def hint(self, dictionary: Dictionary) -> tuple[str, int]:
        """The start and length of a word worth finding. Each ask tells a tile more of it."""
        self.check_may_hint()
        if not (unfound := self.unfound(dictionary)):
            raise MoveError("No hint: you have found every common word on this board.")
        if self.hinted_word is None or self.hinted_word not in unfound:
            hidden = [word for word in unfound if word in self.practice_words.split()]
            if self.list_board:  # The first blank, as a phone shows it, and so the easiest.
                self.hinted_word = min(unfound, key=self.list_board.folded_words.index)
            else:
                self.hinted_word = worth_a_hint(hidden or unfound, self.board.long_word)
            self.hinted_tiles = 0
        tiles = self.board.grid.alphabet.tiles_of(self.hinted_word)
        self.hinted_tiles = min(self.hinted_tiles + 1, len(tiles))
        if not self.state.is_over:
            self.hints += 1
        return "".join(tiles[: self.hinted_tiles]), len(self.hinted_word)

    def check_may_reroll(self) -> None:
        self.check_running()
        if not self.mode.has_rerolls:
            raise MoveError("This game has no re-rolls: it is all about the one board.")

    def check_may_hint(self) -> None:
        self.check_may_play()
        if not self.is_off_the_clock:
            raise MoveError("Hints are for untimed games.", Remedy(Step.PLAY_UNTIMED))

    def check_may_keep_looking(self) -> None:
        if self.looking is None:
            raise MoveError("You can keep looking only when time is up, before the answers.")

    def check_may_play(self) -> None:
        if self.looking is not Looking.GOING_ON:
            self.check_running()

    def _judge(self, typed: str, dictionary: Dictionary) -> Verdict:
        lexicon = self.lexicon(dictionary)
        is_hidden = as_played(typed, dictionary.alphabet) in self.practice_words.split()
        is_screened = self.mode is Mode.MATCH and not is_hidden
        return judge(
            typed,
            self.board.grid,
            min_length=1 if is_hidden else self.min_length,
            played=[*self.played, *self.found_later],
            dictionary=None if self.dictionary == ON_TRUST else lexicon,
            blocked=lexicon.blocked,
            alphabet=dictionary.alphabet,
            unfit=dictionary.is_unfit_for_company if is_screened else None,
        )

    def _find_later(self, typed: str, dictionary: Dictionary) -> Verdict:
        verdict = self._judge(typed, dictionary)
        if not verdict.accepted:
            return verdict
        before = self.long_word_found
        self.later_words = " ".join([*self.found_later, verdict.word])
        spelling = self.spelling(verdict.word, dictionary, typed)
        return replace(
            verdict,
            spelling=None if spelling == verdict.word else spelling,
            is_later=True,
            is_long_word=not before and bool(self.long_word_found),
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

    def _recount(self) -> None:
        """Keep the figures that lists of games show and sort by."""
        figures = game_figures(list(map(self.facts_of, self.boards)), self.terms.points)
        for name, figure in figures._asdict().items():
            setattr(self, name, figure)


Index("ix_games_ranking", Game.score.desc(), Game.id)
Index("ix_games_player_ranking", Game.player_id, Game.score.desc(), Game.id)
Index("ix_games_player_bests", Game.player_id, Game.size, Game.minutes, Game.score)
Index("ix_games_player_state", Game.player_id, Game.state, Game.started_at)
# Without these, a game on terms that its player seldom uses would be compared with all the others.
_LIKE = Game.player_id, *Terms._fields, Game.exclusion
Index("ix_games_like_latest", *_LIKE, Game.state, Game.started_at, Game.word_count)
Index("ix_games_like_best", *_LIKE, Game.score, Game.state, Game.started_at, Game.word_count)
for _record in (Game.longest, Game.rarity, Game.share, Game.best_minute, Game.long_words):
    Index(f"ix_games_player_{_record.key}", Game.player_id, Game.exclusion, _record)
