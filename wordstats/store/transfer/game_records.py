"""A word game in an export. Whatever passes these checks is safe to store."""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    FailFast,
    Field,
    PlainValidator,
    StringConstraints,
    model_validator,
)

from wordstats.model.base import weights_from_text
from wordstats.rules.alphabet import MOST_LETTERS
from wordstats.rules.counting import STORED, Exclusion
from wordstats.rules.grid import Grid
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.latin import ANY_LATIN
from wordstats.rules.list_board import ListRun
from wordstats.rules.match import Ranking
from wordstats.rules.refusal import Reason
from wordstats.rules.rivals import LEVELS, RivalWords
from wordstats.rules.scoring import BoardFacts, GameFigures, game_figures
from wordstats.rules.settings import DEFAULT_SETTINGS, ENGLISH, READY_MADE
from wordstats.rules.skills import Skill
from wordstats.rules.terms import Mode, State, Terms
from wordstats.store.transfer.fields import (
    ENDED_OR_NOT,
    LETTER,
    SHORT_WORDS,
    Count,
    Day,
    Digest,
    Id,
    Milliseconds,
    Spaced,
    StatedAlphabet,
    Text,
    Time,
    Word,
    check_tiles,
)

REFUSAL_FIELDS = ("word", "reason", "board_number", "at_ms")

_DAILY_TERMS = Terms.under(DEFAULT_SETTINGS)


class BoardRecord(BaseModel):
    type: Word
    letters: Text
    weights: Annotated[
        str, StringConstraints(pattern=f"^({LETTER}[1-5])+$", max_length=2 * MOST_LETTERS)
    ]
    alphabet: StatedAlphabet = None
    cost: Annotated[int, Field(ge=0, le=1000)]
    common_words: Spaced
    bonus_points: Annotated[str, StringConstraints(pattern=r"^([0-9]{1,9}( [0-9]{1,9}){3})?$")]
    long_word: Word | None = None
    is_for_child: bool = False
    dealt_at_ms: Milliseconds | None = None


class GameRecord(BaseModel):
    id: Annotated[int, Field(gt=0)]
    uuid: Id
    player: Id
    mode: Mode
    seed: Text
    started_at: Time
    local_date: Day
    ended_at: Time | None
    size: int
    minutes: int | None
    min_length: int
    dictionary: Text
    word_list: Digest | None
    deal: str
    vocabulary: str = DEFAULT_SETTINGS.vocabulary
    scoring: str = DEFAULT_SETTINGS.scoring
    clock: str = DEFAULT_SETTINGS.clock
    allowed: Spaced
    blocked: Spaced
    practice_words: Spaced
    practice_list: Text | None = None
    list_run: Annotated[ListRun, PlainValidator(ListRun.from_json)] | None = None
    daily_on: Day | None = None
    drill: Skill | None = None
    later_words: Annotated[str, StringConstraints(pattern=f"^({LETTER}+( |$))*$"), SHORT_WORDS] = ""
    rival_level: Text | None = None
    rival_uuid: Id | None = None
    rival_words: Annotated[
        str, StringConstraints(pattern=f"^({LETTER}+@[0-9]{{1,12}}( |$))*$"), SHORT_WORDS
    ] = ""
    state: State
    time_used_ms: Milliseconds
    exclusion: Exclusion | None
    resumed_on: Day | None = None
    ranking: Ranking | None = None
    par: Count | None = None
    par_is_guess: bool = False
    keeps_refusals: bool = True
    hints: Count
    score: int
    boards: Annotated[list[BoardRecord], Field(min_length=1), FailFast()]
    # Each word, its board, its time into the game, and its spelling if that has accents.
    words: Annotated[list[tuple[Word, Count, Milliseconds, Text | None]], FailFast()]
    # Each word that was not taken, why, its board and its time.
    refused: Annotated[list[tuple[Text, Reason, Count, Milliseconds]], FailFast()] = []

    @cached_property
    def figures(self) -> GameFigures:
        """Worked out again, never taken from the file."""
        played: list[list[str]] = [[] for _ in self.boards]
        for word, board_number, _, _ in self.words:
            played[board_number].append(word)
        boards = [
            BoardFacts(board.common_words.split(), board.long_word, board.cost, words)
            for board, words in zip(self.boards, played, strict=True)
        ]
        return game_figures(boards, Terms.of(self).points)

    @property
    def rival_score(self) -> int | None:
        if not (self.rival_level or self.rival_uuid):
            return None
        return RivalWords.parse(self.rival_words).score(Terms.of(self).points)

    @cached_property
    def grids(self) -> list[Grid]:
        return [
            Grid(tuple(board.letters.split()), self.size, board.alphabet or ANY_LATIN)
            for board in self.boards
        ]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        _check_settings(Terms.of(self))
        if self.exclusion not in (None, *STORED):
            raise ValueError(f"'{self.exclusion}' is worked out, and never stored")
        if self.rival_level not in (None, *LEVELS):
            raise ValueError("the computer has no such level")
        if self.mode is Mode.DAILY and self.daily_on is None:  # As in version 1.
            self.daily_on = self.local_date
        if any(len(grid.tiles) != self.size**2 for grid in self.grids):
            raise ValueError("a board is not of the game's size")
        if len({word[0] for word in self.words}) != len(self.words):
            raise ValueError("a word is played twice")
        boards_used = {word[1] for word in self.words} | {word[2] for word in self.refused}
        if max(boards_used, default=0) >= len(self.boards):
            raise ValueError("a word is on a board that the game does not have")
        if self.figures.score != self.score:
            raise ValueError("its score is not the one that its words give")
        for board in self.boards:
            weights_from_text(board.weights)
            letters = (board.alphabet or ANY_LATIN).letters
            if f"{board.common_words}{board.long_word or ''}".strip(f"{letters} "):
                raise ValueError("a board has a word that is not in its alphabet")
            check_tiles(self.dictionary, board.letters + board.weights)
        if (language := Terms.of(self).language or "") in READY_MADE:
            tiles = LANGUAGES[READY_MADE[language]].alphabet.tile_set
            if not all(tiles.issuperset(grid.tiles) for grid in self.grids):
                raise ValueError(f"it has a tile that {language.capitalize()} does not")
        return self

    @model_validator(mode="after")
    def _hides_its_list(self) -> Self:
        if not self.list_run:
            return self
        board = self.list_run.board
        if [grid.tiles for grid in self.grids] != [board.grid.tiles]:
            raise ValueError("its board is not the one that its list's words are hidden on")
        if set(self.boards[0].common_words.split()) != set(board.folded_words):
            raise ValueError("its words to find are not those of its list")
        if not all(each.path_of(word) for each in self.list_run.boards for word in each.words):
            raise ValueError("a word of its list is not on its board")
        return self

    @model_validator(mode="after")
    def _keeps_to_its_clock(self) -> Self:
        if self.state is State.RUNNING:
            raise ValueError("an exported game cannot have a running clock")
        if self.state.is_over != bool(self.ended_at):
            raise ValueError(ENDED_OR_NOT)
        left_ms = Terms.of(self).time_left_ms(self.time_used_ms, len(self.words))
        needs_a_clock = (
            self.mode in (Mode.MATCH, Mode.DAILY)
            or self.rival_score is not None
            or self.state is State.TIME_UP
            or self.exclusion in (None, Exclusion.REPLAY)  # A replay can come to count.
        )
        if left_ms is None and needs_a_clock:
            raise ValueError("it was played against the clock, but has no minutes")
        if left_ms is not None and left_ms < 0:
            raise ValueError("it used more time than it had")
        return self

    @model_validator(mode="after")
    def _could_be_the_daily(self) -> Self:
        """Its tiles become that date's board for the whole household."""
        terms = Terms.of(self)
        daily = _DAILY_TERMS._replace(dictionary=terms.language or ENGLISH)
        if self.daily_on and self.boards[0].is_for_child:
            raise ValueError("a daily board is not dealt for a child")
        if self.daily_on and not terms.compares_on_one_board(daily):
            raise ValueError("it has a daily board's date, but is not on a daily board's terms")
        return self


@lru_cache(maxsize=256)
def _check_settings(terms: Terms) -> None:
    chosen = {name: value for name, value in terms.to_json().items() if value is not None}
    replace(DEFAULT_SETTINGS, **chosen)  # type: ignore[arg-type]
