"""Noughts and Crosses, from the side of whoever holds a seat's link."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wordstats.household.access import Access
from wordstats.play.oxo.handle import OxoTable
from wordstats.rules.oxo import Mark, Position
from wordstats.web.context import Body, Call, Caller
from wordstats.web.gate import COOKIE, SEAT_PAGE
from wordstats.web.routes.oxo import Move, OxoView
from wordstats.web.templates import page

router = APIRouter(tags=["a seat by link"])


class Arrival(Body):
    name: str | None = None


def _seat(call: Call) -> tuple[OxoTable, Mark]:
    table = OxoTable(call.household, call.visitor.oxo_game_id or 0)
    return table, table.snapshot.local_mark.other


@router.get(SEAT_PAGE, include_in_schema=False)
def seat_page() -> HTMLResponse:
    return page("seat.html")


@router.post("/api/seat/join")
def join(call: Caller, arrival: Arrival) -> OxoView:
    """A browser that also has a profile on this server plays under it."""
    table, mark = _seat(call)
    known = Access(call.household).identify(call.request.cookies.get(COOKIE, ""))
    return OxoView.of(table.sit(mark, arrival.name, known.player_id if known else None), [mark])


@router.get("/api/seat")
def read_game(call: Caller) -> OxoView:
    """Asking every second or so also tells the host that you are here."""
    table, mark = _seat(call)
    return OxoView.of(table.attend(mark), [mark])


@router.post("/api/seat/moves")
def move(call: Caller, move: Move) -> OxoView:
    table, mark = _seat(call)
    return OxoView.of(table.move(mark, Position.parse(move.square), move.number), [mark])


@router.post("/api/seat/resign")
def resign(call: Caller) -> OxoView:
    table, mark = _seat(call)
    return OxoView.of(table.resign(mark), [mark])
