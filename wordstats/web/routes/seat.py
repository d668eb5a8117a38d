"""Noughts and Crosses, from the side of whoever holds a seat's link."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wordstats.household.sign_in import OfferedPlayer
from wordstats.play.oxo.handle import OxoHandle
from wordstats.rules.oxo import Position
from wordstats.web.authentication import SEAT_PAGE
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply
from wordstats.web.routes.oxo import OxoMove, OxoView
from wordstats.web.templates import page

router = APIRouter(tags=["a seat by link"])


class TakeSeat(Body):
    name: str | None = None
    as_guest: bool = False


class OtherSeat(Reply):
    game_id: int
    name: str


def _table(context: RequestContext) -> OxoHandle:
    assert context.actor.seat, "authentication lets nobody else reach a seat's routes"
    return OxoHandle(context.household, context.actor, context.actor.seat.game_id)


@router.get(SEAT_PAGE, include_in_schema=False)
def seat_page() -> HTMLResponse:
    return page("seat.html")


@router.post("/api/seat/join")
def join(context: Context, wanted: TakeSeat) -> OxoView:
    """A browser with a profile here plays under it, unless `as_guest`. If the seat is someone
    else's, the reply is a game of their own: add its `id` to later requests, as `?game=ID`."""
    return OxoView(_table(context).sit(wanted.name, as_guest=wanted.as_guest).snapshot)


@router.get("/api/seat/profiles")
def read_profiles(context: Context) -> list[OfferedPlayer]:
    """The `id` and `name` of each profile under which this browser could take the seat."""
    held = [p for p in context.sign_in.profiles() if p.id in context.visitor.player_ids]
    host_ids = [
        seat.player_id for seat in _table(context).snapshot.seats.values() if not seat.remote
    ]
    return [p for p in held if p.id not in host_ids]


@router.get("/api/seat/games")
def read_other_seats(context: Context) -> list[OtherSeat]:
    """The `game_id` and `name` of each seat that this browser has in another unfinished game that
    came from the same link."""
    return [OtherSeat(*seat) for seat in _table(context).other_seats()]


@router.get("/api/seat")
def read_game(context: Context) -> OxoView:
    """Asking every second or so also tells the host that you are here."""
    return OxoView(_table(context).attend())


@router.post("/api/seat/moves")
def move(context: Context, move: OxoMove) -> OxoView:
    table = _table(context)
    return OxoView(table.move(table.snapshot.acting, Position.parse(move.square), move.number))


@router.post("/api/seat/resign")
def resign(context: Context) -> OxoView:
    table = _table(context)
    return OxoView(table.resign(table.snapshot.acting))
