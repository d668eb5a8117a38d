"""The home page, and who is playing on this device."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from wordstats.household.access import Role
from wordstats.household.history import has_played, settle_overdue
from wordstats.household.settings_form import FormRow
from wordstats.household.sign_in import Allowed
from wordstats.play.word_game.handle import WordGame
from wordstats.rules.settings import DEFAULT_SETTINGS, VOCABULARY
from wordstats.web.context import Body, Context
from wordstats.web.cookies import set_cookie
from wordstats.web.forms import form_json
from wordstats.web.templates import page

router = APIRouter(tags=["players"])

_NEW_VOCABULARY = FormRow(VOCABULARY, VOCABULARY.choices, DEFAULT_SETTINGS.vocabulary)


class Named(BaseModel):
    id: int
    name: str


class Me(BaseModel):
    role: Role
    player: str | None = None
    player_id: int | None
    has_played: bool = False
    unfinished_game: int | None = None
    base_url: str
    shared: bool
    profiles: list[Named]
    may: list[Allowed]
    needs_name: bool = False
    whom_to_ask: str
    request: int | None
    vocabulary_form: dict[str, Any]


class Choice(Body):
    name: str


class OwnersName(Choice):
    vocabulary: str | None = None  # For a new profile.


@router.get("/", include_in_schema=False)
def home() -> HTMLResponse:
    return page("index.html")


@router.get("/api/me")
def me(context: Context) -> Me:
    """`player` is null until a profile is made or chosen, and `profiles` are those to switch to.
    `shared` says whether other devices can reach `base_url`. `needs_name` is for an owner who has
    not said who they are. `request` is the number of one that waits for the owner's answer.
    `vocabulary_form` is the setting to offer when a profile is made."""
    actor, sign_in = context.actor, context.sign_in
    guest_role = Role.PLAYER if actor.player_id else Role.INVITATION
    visitor = Me(
        role=Role.OWNER if actor.is_owner else guest_role,
        player_id=actor.player_id,
        base_url=context.base_url,
        shared=context.services.address is not None,
        profiles=[Named(id=profile.id, name=profile.name) for profile in sign_in.profiles()],
        may=sign_in.may(),
        whom_to_ask=sign_in.whom_to_ask(),
        request=context.visitor.request_number,
        vocabulary_form=form_json([_NEW_VOCABULARY])[0],
    )
    if actor.player_id is not None:
        settle_overdue(context.household)
        unfinished = WordGame.latest_unfinished(context.household, actor)
        visitor.player = context.profiles.own().name
        visitor.needs_name = (
            context.profiles.needs_a_name(actor.player_id) or sign_in.owner_needs_a_name()
        )
        visitor.has_played = has_played(context.household, actor)
        visitor.unfinished_game = unfinished.id if unfinished else None
    return visitor


@router.put("/api/me", status_code=204)
def switch_player(context: Context, choice: Choice) -> None:
    """To one of `profiles`, for requests that name no player. The terminal's does not change."""
    context.sign_in.switch(choice.name)


@router.put("/api/me/name")
def name_the_owner(context: Context, choice: OwnersName) -> Named:
    """The owner says who they are, and becomes that player."""
    player = context.profiles.name_the_owner(choice.name, choice.vocabulary)
    context.sign_in.switch(player.name)
    return Named(id=player.id, name=player.name)


@router.delete("/api/me", status_code=204)
def sign_out(context: Context, response: Response) -> None:
    """This player leaves the browser. For the owner, the browser is the owner's no longer."""
    context.sign_in.sign_out(context.actor)
    set_cookie(response, context.request, context.household, context.sign_in.cookie)
