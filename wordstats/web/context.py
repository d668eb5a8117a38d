"""What routes ask for: the household, the visitor, and the player that they act as."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.sign_in import SignIn
from wordstats.household.visitors import Visitor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.network.server_address import ServerAddress
from wordstats.web.cookies import cookie_name
from wordstats.web.services import Services


class Body(BaseModel):
    """A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class RequestContext:
    household: Household
    visitor: Visitor
    request: Request
    _asked_for: str | None

    @cached_property
    def actor(self) -> Actor:
        actor: Actor = self.request.state.actor
        if self._asked_for is None:
            return actor
        return actor.playing_as(Players(self.household, actor).named(self._asked_for).id)

    @property
    def services(self) -> Services:
        services: Services = self.request.app.state.services
        return services

    @property
    def profiles(self) -> Players:
        return Players(self.household, self.actor)

    @cached_property
    def sign_in(self) -> SignIn:
        cookie = self.request.cookies.get(cookie_name(self.household))
        return SignIn(self.household, self.visitor, cookie)

    @property
    def server_address(self) -> ServerAddress | None:
        """None if only this computer can reach the server."""
        server_address: ServerAddress | None = self.request.app.state.server_address
        return server_address

    @cached_property
    def base_url(self) -> str:
        """How other people reach this server."""
        shared = self.server_address.url() if self.server_address else None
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


async def quick_call(request: Request) -> RequestContext:
    """For a busy route, which runs on the event loop and takes a lane itself if it needs one.
    As a dependency, it would add a quarter to the cost of the request."""
    player = request.query_params.get("player") if request.scope["query_string"] else None
    context = RequestContext(request.app.state.household, request.state.visitor, request, player)
    if player is not None and "actor" in request.scope["state"]:
        await context.services.limiter.glance(lambda: context.actor)
    return context


async def _call(
    request: Request, player: Annotated[str | None, Query(description=_AS_PLAYER)] = None
) -> AsyncIterator[RequestContext]:
    context = RequestContext(request.app.state.household, request.state.visitor, request, player)
    async with context.services.limiter.place(writes=request.method != "GET"):
        yield context


Context = Annotated[RequestContext, Depends(_call, scope="function")]
