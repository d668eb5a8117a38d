"""Noughts and Crosses, from the side of whoever holds a seat's link."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wordstats.household.access import Access
from wordstats.play.oxo.handle import OxoHandle
from wordstats.rules.oxo import Position
from wordstats.web.context import Body, Call, Caller
from wordstats.web.gate import COOKIE, SEAT_PAGE
from wordstats.web.routes.oxo import Move, OxoView
from wordstats.web.templates import page

router = APIRouter(tags=["a seat by link"])


class Arrival(Body):
    name: str | None = None


def _table(call: Call) -> OxoHandle:
    return OxoHandle(call.household, call.actor, call.actor.seat_in or 0)


@router.get(SEAT_PAGE, include_in_schema=False)
def seat_page() -> HTMLResponse:
    return page("seat.html")


@router.post("/api/seat/join")
def join(call: Caller, arrival: Arrival) -> OxoView:
    """A browser that also has a profile on this server plays under it."""
    known = Access(call.household, call.actor).identify(call.request.cookies.get(COOKIE, ""))
    actor = replace(call.actor, player_id=known.player_id if known else None)
    return OxoView.of(OxoHandle(call.household, actor, actor.seat_in or 0).sit(arrival.name))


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
