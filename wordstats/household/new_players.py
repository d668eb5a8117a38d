"""Making a player, or giving a new name to the one that stood in for the login name."""

import getpass
from dataclasses import replace
from datetime import date

from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.model import Player
from wordstats.rules.names import MAX_NAME_LENGTH, clean_name
from wordstats.rules.settings import (
    ADULT,
    DEFAULT_SETTINGS,
)
from wordstats.store import players as stored


def login_name() -> str:
    try:
        return clean_name(getpass.getuser()[:MAX_NAME_LENGTH])
    except (OSError, KeyError, ImportError, InputError):
        return "player"


def check_name_is_free(
    session: Session,
    name: str,
    but_for: Player | None = None,
    among: ColumnElement[bool] | None = None,
) -> None:
    """Call it under the write lock: the database allows namesakes, who come from different classes.
    One of those may still have their capitals put right."""
    holders = stored.players_called(session, name, true() if among is None else among)
    if holders and but_for not in holders:
        raise InputError(
            f"There is already a player called {holders[0].name}. Choose another name."
        )


def create_player(session: Session, name: str, today: date) -> Player:
    current = stored.current_player(session)
    # How the household likes to play is passed on, but not one person's age.
    settings = replace(current.settings, vocabulary=ADULT) if current else DEFAULT_SETTINGS
    session.add(player := Player(name, settings, added_on=today))
    session.flush()
    return player


def find_or_create(session: Session, name: str | None, today: date) -> tuple[Player, bool]:
    """For whoever is at the keyboard. Also says whether the name is new."""
    if name is None:
        if player := stored.current_player(session) or stored.find_player(session, login_name()):
            return player, False
        player = create_player(session, login_name(), today)
        player.is_stand_in = True
        return player, True
    if player := stored.find_player(session, name):
        player.is_stand_in = False
        return player, False
    spare = unused_stand_in(session)
    return take_over(session, spare, name) if spare else create_player(session, name, today), True


def unused_stand_in(session: Session) -> Player | None:
    """A player made only from the login name, who has no games."""
    player = session.scalar(select(Player).filter_by(is_stand_in=True).limit(1))
    if player is None:
        return None
    from wordstats.store.profiles import has_any_game

    return None if has_any_game(session, player) else player


def take_over(session: Session, stand_in: Player, name: str) -> Player:
    """A name given at the keyboard may not be the owner's, so their page still asks for that."""
    from wordstats.store.links import signup_policy

    policy = signup_policy(session)
    if policy.owner is stand_in:
        policy.owner = None
    stand_in.rename(name)
    return stand_in
