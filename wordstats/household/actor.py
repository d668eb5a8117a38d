"""Who is acting, and what they may do. A command or the server's gate makes an actor."""

from dataclasses import dataclass, replace

from wordstats.errors import ForbiddenError


@dataclass(frozen=True)
class Actor:
    player_id: int | None  # The profile that they play as, once they have one.
    is_owner: bool
    seat_in: int | None = None  # The game of Noughts and Crosses whose seat their link opens.

    @classmethod
    def owner(cls, player_id: int | None = None) -> "Actor":
        """Whoever has the keyboard, or the owner's link."""
        return cls(player_id, is_owner=True)

    @classmethod
    def guest(cls, player_id: int | None) -> "Actor":
        return cls(player_id, is_owner=False)

    def own_id(self) -> int:
        """The profile that a new game or a change goes to."""
        if self.player_id is None:
            raise ForbiddenError("Choose a name first.")
        return self.player_id

    def playing_as(self, player_id: int) -> "Actor":
        self.check_may_use(player_id)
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


OWNER = Actor.owner()
