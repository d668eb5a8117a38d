"""Who is acting, and what they may do. A command or the server's authentication makes an actor."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from wordstats.common.errors import ForbiddenError
from wordstats.rules.viewer import Viewer

NOT_SIGNED_IN_HERE = "That player is not signed in on this device."


class SeatAccess(NamedTuple):
    """What someone has who came by the link to a seat at Noughts and Crosses."""

    game_id: int
    link_ids: tuple[int, ...]  # Their links and credentials to that game, the latest first.
    player_ids: tuple[int, ...]  # The profiles that their device holds.


@dataclass(frozen=True)
class Actor:
    player_id: int | None  # The profile that they play as, once they have one.
    is_owner: bool
    is_pinned: bool = False  # A page shows that profile, so not even the owner moves for another.
    came_by: int | None = None  # A guest's link. Any that they give out is revoked with it.
    seat: SeatAccess | None = None
    held: tuple[int, ...] = ()  # The profiles that a guest's device is signed in to.

    @classmethod
    def owner(cls, player_id: int | None = None) -> "Actor":
        """Whoever has the keyboard, or the owner's link."""
        return cls(player_id, is_owner=True)

    @classmethod
    def guest(cls, player_id: int | None) -> "Actor":
        return cls(player_id, is_owner=False)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.player_id, is_guest=not self.is_owner)

    def own_id(self) -> int:
        """The profile that a new game or a change goes to."""
        if self.player_id is None:
            raise ForbiddenError("Choose a name first.")
        return self.player_id

    def playing_as(self, player_id: int) -> "Actor":
        self.check_may_use(player_id)
        return replace(self, player_id=player_id)

    def holds(self, player_id: int) -> bool:
        """Whether that player could play on this device."""
        return self.is_owner or player_id == self.player_id or player_id in self.held

    def passed_to(self, player_id: int) -> "Actor":
        """The same device, in the hands of another of its players."""
        if not self.holds(player_id):
            raise ForbiddenError(NOT_SIGNED_IN_HERE)
        return replace(self, player_id=player_id)

    def check_owner(self) -> None:
        if not self.is_owner:
            raise ForbiddenError("Only the owner of this server may do that.")

    def check_is_in(self) -> None:
        """For what anyone in the household may see: not someone who is still at the door."""
        if not self.is_owner:
            self.own_id()

    def check_may_use(self, *player_ids: int | None) -> None:
        """For something that belongs to these players."""
        if not self.is_owner and self.own_id() not in player_ids:
            raise ForbiddenError("That belongs to another player.")

    def check_may_play(self, *player_ids: int | None) -> None:
        """For a move that is stored under one of these players."""
        self.check_may_use(*player_ids)
        if self.is_pinned and self.player_id not in player_ids:
            raise ForbiddenError("That is another player's game. Switch to them to play it.")


OWNER = Actor.owner()
