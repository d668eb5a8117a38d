"""Apples and Hangman."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.drawing.scenes import SIDE, Shape, scene
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import pool_from
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.guessing import Variant
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply, Tagged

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


class HintsSoFar(Body):
    hints: int


class GuessingView(Reply):
    game: Annotated[
        GuessingSnapshot,
        Inline(hide=["player_id", "apples"], add=["standing", "last_guess", "outcome"]),
    ]
    scene_side: int = SIDE

    @property
    def scene(self) -> list[Annotated[Shape, Tagged("shape")]]:
        return scene(self.game)


def _game(context: RequestContext, game_id: int) -> GuessingHandle:
    return GuessingHandle(context.household, context.actor, game_id)


@router.post("")
def open_game(context: Context, wanted: NewGuessing) -> GuessingView:
    """The unfinished game of this look, or a new one. `new` forfeits one that has begun."""
    own_list = context.stored_list(wanted.words)
    pool = pool_from(own_list) if own_list else None
    request = GuessingRequest(**wanted.model_dump(exclude={"new", "words"}), own_pool=pool)
    opener = GuessingHandle.begin if wanted.new else GuessingHandle.open
    return GuessingView(opener(context.household, context.actor, request).snapshot)


@router.get("/{game_id}")
def read_game(context: Context, game_id: int) -> GuessingView:
    """`secret` and `definition` are null until the game is over."""
    return GuessingView(_game(context, game_id).snapshot)


@router.post("/{game_id}/guesses")
def guess(context: Context, game_id: int, move: Guess) -> GuessingView:
    """Anything but one new letter is a 409, and costs nothing."""
    return GuessingView(_game(context, game_id).guess(move.letter))


@router.post("/{game_id}/hint")
def hint(context: Context, game_id: int, move: HintsSoFar) -> GuessingView:
    """Send how many `hints` the game has, so that a request sent twice is paid for once."""
    return GuessingView(_game(context, game_id).hint(move.hints))
