"""The household's players."""

from typing import Any

from fastapi import APIRouter, Response

from wordstats.household.players import Profile
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.cookies import set_cookie

router = APIRouter(prefix="/api/players", tags=["players"])


class NewPlayer(Body):
    name: str
    email: str | None = None
    vocabulary: str | None = None


class PlayerChange(Body):
    name: str | None = None
    email: str | None = None


class Into(Body):
    into: int


def _player_json(context: RequestContext, player: Profile) -> dict[str, Any]:
    email = {"email": player.email} if context.actor.is_owner else {}
    return {"id": player.id, "name": player.name, **email}


@router.get("")
def list_players(context: Context) -> list[dict[str, Any]]:
    """Each has `id` and `name`; only the owner sees `email`."""
    return [_player_json(context, player) for player in context.profiles.all()]


@router.post("", status_code=201)
def add_player(context: Context, new: NewPlayer, response: Response) -> dict[str, Any]:
    """The owner stays who they are. A guest's browser gains the profile, and the reply has a
    `token` for it."""
    if context.actor.is_owner:
        added = context.profiles.add(
            new.name, new.email, in_browser=True, vocabulary=new.vocabulary
        )
        return _player_json(context, added)
    player, token = context.sign_in.add_profile(new.name, new.email, new.vocabulary)
    set_cookie(response, context.request, context.household, context.sign_in.cookie)
    return {**_player_json(context, player), "token": token}


@router.patch("/{player_id}")
def edit_player(context: Context, player_id: int, change: PlayerChange) -> dict[str, Any]:
    """For the owner. An empty `email` removes it."""
    return _player_json(
        context, context.profiles.edit(player_id, new_name=change.name, email=change.email)
    )


@router.delete("/{player_id}", status_code=204)
def remove_player(context: Context, player_id: int) -> None:
    """For the owner. Their games go too, and their devices are shut out."""
    context.profiles.remove(player_id)


@router.post("/{player_id}/merge")
def merge_players(context: Context, player_id: int, other: Into) -> dict[str, Any]:
    """For the owner. This player's games, links and devices go to the one called `into`."""
    return _player_json(context, context.profiles.merge(player_id, other.into))
