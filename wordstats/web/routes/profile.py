"""The home page, who the visitor is, and their settings."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from wordstats.errors import ForbiddenError
from wordstats.household.access import Access, Role
from wordstats.household.history import has_played, settle_overdue
from wordstats.household.players import Players, Profile
from wordstats.household.word_lists import WordLists
from wordstats.play.word_game.handle import WordGame
from wordstats.rules import settings as limits
from wordstats.rules.weights import PRESETS, WEIGHT_RANGE
from wordstats.web.context import Body, Call, Caller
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


class SettingsChange(Body):
    minutes: int | None = None
    size: int | None = None
    min_length: int | None = None
    dictionary: str | None = None
    deal: str | None = None
    weights: str | dict[str, int] | None = None
    reset: bool = False


@router.get("/", include_in_schema=False)
def home() -> HTMLResponse:
    return page("index.html")


@router.get("/api/me")
def me(call: Caller) -> Me:
    """`player` is null until a profile is made or chosen. `shared` says whether `base_url` is
    one that other devices can reach."""
    shared = call.request.app.state.shared_url is not None
    visitor = Me(role=call.visitor.role, player=None, base_url=call.base_url, shared=shared)
    if call.visitor.player_id is not None:
        player = call.player()
        settle_overdue(call.household)
        unfinished = WordGame.latest_unfinished(call.household, player.id)
        visitor.player = player.name
        visitor.has_played = has_played(call.household, player.id)
        visitor.unfinished_game = unfinished.snapshot.id if unfinished else None
    return visitor


@router.put("/api/me", status_code=204)
def switch_player(call: Caller, choice: Choice) -> None:
    """For the owner. The terminal's current player does not change."""
    call.check_owner()
    Access(call.household).act_as(call.visitor, Players(call.household).named(choice.name).id)


@router.get("/api/players")
def list_players(call: Caller) -> list[dict[str, str | None]]:
    """Each has `name`; only the owner sees `email`."""
    sees_all = call.only_for is None
    return [
        {"name": player.name, "email": player.email} if sees_all else {"name": player.name}
        for player in Players(call.household).all()
    ]


@router.post("/api/players", status_code=201)
def add_player(call: Caller, new: NewPlayer, response: Response) -> dict[str, str]:
    """With an invitation, the reply has the `token` (and sets the cookie) for the new profile."""
    if call.visitor.is_owner:
        return {"name": Players(call.household).add(new.name, new.email, in_browser=True).name}
    if call.visitor.role is not Role.INVITATION:
        raise ForbiddenError("You already have a profile.")
    player, token = Access(call.household).accept_invitation(call.visitor, new.name, new.email)
    set_cookie(response, call.request, COOKIE, token)
    return {"name": player.name, "token": token}


@router.get("/api/settings")
def read_settings(call: Caller) -> dict[str, Any]:
    """The keys of `wordstats settings --json`, with `weights_name` and the allowed `choices`."""
    return _settings_json(call, call.player())


@router.patch("/api/settings")
def change_settings(call: Caller, change: SettingsChange) -> dict[str, Any]:
    """`weights` is a preset's name, or new weights for some letters. A bad value saves nothing."""
    changes = change.model_dump(exclude={"reset"})
    player = Players(call.household).adjust_settings(
        call.player().name, changes, reset=change.reset
    )
    return _settings_json(call, player)


def _settings_json(call: Call, player: Profile) -> dict[str, Any]:
    choices = {
        "minutes": limits.MINUTES,
        "size": limits.SIZES,
        "min_length": limits.MIN_LENGTHS,
        "dictionary": WordLists(call.household).choices(),
        "deal": limits.DEALS,
        "weights": PRESETS,
        "weight": WEIGHT_RANGE,
    }
    return {
        "player": player.name,
        **player.settings.to_json(),
        "weights_name": player.settings.weights.name,
        "choices": {name: list(values) for name, values in choices.items()},
    }
