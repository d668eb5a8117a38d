"""Whether new players may join, asking to be let in, and news for every page."""

from typing import Annotated

from fastapi import APIRouter, Response

from wordstats.common.json_objects import Inline
from wordstats.household.sign_in import SentRequest
from wordstats.household.signups import Signups
from wordstats.play.news import News, news_for
from wordstats.web.context import Body, Context
from wordstats.web.cookies import set_cookie
from wordstats.web.replies import Reply
from wordstats.web.routes.network import AddressNews, address_news

router = APIRouter(prefix="/api", tags=["links"])


class DoorState(Body):
    open: bool


class NewJoinRequest(Body):
    name: str
    vocabulary: str | None = None  # For a new profile.


class JoinAnswer(Body):
    let_in: bool


class SentRequestView(Reply):
    request: Annotated[SentRequest, Inline()]


class SentRequestWithToken(SentRequestView):
    token: str


class NewsView(Reply):
    news: Annotated[News, Inline()]
    player: str | None
    address: AddressNews | None


@router.get("/door")
def read_door(context: Context) -> DoorState:
    """For the owner: whether an invitation can make new players."""
    return DoorState(open=Signups(context.household, context.actor).is_open())


@router.put("/door")
def set_door(context: Context, door: DoorState) -> DoorState:
    """For the owner. Closing it shuts out nobody who is in."""
    Signups(context.household, context.actor).set_open(door.open)
    return door


@router.post("/requests", status_code=201)
def ask_to_be_let_in(
    context: Context, ask: NewJoinRequest, response: Response
) -> SentRequestWithToken:
    """As the player of that name. It takes the place of this browser's earlier request. The reply
    has the request's `number`, and a `token` that works once the owner agrees."""
    sent, token = context.sign_in.ask(ask.name, ask.vocabulary)
    set_cookie(response, context.request, context.household, context.sign_in.cookie)
    return SentRequestWithToken(sent, token)


@router.get("/requests/{number}")
def read_request(context: Context, number: int) -> SentRequestView:
    """One's own. `state` is `asked` until it is `open`, with a `player_id`, or anything else."""
    return SentRequestView(context.sign_in.asking(number))


@router.post("/requests/{number}/answer", status_code=204)
def answer_request(context: Context, number: int, answer: JoinAnswer) -> None:
    """For the owner."""
    Signups(context.household, context.actor).answer(number, let_in=answer.let_in)


@router.get("/news")
def read_news(context: Context) -> NewsView:
    """The `player`'s name as it is now, and `matches` that they are in or can rejoin; and for the
    owner, `requests` to answer, and the `address` of a server that others can reach. `tests` are
    the ids of those that are open and hide words from the player."""
    news = news_for(context.household, context.actor)
    player = context.profiles.own().name if context.actor.player_id else None
    return NewsView(news, player, address_news(context))
