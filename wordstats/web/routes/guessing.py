"""Apples and Hangman."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.drawing.scenes import SIDE, scene
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import pool_from
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.play.handle import Action
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.guessing import Status, Variant
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.wording import worded

router = APIRouter(prefix="/api/guessing", tags=["apples and hangman"])


class NewGuessing(Body):
    look: Variant
    new: bool = False
    difficulty: str | None = None
    misses: int | None = None
    seed: str | None = None
    word: str | None = None
    words: str | None = None
    practice: bool = False
    vocabulary: str | None = None


class Guess(Body):
    letter: str


class Hint(Body):
    hints: int


class GuessingView(BaseModel):
    id: int
    look: Variant
    player: str
    status: Status
    revealed: tuple[str | None, ...]
    alphabet: str  # Its letters alone.
    alphabet_rules: Alphabet
    guesses: str
    wrong_guesses: str
    misses: int
    allowance: int
    hints: tuple[str, ...]
    secret: str | None
    definition: str | None
    standing: str
    last_guess: str
    outcome: str
    has_begun: bool
    may: tuple[Action, ...]
    notices: list[str]
    scene_side: int = SIDE
    scene: list[dict[str, Any]]

    @classmethod
    def of(cls, game: GuessingSnapshot) -> "GuessingView":
        return cls(
            **{**vars(game), "notices": worded(game.notices), "alphabet": game.alphabet.letters},
            alphabet_rules=game.alphabet,
            standing=game.standing,
            last_guess=game.last_guess,
            outcome=game.outcome,
            scene=[
                {"shape": type(shape).__name__.lower(), **shape._asdict()} for shape in scene(game)
            ],
        )


def _game(context: RequestContext, game_id: int) -> GuessingHandle:
    return GuessingHandle(context.household, context.actor, game_id)


@router.post("")
def open_game(context: Context, wanted: NewGuessing) -> GuessingView:
    """The unfinished game of this look, or a new one. `new` forfeits one that has begun."""
    own_list = context.stored_list(wanted.words)
    pool = pool_from(own_list) if own_list else None
    request = GuessingRequest(**wanted.model_dump(exclude={"new", "words"}), own_pool=pool)
    opener = GuessingHandle.begin if wanted.new else GuessingHandle.open
    return GuessingView.of(opener(context.household, context.actor, request).snapshot)


@router.get("/{game_id}")
def read_game(context: Context, game_id: int) -> GuessingView:
    """`secret` and `definition` are null until the game is over."""
    return GuessingView.of(_game(context, game_id).snapshot)


@router.post("/{game_id}/guesses")
def guess(context: Context, game_id: int, move: Guess) -> GuessingView:
    """Anything but one new letter is a 409, and costs nothing."""
    return GuessingView.of(_game(context, game_id).guess(move.letter))


@router.post("/{game_id}/hint")
def hint(context: Context, game_id: int, move: Hint) -> GuessingView:
    """Send how many `hints` the game has, so that a request sent twice is paid for once."""
    return GuessingView.of(_game(context, game_id).hint(move.hints))
