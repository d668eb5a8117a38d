"""The records of an export. Whatever passes these checks is safe to store."""

from datetime import date
from functools import cache, cached_property
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    Field,
    StringConstraints,
    model_validator,
)

from wordstats.engine.oxo import Level
from wordstats.model.base import weights_from_text
from wordstats.model.oxo import Occupant
from wordstats.rules import oxo
from wordstats.rules.grid import Grid
from wordstats.rules.guessing import ALLOWANCES, Look, Puzzle, clean_secret
from wordstats.rules.judging import MAX_WORD_LENGTH, clean_word
from wordstats.rules.letters import ALPHABET, EXTRA_LETTERS, clean_language
from wordstats.rules.names import clean_email, clean_name
from wordstats.rules.scoring import GameFigures, game_figures
from wordstats.rules.settings import DEFAULT_SETTINGS, Settings
from wordstats.rules.terms import Exclusion, Mode, State

FORMAT = "wordstats"
VERSION = 1

_LETTER = f"[{ALPHABET}{EXTRA_LETTERS}]"


def _in_living_memory(moment: Any) -> Any:
    if not 1970 <= moment.year < 9000:
        raise ValueError("the year is out of range")
    return moment


Id = Annotated[str, AfterValidator(lambda text: str(UUID(text)))]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Milliseconds = Annotated[int, Field(ge=0, lt=2**53)]
Time = Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
Day = Annotated[date, AfterValidator(_in_living_memory)]
Name = Annotated[str, AfterValidator(clean_name)]
Text = Annotated[str, StringConstraints(pattern=r"^[^\p{Cc}]*$", max_length=10_000)]
Word = Annotated[str, StringConstraints(pattern=f"^{_LETTER}+$", max_length=MAX_WORD_LENGTH)]
Letters = Annotated[str, StringConstraints(pattern=f"^{_LETTER}*$", max_length=40)]
Spaced = Annotated[str, StringConstraints(pattern=f"^({_LETTER}| )*$")]
Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


def _checked_settings(stored: dict[str, Any]) -> dict[str, Any]:
    return {**stored, **Settings.from_json(stored).to_json()}


class PlayerRecord(BaseModel):
    uuid: Id
    other_uuids: list[Id] = []
    name: Name
    email: Annotated[str | None, AfterValidator(clean_email)]
    settings: Annotated[dict[str, Any], AfterValidator(_checked_settings)]
    current: bool


class ListRecord(BaseModel):
    digest: Digest
    names: list[Name]
    language: Annotated[str | None, AfterValidator(clean_language)]
    packed: str  # Its lines, compressed with zlib, in base 64.


class RuleRecord(BaseModel):
    player: Id | None
    word: Annotated[str, AfterValidator(clean_word)]
    allowed: bool


class BoardRecord(BaseModel):
    type: Word
    letters: str
    weights: Annotated[str, StringConstraints(pattern=f"^({_LETTER}[1-5])+$")]
    cost: Annotated[int, Field(ge=0, le=1000)]
    common_words: Spaced
    bonus_points: Annotated[str, StringConstraints(pattern=r"^([0-9]{1,9}( [0-9]{1,9}){3})?$")]


class GameRecord(BaseModel):
    id: Annotated[int, Field(gt=0, lt=2**30)]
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
    allowed: Spaced
    blocked: Spaced
    practice_words: Spaced
    state: State
    time_used_ms: Milliseconds
    exclusion: Exclusion | None
    hints: Count
    score: int
    boards: Annotated[list[BoardRecord], Field(min_length=1)]
    # Each word, its board, its time into the game, and its spelling if that has accents.
    words: list[tuple[Word, Count, Milliseconds, Text | None]]

    @cached_property
    def figures(self) -> GameFigures:
        """Worked out again, never taken from the file."""
        common = (board.common_words.split() for board in self.boards)
        return game_figures([word[0] for word in self.words], common, [b.cost for b in self.boards])

    @cached_property
    def grids(self) -> list[Grid]:
        return [Grid(tuple(board.letters.split()), self.size) for board in self.boards]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        _check_settings(self.size, self.minutes, self.min_length, self.deal)
        if any(len(grid.tiles) != self.size**2 for grid in self.grids):
            raise ValueError("a board is not of the game's size")
        if len({word[0] for word in self.words}) != len(self.words):
            raise ValueError("a word is played twice")
        if max((word[1] for word in self.words), default=0) >= len(self.boards):
            raise ValueError("a word is on a board that the game does not have")
        if self.figures.score != self.score:
            raise ValueError("its score is not the one that its words give")
        if self.state is State.RUNNING:
            raise ValueError("an exported game cannot have a running clock")
        for board in self.boards:
            weights_from_text(board.weights)
        return self


@cache
def _check_settings(size: int, minutes: int | None, min_length: int, deal: str) -> None:
    Settings(
        DEFAULT_SETTINGS.minutes if minutes is None else minutes,
        size,
        min_length=min_length,
        deal=deal,
    )


class GuessingRecord(BaseModel):
    uuid: Id
    player: Id
    look: Look
    started_at: Time
    local_date: Day
    ended_at: Time | None
    definition: Text | None
    apples: str
    secret: str
    allowance: int
    own_letters: Letters
    guesses: Letters
    hints: Annotated[int, Field(ge=0, le=ALLOWANCES[-1])]
    forfeited: bool

    def puzzle(self) -> Puzzle:
        secret = clean_secret(self.secret, self.own_letters)
        return Puzzle(
            secret, self.allowance, self.own_letters, self.guesses, self.hints, self.forfeited
        )

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        places = set(map(int, self.apples.split()))
        if len(places) != self.allowance or not places <= set(range(ALLOWANCES[-1])):
            raise ValueError("the apples do not fit the tree")
        if self.puzzle().misses > self.allowance:
            raise ValueError("it has more misses than it allows")
        return self


class SeatRecord(BaseModel):
    mark: oxo.Mark
    occupant: Occupant
    player: Id | None
    label: Name | None
    level: Level | None


class OxoRecord(BaseModel):
    uuid: Id
    seed: Text
    started_at: Time
    local_date: Day
    ended_at: Time | None
    moves: Text
    winner: oxo.Mark | None
    seats: list[SeatRecord]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        outcome = oxo.OxoBoard.after(map(oxo.Position.parse, self.moves.split())).outcome
        if outcome and (outcome.winner is not self.winner or not self.ended_at):
            raise ValueError("the result is not the one that the moves give")
        if sorted(seat.mark for seat in self.seats) != sorted(oxo.Mark):
            raise ValueError("it needs one seat for each mark")
        if not any(seat.occupant is Occupant.PERSON and not seat.level for seat in self.seats):
            raise ValueError("nobody played it")
        return self
