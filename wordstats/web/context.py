"""What routes ask for: the household, the visitor, and the player that they act as."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from wordstats.errors import ForbiddenError
from wordstats.household.access import Visitor
from wordstats.household.household import Household
from wordstats.household.players import Players, Profile
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.rules.names import name_key


class Body(BaseModel):
    """A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class Call:
    household: Household
    visitor: Visitor
    request: Request
    _asked_for: str | None

    @property
    def only_for(self) -> int | None:
        return self.visitor.only_for

    @property
    def base_url(self) -> str:
        """How other people reach this server."""
        shared: str | None = self.request.app.state.shared_url
        return shared or str(self.request.base_url).rstrip("/")

    def player(self) -> Profile:
        players, own_id = Players(self.household), self.visitor.player_id
        if self.visitor.is_owner and self._asked_for is not None:
            return players.named(self._asked_for)
        if own_id is None:
            raise ForbiddenError("Choose a name first.")
        own = players.with_id(own_id)
        if self._asked_for is not None and name_key(self._asked_for) != name_key(own.name):
            raise ForbiddenError("Only the owner may use another profile.")
        return own

    def stored_list(self, name: str | None) -> Dictionary | None:
        """By name only: nothing that comes over the network can make the server read a file."""
        return None if name is None else WordLists(self.household).dictionary(name)

    def check_owner(self) -> None:
        if not self.visitor.is_owner:
            raise ForbiddenError("Only the owner of this server may do that.")


async def _call(
    request: Request,
    player: Annotated[str | None, Query(description="For the owner: act as this profile.")] = None,
) -> Call:
    return Call(request.app.state.household, request.state.visitor, request, player)


Caller = Annotated[Call, Depends(_call)]
