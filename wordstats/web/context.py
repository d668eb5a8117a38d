"""What routes ask for: the household, the visitor, and the player that they act as."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from inspect import iscoroutinefunction
from typing import Annotated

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
from wordstats.play.match.reading import MatchCache
from wordstats.web.broadcasts import Broadcasts
from wordstats.web.concurrency import ConcurrencyLimiter
from wordstats.web.cookies import cookie_name
from wordstats.web.write_batcher import WriteBatcher


class Services:
    """What one worker's requests share. `address` is None if only this computer can reach it."""

    def __init__(self, household: Household, address: ServerAddress | None = None) -> None:
        self.household, self.address = household, address
        self.limiter = ConcurrencyLimiter(household.db)
        self.matches = MatchCache(household)
        self.words = WriteBatcher(household)
        self.broadcasts = Broadcasts(household, self.matches, self.limiter)


class Body(BaseModel):
    """A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


@dataclass
class RequestContext:
    household: Household
    services: Services
    request: Request

    @property
    def visitor(self) -> Visitor:
        visitor: Visitor = self.request.state.visitor
        return visitor

    @cached_property
    def actor(self) -> Actor:
        actor: Actor = self.request.state.actor
        return actor

    def act_as(self, name: str) -> None:
        self.actor = self.actor.playing_as(self.profiles.named(name).id)

    @property
    def profiles(self) -> Players:
        return Players(self.household, self.actor)

    @cached_property
    def sign_in(self) -> SignIn:
        cookie = self.request.cookies.get(cookie_name(self.household))
        return SignIn(self.household, self.visitor, cookie)

    @cached_property
    def base_url(self) -> str:
        """How other people reach this server."""
        shared = self.services.address.url() if self.services.address else None
        return shared or str(self.request.base_url).rstrip("/")

    async def is_still_in(self) -> bool:
        """Whether this request would be let in again, as the same actor."""
        return bool(await self.request.state.is_still_in(self.request))

    def stored_list(self, name: str | None) -> Dictionary | None:
        """By name only: nothing that comes over the network can make the server read a file."""
        return None if name is None else WordLists(self.household, self.actor).dictionary(name)


async def _context(
    request: Request,
    player: Annotated[str | None, Query(description="For the owner: act as this profile.")] = None,
) -> AsyncIterator[RequestContext]:
    """A plain route runs on a thread, so it first waits for a slot. An `async` one runs on the
    event loop, and asks the limiter for a thread when it needs one."""
    services: Services = request.app.state.services
    context = RequestContext(services.household, services, request)
    if player is not None and hasattr(request.state, "actor"):
        await services.limiter.run_short_read(context.act_as, player)
    if iscoroutinefunction(request.scope["endpoint"]):
        yield context
    else:
        async with services.limiter.slot(writes=request.method != "GET"):
            yield context


Context = Annotated[RequestContext, Depends(_context, scope="function")]
