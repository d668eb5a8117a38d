"""Noughts and Crosses, from the side of the player who began the game."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.play.handle import Action
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import OxoSnapshot
from wordstats.rules.oxo import Mark, Position
from wordstats.web.addresses import link_to
from wordstats.web.authentication import SEAT_PAGE
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.wording import worded

router = APIRouter(prefix="/api/oxo", tags=["noughts and crosses"])


class NewOxo(Body):
    opponent: str | None = None
    level: str | None = None
    mark: str | None = None
    seed: str | None = None
    by_link: bool = False
    new: bool = False


class Move(Body):
    square: str
    number: int


class SeatView(BaseModel):
    name: str
    level: str | None
    remote: bool
    present: bool


class OxoView(BaseModel):
    id: int
    uuid: str
    squares: dict[str, Mark | None]
    moves: list[str]
    turn: Mark | None
    yours: list[Mark]
    seats: dict[Mark, SeatView]
    result: str | None
    winner: Mark | None
    line: list[str]
    review: list[str]
    may: tuple[Action, ...]
    notices: list[str]
    acting: Mark
    seated: bool
    seat_is_free: bool
    dropped: bool
    rematch_id: int | None
    newcomer: dict[str, Any] | None

    @classmethod
    def of(cls, game: OxoSnapshot) -> "OxoView":
        board, outcome = game.board, game.outcome
        return cls(
            id=game.id,
            uuid=game.uuid,
            squares={str(position): board[position] for position in Position.ALL},
            moves=list(map(str, game.moves)),
            turn=None if outcome else board.turn,
            yours=list(game.yours),
            seats={mark: SeatView(**seat._asdict()) for mark, seat in game.seats.items()},
            result=str(outcome) if outcome else None,
            winner=outcome.winner if outcome else None,
            line=list(map(str, outcome.line)) if outcome else [],
            review=game.review(),
            may=game.may,
            acting=game.acting,
            seated=game.is_seated,
            seat_is_free=not all(seat.taken for seat in game.seats.values()),
            dropped=game.is_dropped,
            rematch_id=game.rematch_id,
            newcomer=game.newcomer._asdict() if game.newcomer else None,
            notices=worded(game.notices),
        )


def _table(context: RequestContext, game_id: int) -> OxoHandle:
    return OxoHandle(context.household, context.actor, game_id)


def _answered(table: OxoHandle) -> OxoView:
    notices = table.snapshot.notices
    if table.snapshot.may:
        table.let_the_computer_move()
    return OxoView.of(replace(table.attend(), notices=notices))


@router.post("")
def open_game(context: Context, wanted: NewOxo) -> OxoView:
    """`opponent` is "computer", a profile (for the owner only), or null for a guest: at this
    screen, or `by_link`. An unfinished game on the same terms is carried on, unless `new`, or
    unless someone has taken its seat by link."""
    request = OxoRequest(**wanted.model_dump(exclude={"new"}))
    opener = OxoHandle.begin if wanted.new else OxoHandle.open
    return _answered(opener(context.household, context.actor, request))


@router.get("")
def games_by_link(context: Context) -> list[OxoView]:
    """The player's unfinished ones."""
    return [OxoView.of(game) for game in OxoHandle.by_link(context.household, context.actor)]


@router.get("/{game_id}")
def read_game(context: Context, game_id: int) -> OxoView:
    """In a game by link, asking every second or so also tells the other side that you are here."""
    return _answered(_table(context, game_id))


@router.post("/{game_id}/moves")
def move(context: Context, game_id: int, move: Move) -> OxoView:
    """`number` is which move of the game this is, from 1. The reply has the computer's answer."""
    table = _table(context, game_id)
    table.move(table.snapshot.acting, Position.parse(move.square), move.number)
    return _answered(table)


@router.post("/{game_id}/resign")
def resign(context: Context, game_id: int) -> OxoView:
    """For the mark that is `acting`. With nobody in the other seat, the game is `dropped`."""
    table = _table(context, game_id)
    return OxoView.of(table.resign(table.snapshot.acting))


@router.post("/{game_id}/rematch")
def rematch(context: Context, game_id: int) -> OxoView:
    """A new game with the marks swapped. By link, the other side finds it as `rematch_id`."""
    return _answered(_table(context, game_id).rematch())


@router.post("/{game_id}/link")
def seat_link(context: Context, game_id: int) -> dict[str, str]:
    """A `url` that opens the other seat, and nothing else."""
    return {"url": link_to(context.base_url, _table(context, game_id).seat_token(), SEAT_PAGE)}
