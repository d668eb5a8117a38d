"""The profile that an actor means by a name."""

from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError
from wordstats.household.actor import Actor
from wordstats.model import Player
from wordstats.store import players as stored


def player_to_use(session: Session, actor: Actor, name: str) -> Player:
    """A guest learns nothing from naming someone else, not even whether they exist."""
    if actor.is_owner:
        return stored.player_named(session, name)
    player = stored.player_with_id(session, actor.own_id())
    if not stored.players_meant(session, name, Player.id == player.id):
        raise ForbiddenError("Only the owner may use another profile.")
    return player
