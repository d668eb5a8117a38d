"""A word game's snapshot, as the API gives it. A part's `line` says that part in words."""

from pydantic import BaseModel, ConfigDict, Field

from wordstats.play.handle import Action
from wordstats.play.word_game import display
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import BONUS
from wordstats.rules.terms import Looking, Mode, State
from wordstats.web.wording import worded


class Facts(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class RankFacts(Facts):
    step: int
    steps: int
    name: str | None
    next_name: str | None
    points_to_next: int | None
    line: str


class LongWordFacts(Facts):
    length: int
    found: str | None
    line: str


class RemainingFacts(Facts):
    by_length: dict[int, int]
    used_up: tuple[int, ...] = Field(description="Tiles, counted from 0 along the rows.")
    line: str


class HintFacts(Facts):
    text: str
    clue: str = Field(description="The text, without the row and column.")
    path: tuple[int, ...] = Field(description="Tiles, counted from 0 along the rows.")


class BlankFacts(Facts):
    length: int
    clue: str
    found: str | None = Field(description="The word, once it has been found.")
    start: str = Field(description="Its first letters, if hints have told them.")
    line: str


class ListFacts(Facts):
    """A list's board: which of its run it is, and a blank for each word that it hides."""

    title: str
    number: int
    boards: int
    blanks: tuple[BlankFacts, ...] = Field(description="Empty while the board is hidden.")
    left_out: tuple[str, ...] = Field(description="Sentences on the words that no board holds.")
    language: str | None


class TimeUpFacts(Facts):
    """What to say before the answers, while the player may keep looking."""

    result: str
    offer: str


class RivalFacts(Facts):
    name: str
    score: int
    steps: list[tuple[int, int]] = Field(
        description="Those to come: in how many milliseconds of play, and the score then."
    )


class GameView(BaseModel):
    id: int
    name: str
    mode: Mode
    player: str
    state: State
    over: bool
    rows: list[tuple[str, ...]] | None
    size: int
    minutes: int | None
    min_length: int
    time_left_ms: int | None
    score: int
    rerolls: int
    reroll_cost: int | None
    words: tuple[str, ...]
    common_found: int
    common_total: int
    shows_total: bool
    hidden_words: int
    own_letters: str
    alphabet: Alphabet
    terms: str
    may: tuple[Action, ...]
    notices: list[str]
    notice: str  # The same, as one text.
    scoring: str
    clock: str
    rank: RankFacts
    long_word: LongWordFacts | None
    looking: Looking | None
    later_words: tuple[str, ...]
    remaining: RemainingFacts | None
    hint: HintFacts | None
    rival: RivalFacts | None
    time_up: TimeUpFacts | None
    scoring_help: str
    task: str | None
    list_board: ListFacts | None

    @classmethod
    def of(cls, game: Snapshot) -> "GameView":
        notices = worded(game.notices)
        time_up = TimeUpFacts(result=display.timed_result(game), offer=display.KEEP_LOOKING)
        bonus = [display.BONUS_CLOCK] if game.clock == BONUS else []
        task = display.ON_A_LIST if game.list_board else game.task
        return cls(
            **{**vars(game), "notices": notices, "task": task},
            notice=" ".join(notices),
            over=game.state.is_over,
            rows=game.grid.rows if game.grid else None,
            time_up=time_up if Action.KEEP_LOOKING in game.may else None,
            scoring_help=" ".join([display.HOW_WORDS_SCORE[game.scoring], *bonus]),
        )
