"""What routes ask for: the household, the visitor, and the player that they act as."""

import re
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from inspect import iscoroutinefunction
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from wordstats.common.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.clock import ZonedClock
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.sign_in import SignIn
from wordstats.household.visitors import Visitor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.network.server_address import ServerAddress
from wordstats.play.match.reading import MatchCache
from wordstats.rules.viewer import Viewer
from wordstats.web.broadcasts import Broadcasts
from wordstats.web.concurrency import ConcurrencyLimiter
from wordstats.web.cookies import cookie_name
from wordstats.web.write_batcher import WriteBatcher

UTC_OFFSET = "X-Wordstats-Utc-Offset"
_UTC_OFFSETS = range(-12 * 60, 14 * 60 + 1)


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

    @property
    def viewer(self) -> Viewer:
        """Who is really looking, whomever the owner has asked to act as."""
        actor: Actor = self.request.state.actor
        return actor.viewer if actor.player_id else self.actor.viewer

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


def _in_its_time_zone(household: Household, request: Request) -> Household:
    """A player's day is their device's. Without the header, it is the server's."""
    if (sent := request.headers.get(UTC_OFFSET)) is None:
        return household
    if not re.fullmatch(r"-?[0-9]{1,3}", sent) or int(sent) not in _UTC_OFFSETS:
        raise InputError(f"{UTC_OFFSET} is a number of minutes, from -720 to 840.")
    return replace(household, clock=ZonedClock(household.clock, timedelta(minutes=int(sent))))


async def _context(
    request: Request,
    player: Annotated[str | None, Query(description="For the owner: act as this profile.")] = None,
) -> AsyncIterator[RequestContext]:
    """A plain route runs on a thread, so it first waits for a slot. An `async` one runs on the
    event loop, and asks the limiter for a thread when it needs one."""
    services: Services = request.app.state.services
    context = RequestContext(_in_its_time_zone(services.household, request), services, request)
    if player is not None and hasattr(request.state, "actor"):
        await services.limiter.run_short_read(context.act_as, player)
    if iscoroutinefunction(request.scope["endpoint"]):
        yield context
    else:
        async with services.limiter.slot(writes=request.method != "GET"):
            yield context


Context = Annotated[RequestContext, Depends(_context, scope="function")]
