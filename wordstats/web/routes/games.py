"""The word game."""

import datetime
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordstats.play.handle import Action
from wordstats.play.word_game import display
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.snapshot import Snapshot
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.refusal import Reason
from wordstats.rules.settings import BONUS
from wordstats.rules.terms import Looking, Mode, State
from wordstats.statistics.review import display as review_display
from wordstats.text import shown
from wordstats.web.context import Body, Call, Caller
from wordstats.web.game_facts import (
    HintFacts,
    ListFacts,
    LongWordFacts,
    RankFacts,
    RemainingFacts,
    RivalFacts,
    TimeUpFacts,
)
from wordstats.web.wording import worded

router = APIRouter(prefix="/api/games", tags=["word game"])


class Once(Body):
    key: str | None = Field(None, description="Sent twice with one key, it makes one game.")


class NewGame(Once):
    minutes: int | None = None
    size: int | None = None
    seed: str | None = None
    board: str | None = None
    untimed: bool = False
    daily: bool = False
    code: str | None = None
    practice: bool = False
    dictionary: str | None = None
    words: str | None = Field(None, description="A list to hide.")
    vocabulary: str | None = None
    scoring: str | None = None
    clock: str | None = None
    deal: str | None = None
    date: datetime.date | None = Field(None, description="An earlier day's daily board.")
    drill: str | None = Field(None, description="A skill, or `weakest`.")
    vs: str | None = Field(None, description="`computer`, or a player whose game to race.")
    level: str | None = Field(None, description="The computer's.")

    def request(self, call: Call) -> GameRequest:
        lists: dict[str, Any] = {
            "dictionary": call.stored_list(self.dictionary),
            "words": call.stored_list(self.words),
        }
        return GameRequest(**self.model_dump(exclude={"key"}) | lists)


class Word(Body):
    word: str


class RerollsSoFar(Body):
    rerolls: int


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


class WordReply(BaseModel):
    word: str
    accepted: bool
    points: int
    reason: Reason | None
    message: str
    seconds_added: int
    is_later: bool
    is_long_word: bool
    cheers: tuple[str, ...]
    game: GameView


class HintReply(BaseModel):
    hint: str
    game: GameView


def _game(call: Call, game_id: int) -> WordGameHandle:
    return WordGameHandle(call.household, call.actor, game_id, UtcTimer(call.household.clock))


@router.post("", status_code=201)
def start_game(call: Caller, new: NewGame) -> GameView:
    """The clock starts at once. Whatever is left out comes from the player's settings."""
    timer = UtcTimer(call.household.clock)
    game = WordGameHandle.begin(call.household, call.actor, new.request(call), timer, new.key)
    return GameView.of(game.start())


@router.get("/{game_id}")
def read_game(call: Caller, game_id: int) -> GameView:
    """`rows` is null while the game is paused."""
    return GameView.of(_game(call, game_id).look())


@router.post("/{game_id}/words")
def play_word(call: Caller, game_id: int, move: Word) -> WordReply:
    """A refused word is an answer, not an error. An accepted one is already stored."""
    game = _game(call, game_id)
    verdict = game.submit(move.word)
    return WordReply(
        word=shown(verdict.spelling or verdict.word, MAX_WORD_LENGTH),
        accepted=verdict.accepted,
        points=verdict.points,
        reason=verdict.refusal.reason if verdict.refusal else None,
        message=str(verdict),
        seconds_added=verdict.seconds_added,
        is_later=verdict.is_later,
        is_long_word=verdict.is_long_word,
        cheers=verdict.cheers,
        game=GameView.of(game.snapshot),
    )


@router.post("/{game_id}/reroll")
def reroll(call: Caller, game_id: int, move: RerollsSoFar) -> GameView:
    """Send the game's present `rerolls`, so that a request sent twice is paid for once."""
    return GameView.of(_game(call, game_id).reroll(move.rerolls))


@router.post("/{game_id}/hint")
def hint(call: Caller, game_id: int) -> HintReply:
    """With no clock: `hint`, a sentence. Each one tells more of its word."""
    game = _game(call, game_id)
    return HintReply(hint=game.hint(), game=GameView.of(game.snapshot))


@router.post("/{game_id}/keep-looking")
def keep_looking(call: Caller, game_id: int) -> GameView:
    """Once time is up, and until the review is read: go on with no clock. The score stands."""
    return GameView.of(_game(call, game_id).keep_looking())


@router.post("/{game_id}/stop-looking")
def stop_looking(call: Caller, game_id: int) -> GameView:
    return GameView.of(_game(call, game_id).stop_looking())


@router.post("/{game_id}/pause")
def pause(call: Caller, game_id: int) -> GameView:
    return GameView.of(_game(call, game_id).pause())


@router.post("/{game_id}/resume")
def resume(call: Caller, game_id: int) -> GameView:
    """This also takes over a game that a terminal was playing."""
    return GameView.of(_game(call, game_id).start())


@router.post("/{game_id}/quit")
def quit_game(call: Caller, game_id: int) -> GameView:
    return GameView.of(_game(call, game_id).quit())


@router.post("/{game_id}/again", status_code=201)
def play_again(call: Caller, game_id: int, once: Once) -> GameView:
    """A new game on the same terms; after a daily, shared or match board, an ordinary one.
    After a list's board, it is the next of the run."""
    return GameView.of(_game(call, game_id).again(once.key).start())


@router.get("/{game_id}/review")
def review(call: Caller, game_id: int) -> dict[str, Any]:
    """The game looked back on: its facts, as `text` in sentences, and as `report` in sections."""
    game = _game(call, game_id)
    review = game.review()
    facts = review_display.to_json(review)
    return {**facts, **review_display.for_a_page(review), "may": game.snapshot.may}
