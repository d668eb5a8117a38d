"""Noughts and Crosses, from the side of whoever holds a seat's link."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wordstats.play.oxo.handle import OxoHandle
from wordstats.rules.oxo import Position
from wordstats.web.context import Body, Call, Caller
from wordstats.web.gate import SEAT_PAGE
from wordstats.web.routes.oxo import Move, OxoView
from wordstats.web.templates import page

router = APIRouter(tags=["a seat by link"])


class Arrival(Body):
    name: str | None = None
    as_guest: bool = False


def _table(call: Call) -> OxoHandle:
    assert call.actor.seat, "the gate lets nobody else reach a seat's routes"
    return OxoHandle(call.household, call.actor, call.actor.seat.game_id)


@router.get(SEAT_PAGE, include_in_schema=False)
def seat_page() -> HTMLResponse:
    return page("seat.html")


@router.post("/api/seat/join")
def join(call: Caller, arrival: Arrival) -> OxoView:
    """A browser with a profile here plays under it, unless `as_guest`. If the seat is someone
    else's, the reply is a new game: add its `id` to later requests, as `?game=ID`."""
    return OxoView.of(_table(call).sit(arrival.name, as_guest=arrival.as_guest).snapshot)


@router.get("/api/seat/profiles")
def read_profiles(call: Caller) -> list[dict[str, Any]]:
    """The `id` and `name` of each profile under which this browser could take the seat."""
    held = [p for p in call.arrivals.profiles() if p.id in call.visitor.player_ids]
    host_ids = [seat.player_id for seat in _table(call).snapshot.seats.values() if not seat.remote]
    return [{"id": p.id, "name": p.name} for p in held if p.id not in host_ids]


@router.get("/api/seat")
def read_game(call: Caller) -> OxoView:
    """Asking every second or so also tells the host that you are here."""
    return OxoView.of(_table(call).attend())


@router.post("/api/seat/moves")
def move(call: Caller, move: Move) -> OxoView:
    table = _table(call)
    return OxoView.of(table.move(table.snapshot.acting, Position.parse(move.square), move.number))


@router.post("/api/seat/resign")
def resign(call: Caller) -> OxoView:
    table = _table(call)
    return OxoView.of(table.resign(table.snapshot.acting))
