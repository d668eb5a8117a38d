"""What routes ask for: the household, the visitor, and the player that they act as."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from wordstats.household.actor import Actor
from wordstats.household.arrivals import Arrivals
from wordstats.household.household import Household
from wordstats.household.players import Profiles
from wordstats.household.visitors import Visitor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.web.cookies import cookie_name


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
    def profiles(self) -> Profiles:
        return Profiles(self.household, self.actor)

    @cached_property
    def arrivals(self) -> Arrivals:
        cookie = self.request.cookies.get(cookie_name(self.household))
        return Arrivals(self.household, self.visitor, cookie)

    @property
    def base_url(self) -> str:
        """How other people reach this server."""
        shared: str | None = self.request.app.state.shared_url
        return shared or str(self.request.base_url).rstrip("/")

    def stored_list(self, name: str | None) -> Dictionary | None:
        """By name only: nothing that comes over the network can make the server read a file."""
        return None if name is None else WordLists(self.household, self.actor).dictionary(name)


async def _call(
    request: Request,
    player: Annotated[str | None, Query(description="For the owner: act as this profile.")] = None,
) -> Call:
    return Call(request.app.state.household, request.state.visitor, request, player)


Caller = Annotated[Call, Depends(_call)]
