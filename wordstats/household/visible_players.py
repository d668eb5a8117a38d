"""Finding a player by name for a device, which must learn nothing of those it may not see."""

from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, or_
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.model import Player
from wordstats.rules.names import clean_name, look_of
from wordstats.store.groups import visible_to
from wordstats.store.players import (
    all_players,
    player_named,
    player_with_id,
    players_called,
    players_meant,
)


def visible_to_any(player_ids: Iterable[int]) -> ColumnElement[bool]:
    """Those whom any of these players may see, or anyone at the door."""
    return or_(*map(visible_to, (None, *player_ids)))


def player_meant(session: Session, player: str | int) -> Player:
    """For the owner. A page gives an id, since two players may have one name."""
    if isinstance(player, int):
        return player_with_id(session, player)
    return player_named(session, player)


def held_player_id(session: Session, player: str | int, held: Collection[int]) -> int | None:
    """For a guest, who may mean only a profile that their device holds."""
    if isinstance(player, int):
        return player if player in held else None
    found = players_meant(session, player, Player.id.in_(held))
    if len(found) > 1:
        raise InputError(f"Two players on this device are called {found[0].name}. Give an id.")
    return found[0].id if found else None


def id_or_name(session: Session, player: str | int) -> str | int:
    """For comparing what was asked for with who is in a game."""
    found = [] if isinstance(player, int) else players_meant(session, player)
    return found[0].id if len(found) == 1 else player


def players_like(session: Session, name: str, *among: ColumnElement[bool]) -> list[Player]:
    """Those with the name, or failing that those whose name looks just like it."""
    look = look_of(clean_name(name))
    return players_called(session, name, *among) or [
        player for player in all_players(session, *among) if look_of(player.name) == look
    ]
