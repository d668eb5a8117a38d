"""The home page, and who the visitor is."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from wordstats.household.access import Access, Role
from wordstats.household.history import has_played, settle_overdue
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.web.context import Body, Caller
from wordstats.web.gate import COOKIE, set_cookie
from wordstats.web.templates import page

router = APIRouter(tags=["players"])


class Me(BaseModel):
    role: Role
    player: str | None
    has_played: bool = False
    unfinished_game: int | None = None
    base_url: str
    shared: bool


class NewPlayer(Body):
    name: str
    email: str | None = None


class Choice(Body):
    name: str


@router.get("/", include_in_schema=False)
def home() -> HTMLResponse:
    return page("index.html")


@router.get("/api/me")
def me(call: Caller) -> Me:
    """`player` is null until a profile is made or chosen. `shared` says whether `base_url` is
    one that other devices can reach."""
    shared = call.request.app.state.shared_url is not None
    visitor = Me(role=call.visitor.role, player=None, base_url=call.base_url, shared=shared)
    if call.actor.player_id is not None:
        settle_overdue(call.household)
        unfinished = WordGameHandle.unfinished(call.household, call.actor)
        visitor.player = call.profiles.own().name
        visitor.has_played = has_played(call.household, call.actor)
        visitor.unfinished_game = unfinished.id if unfinished else None
    return visitor


@router.put("/api/me", status_code=204)
def switch_player(call: Caller, choice: Choice) -> None:
    """For the owner. The terminal's current player does not change."""
    Access(call.household, call.actor).act_as(call.visitor, call.profiles.named(choice.name).id)


@router.get("/api/players")
def list_players(call: Caller) -> list[dict[str, str | None]]:
    """Each has `name`; only the owner sees `email`."""
    return [
        {"name": player.name, "email": player.email}
        if call.actor.is_owner
        else {"name": player.name}
        for player in call.profiles.all()
    ]


@router.post("/api/players", status_code=201)
def add_player(call: Caller, new: NewPlayer, response: Response) -> dict[str, str]:
    """With an invitation, the reply has the `token` (and sets the cookie) for the new profile."""
    if call.actor.is_owner:
        return {"name": call.profiles.add(new.name, new.email, in_browser=True).name}
    access = Access(call.household, call.actor)
    player, token = access.accept_invitation(call.visitor, new.name, new.email)
    set_cookie(response, call.request, COOKIE, token)
    return {"name": player.name, "token": token}
