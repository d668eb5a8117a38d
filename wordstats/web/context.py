"""What routes ask for: the household, the visitor, and the player that they act as."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from wordstats.household.actor import Actor
from wordstats.household.arrivals import Arrivals
from wordstats.household.household import Household
from wordstats.household.players import Profiles
from wordstats.household.visitors import Visitor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.network.whereabouts import Whereabouts
from wordstats.web.cookies import cookie_name
from wordstats.web.hub import Hub


class Body(BaseModel):
    """A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Call:
    household: Household
    visitor: Visitor
    request: Request
    _asked_for: str | None

    @cached_property
    def actor(self) -> Actor:
        actor: Actor = self.request.state.actor
        if self._asked_for is None:
            return actor
        return actor.playing_as(Profiles(self.household, actor).named(self._asked_for).id)

    @property
    def hub(self) -> Hub:
        hub: Hub = self.request.app.state.hub
        return hub

    @property
    def profiles(self) -> Profiles:
        return Profiles(self.household, self.actor)

    @cached_property
    def arrivals(self) -> Arrivals:
        cookie = self.request.cookies.get(cookie_name(self.household))
        return Arrivals(self.household, self.visitor, cookie)

    @property
    def whereabouts(self) -> Whereabouts | None:
        """None if only this computer can reach the server."""
        whereabouts: Whereabouts | None = self.request.app.state.whereabouts
        return whereabouts

    @cached_property
    def base_url(self) -> str:
        """How other people reach this server."""
        shared = self.whereabouts.url() if self.whereabouts else None
        return shared or str(self.request.base_url).rstrip("/")

    async def is_still_in(self) -> bool:
        """Whether the gate would let this request through again, as the same actor."""
        return bool(await self.request.state.is_still_in(self.request))

    def stored_list(self, name: str | None) -> Dictionary | None:
        """By name only: nothing that comes over the network can make the server read a file."""
        return None if name is None else WordLists(self.household, self.actor).dictionary(name)


_AS_PLAYER = "For the owner: act as this profile."
# What the schema says of a route that calls `quick_call` itself.
QUICK: dict[str, Any] = {
    "parameters": [
        {"name": "player", "in": "query", "description": _AS_PLAYER, "schema": {"type": "string"}}
    ]
}


async def quick_call(request: Request) -> Call:
    """For a busy route, which runs on the event loop and takes a lane itself if it needs one.
    As a dependency, it would add a quarter to the cost of the request."""
    player = request.query_params.get("player") if request.scope["query_string"] else None
    call = Call(request.app.state.household, request.state.visitor, request, player)
    if player is not None and "actor" in request.scope["state"]:
        await call.hub.lanes.glance(lambda: call.actor)
    return call


async def _call(
    request: Request, player: Annotated[str | None, Query(description=_AS_PLAYER)] = None
) -> AsyncIterator[Call]:
    call = Call(request.app.state.household, request.state.visitor, request, player)
    async with call.hub.lanes.place(writes=request.method != "GET"):
        yield call


Caller = Annotated[Call, Depends(_call, scope="function")]
