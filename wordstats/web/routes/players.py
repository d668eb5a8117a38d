"""The household's players."""

from typing import Annotated, NotRequired

from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from wordstats.common.json_objects import Inline
from wordstats.household.players import Profile
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.cookies import set_cookie
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/players", tags=["players"])


class NewPlayer(Body):
    name: str
    email: str | None = None
    vocabulary: str | None = None


class PlayerChange(Body):
    name: str | None = None
    email: str | None = None


class MergeTarget(Body):
    into: int


class Named(Reply):
    profile: Annotated[Profile, Inline(only=["id", "name"])]


class PlayerView(TypedDict):
    """`label` tells namesakes apart, and serves wherever a name is asked for. Only the owner is
    sent `email`, `groups` and `has_left`, and only a guest who has just made the profile `token`.
    """

    id: int
    name: str
    label: str
    groups: NotRequired[list[str]]
    has_left: NotRequired[bool]
    email: NotRequired[str | None]
    token: NotRequired[str]


def _player_view(context: RequestContext, player: Profile) -> PlayerView:
    view = PlayerView(id=player.id, name=player.name, label=player.label)
    if context.actor.is_owner:
        view["email"] = player.email
    return view


@router.get("")
def list_players(context: Context, left: bool = False) -> list[PlayerView]:
    """A guest gets those in their own groups. With `left`, it has the pupils of archived groups
    too."""
    views = []
    for player in context.profiles.all(with_left=left):
        views.append(view := _player_view(context, player))
        if context.actor.is_owner:
            view["groups"], view["has_left"] = list(player.groups), player.has_left
    return views


@router.post("", status_code=201)
def add_player(context: Context, new: NewPlayer, response: Response) -> PlayerView:
    """The owner stays who they are. A guest's browser gains the profile, and the reply has a
    `token` for it."""
    if context.actor.is_owner:
        added = context.profiles.add(
            new.name, new.email, in_browser=True, vocabulary=new.vocabulary
        )
        return _player_view(context, added)
    player, token = context.sign_in.add_profile(new.name, new.email, new.vocabulary)
    set_cookie(response, context.request, context.household, context.sign_in.cookie)
    return {**_player_view(context, player), "token": token}


@router.patch("/{player_id}")
def edit_player(context: Context, player_id: int, change: PlayerChange) -> PlayerView:
    """For the owner. An empty `email` removes it."""
    return _player_view(
        context, context.profiles.edit(player_id, new_name=change.name, email=change.email)
    )


@router.delete("/{player_id}", status_code=204)
def remove_player(context: Context, player_id: int) -> None:
    """For the owner. Their games go too, and their devices are shut out."""
    context.profiles.remove(player_id)


@router.post("/{player_id}/merge")
def merge_players(context: Context, player_id: int, other: MergeTarget) -> PlayerView:
    """For the owner. This player's games, links and devices go to the one called `into`."""
    return _player_view(context, context.profiles.merge(player_id, other.into))
