"""The door: whether new players may join, asking to be let in, and news for every page."""

from typing import Any

from fastapi import APIRouter, Response

from wordstats.household.door import Doorkeeper
from wordstats.play.news import news_for
from wordstats.web.context import Body, Caller
from wordstats.web.cookies import set_cookie
from wordstats.web.routes.network import whereto

router = APIRouter(prefix="/api", tags=["links"])


class DoorState(Body):
    open: bool


class Ask(Body):
    name: str
    vocabulary: str | None = None  # For a new profile.


class Answer(Body):
    let_in: bool


@router.get("/door")
def read_door(call: Caller) -> DoorState:
    """For the owner: whether an invitation can make new players."""
    return DoorState(open=Doorkeeper(call.household, call.actor).is_open())


@router.put("/door")
def set_door(call: Caller, door: DoorState) -> DoorState:
    """For the owner. Closing it shuts out nobody who is in."""
    Doorkeeper(call.household, call.actor).set_open(door.open)
    return door


@router.post("/requests", status_code=201)
def ask_to_be_let_in(call: Caller, ask: Ask, response: Response) -> dict[str, Any]:
    """As the player of that name. It takes the place of this browser's earlier request. The reply
    has the request's `number`, and a `token` that works once the owner agrees."""
    asking, token = call.arrivals.ask(ask.name, ask.vocabulary)
    set_cookie(response, call.request, call.household, call.arrivals.cookie)
    return {**asking._asdict(), "token": token}


@router.get("/requests/{number}")
def read_request(call: Caller, number: int) -> dict[str, Any]:
    """One's own. `state` is `asked` until it is `open`, with a `player_id`, or anything else."""
    return call.arrivals.asking(number)._asdict()


@router.post("/requests/{number}/answer", status_code=204)
def answer_request(call: Caller, number: int, answer: Answer) -> None:
    """For the owner."""
    Doorkeeper(call.household, call.actor).answer(number, let_in=answer.let_in)


@router.get("/news")
def read_news(call: Caller) -> dict[str, Any]:
    """The `player`'s name as it is now, and `matches` that they are in or can rejoin; and for the
    owner, `requests` to answer, and the `address` of a server that others can reach."""
    matches, knocks = news_for(call.household, call.actor)
    return {
        "player": call.profiles.own().name if call.actor.player_id else None,
        "matches": [match._asdict() for match in matches],
        "requests": [knock._asdict() for knock in knocks],
        "address": whereto(call),
    }
