"""The household's players."""

from typing import Any

from fastapi import APIRouter, Response

from wordstats.household.players import Profile
from wordstats.web.context import Body, Call, Caller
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


def _player_json(call: Call, player: Profile) -> dict[str, Any]:
    email = {"email": player.email} if call.actor.is_owner else {}
    return {"id": player.id, "name": player.name, **email}


@router.get("")
def list_players(call: Caller) -> list[dict[str, Any]]:
    """Each has `id` and `name`; only the owner sees `email`."""
    return [_player_json(call, player) for player in call.profiles.all()]


@router.post("", status_code=201)
def add_player(call: Caller, new: NewPlayer, response: Response) -> dict[str, Any]:
    """The owner stays who they are. A guest's browser gains the profile, and the reply has a
    `token` for it."""
    if call.actor.is_owner:
        added = call.profiles.add(new.name, new.email, in_browser=True, vocabulary=new.vocabulary)
        return _player_json(call, added)
    player, token = call.arrivals.add_profile(new.name, new.email, new.vocabulary)
    set_cookie(response, call.request, call.household, call.arrivals.cookie)
    return {**_player_json(call, player), "token": token}


@router.patch("/{player_id}")
def edit_player(call: Caller, player_id: int, change: PlayerChange) -> dict[str, Any]:
    """For the owner. An empty `email` removes it."""
    return _player_json(
        call, call.profiles.edit(player_id, new_name=change.name, email=change.email)
    )


@router.delete("/{player_id}", status_code=204)
def remove_player(call: Caller, player_id: int) -> None:
    """For the owner. Their games go too, and their devices are shut out."""
    call.profiles.remove(player_id)


@router.post("/{player_id}/merge")
def merge_players(call: Caller, player_id: int, other: Into) -> dict[str, Any]:
    """For the owner. This player's games, links and devices go to the one called `into`."""
    return _player_json(call, call.profiles.merge(player_id, other.into))
