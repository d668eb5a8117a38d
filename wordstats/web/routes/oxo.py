"""Noughts and Crosses, from the side of the player who began the game."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.play.oxo.snapshot import OxoSnapshot, SeatSnapshot
from wordstats.rules.oxo import Mark, Position
from wordstats.web.addresses import link_to
from wordstats.web.authentication import SEAT_PAGE
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply
from wordstats.web.routes.links import Url

router = APIRouter(prefix="/api/oxo", tags=["noughts and crosses"])


class NewOxo(Body):
    opponent: str | None = None
    opponent_id: int | None = None
    level: str | None = None
    mark: str | None = None
    seed: str | None = None
    by_link: bool = False
    new: bool = False


class OxoMove(Body):
    square: str
    number: int


class SeatView(Reply):
    seat: Annotated[SeatSnapshot, Inline(hide=["player_id", "taken"])]


class OxoView(Reply):
    """`turn` is null once it is over. `acting` is the mark that the viewer's next move is for."""

    game: Annotated[
        OxoSnapshot, Inline(hide=["outcome", "is_seated", "is_dropped"], add=["acting"])
    ]

    @property
    def squares(self) -> dict[str, Mark | None]:
        board = self.game.board
        return {str(position): board[position] for position in Position.ALL}

    @property
    def moves(self) -> list[str]:
        return list(map(str, self.game.moves))

    @property
    def turn(self) -> Mark | None:
        return None if self.game.outcome else self.game.board.turn

    @property
    def seats(self) -> dict[Mark, SeatView]:
        return {mark: SeatView(seat) for mark, seat in self.game.seats.items()}

    @property
    def result(self) -> str | None:
        return str(self.game.outcome) if self.game.outcome else None

    @property
    def winner(self) -> Mark | None:
        return self.game.outcome.winner if self.game.outcome else None

    @property
    def line(self) -> list[str]:
        return list(map(str, self.game.outcome.line)) if self.game.outcome else []

    @property
    def review(self) -> list[str]:
        return self.game.review()

    @property
    def seated(self) -> bool:
        return self.game.is_seated

    @property
    def seat_is_free(self) -> bool:
        return not all(seat.taken for seat in self.game.seats.values())

    @property
    def dropped(self) -> bool:
        return self.game.is_dropped


def _table(context: RequestContext, game_id: int) -> OxoHandle:
    return OxoHandle(context.household, context.actor, game_id)


def _answered(table: OxoHandle) -> OxoView:
    notices = table.snapshot.notices
    if table.snapshot.may:
        table.let_the_computer_move()
    return OxoView(replace(table.attend(), notices=notices))


@router.post("")
def open_game(context: Context, wanted: NewOxo) -> OxoView:
    """`opponent` is "computer", a profile (for the owner only), or null for a guest: at this
    screen, or `by_link`. An unfinished game on the same terms is carried on, unless `new`, or
    unless someone has taken its seat by link. `opponent_id` gives a profile by its id."""
    request = OxoRequest(**wanted.model_dump(exclude={"new"}))
    opener = OxoHandle.begin if wanted.new else OxoHandle.open
    return _answered(opener(context.household, context.actor, request))


@router.get("")
def games_by_link(context: Context) -> list[OxoView]:
    """The player's unfinished ones."""
    return [OxoView(game) for game in OxoHandle.by_link(context.household, context.actor)]


@router.get("/{game_id}")
def read_game(context: Context, game_id: int) -> OxoView:
    """In a game by link, asking every second or so also tells the other side that you are here."""
    return _answered(_table(context, game_id))


@router.post("/{game_id}/moves")
def move(context: Context, game_id: int, move: OxoMove) -> OxoView:
    """`number` is which move of the game this is, from 1. The reply has the computer's answer."""
    table = _table(context, game_id)
    table.move(table.snapshot.acting, Position.parse(move.square), move.number)
    return _answered(table)


@router.post("/{game_id}/resign")
def resign(context: Context, game_id: int) -> OxoView:
    """For the mark that is `acting`. If the other side never came, which `would_drop` says
    beforehand, the game is `dropped`."""
    table = _table(context, game_id)
    return OxoView(table.resign(table.snapshot.acting))


@router.post("/{game_id}/rematch")
def rematch(context: Context, game_id: int) -> OxoView:
    """A new game with the marks swapped. By link, the other side finds it as `rematch_id`."""
    return _answered(_table(context, game_id).rematch())


@router.post("/{game_id}/link")
def seat_link(context: Context, game_id: int) -> Url:
    """A `url` that opens the other seat, and nothing else."""
    return Url(link_to(context.base_url, _table(context, game_id).seat_token(), SEAT_PAGE))
