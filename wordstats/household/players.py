"""Profiles: adding, choosing, changing and removing them."""

import getpass
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import delete
from sqlalchemy.orm import Session

from wordstats.errors import ForbiddenError, InputError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.model import Player
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.rules.names import MAX_NAME_LENGTH, clean_name
from wordstats.rules.settings import DEFAULT_SETTINGS, DICTIONARY, Setting, Settings, Value
from wordstats.store import players as stored
from wordstats.store import tallies
from wordstats.store.word_lists import dictionary_named, list_names
from wordstats.text import listed


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    email: str | None
    settings: Settings
    unique_words: int
    is_new: bool = False  # Created by the call that returned this.

    @classmethod
    def of(cls, player: Player, *, is_new: bool = False) -> "Profile":
        return cls(
            player.id, player.name, player.email, player.settings, player.unique_words, is_new
        )

    @property
    def welcome(self) -> str:
        return f"Created a new player, {self.name}."


def login_name() -> str:
    try:
        return clean_name(getpass.getuser()[:MAX_NAME_LENGTH])
    except (OSError, KeyError, ImportError, InputError):
        return "player"


class Profiles:
    """The owner may use any of them. A guest sees the others' names, and changes only their own
    settings."""

    def __init__(self, household: Household, actor: Actor) -> None:
        self._db, self._library, self._actor = household.db, household.library, actor

    def all(self) -> list[Profile]:
        self._actor.check_is_in()
        with self._db.reading() as session:
            profiles = [Profile.of(player) for player in stored.all_players(session)]
        return profiles if self._actor.is_owner else [replace(p, email=None) for p in profiles]

    def own(self) -> Profile:
        return self.with_id(self._actor.own_id())

    def current(self) -> Profile | None:
        """The terminal's."""
        self._actor.check_owner()
        with self._db.reading() as session:
            player = stored.current_player(session)
            return Profile.of(player) if player else None

    def named(self, name: str) -> Profile:
        with self._db.reading() as session:
            return Profile.of(player_to_use(session, self._actor, name))

    def with_id(self, player_id: int) -> Profile:
        self._actor.check_may_use(player_id)
        with self._db.reading() as session:
            return Profile.of(stored.player_with_id(session, player_id))

    def add(self, name: str, email: str | None = None, *, in_browser: bool = False) -> Profile:
        self._actor.check_owner()
        with self._db.writing() as session:
            profile = add_guest(session, name, email)
            if not in_browser:
                _choose_if_first(session, stored.player_with_id(session, profile.id))
            return profile

    def choose(self, name: str | None = None) -> Profile:
        """Make a player the current one, creating them if need be.

        With no name this is the current player, or failing that the login name.
        """
        self._actor.check_owner()
        with self._db.writing() as session:
            player, is_new = _find_or_create(session, name)
            stored.make_current(session, player)
            return Profile.of(player, is_new=is_new)

    def find_or_add(self, name: str) -> Profile:
        """For an opponent, who does not become the current player."""
        self._actor.check_owner()
        with self._db.writing() as session:
            player, is_new = _find_or_create(session, name)
            return Profile.of(player, is_new=is_new)

    def choices(self, setting: Setting) -> Sequence[Value]:
        """What a setting can be set to here."""
        self._actor.check_is_in()
        if setting is not DICTIONARY:
            return setting.choices
        with self._db.reading() as session:
            return [*setting.choices, *list_names(session)]

    def adjust_own_settings(self, *changes: Mapping[str, Any], reset: bool = False) -> Profile:
        with self._db.writing() as session:
            player = stored.player_with_id(session, self._actor.own_id())
            self._adjust(session, player, changes, reset)
            return Profile.of(player)

    def adjust_settings(
        self, name: str | None, *changes: Mapping[str, Any], reset: bool = False
    ) -> Profile:
        """Apply each set of changes in turn, as `Settings.changed` takes them, or none at all."""
        self._actor.check_owner()
        with self._db.writing() as session:
            player, is_new = _find_or_create(session, name)
            self._adjust(session, player, changes, reset)
            if is_new or name is None:
                _choose_if_first(session, player)
            return Profile.of(player, is_new=is_new)

    def _adjust(
        self, session: Session, player: Player, changes: Sequence[Mapping[str, Any]], reset: bool
    ) -> None:
        settings = DEFAULT_SETTINGS if reset else player.settings
        for change in changes:
            settings = self._changed(session, settings, change)
        player.adjust_settings(settings)

    def _changed(self, session: Session, settings: Settings, change: Mapping[str, Any]) -> Settings:
        """The dictionary comes first, since it decides which letters have weights."""
        old = dictionary_named(self._db, session, self._library, settings.dictionary)
        name = change.get("dictionary")
        new = old if name is None else dictionary_named(self._db, session, self._library, name)
        settings = settings.using(new.name, new.weights, old.weights).updated(change)
        if strangers := [letter for letter in settings.weights if letter not in new.weights]:
            raise InputError(f"The dictionary has no tile {listed(strangers)}, so leave that out.")
        return settings

    def edit(self, name: str, *, new_name: str | None = None, email: str | None = None) -> Profile:
        """None leaves a detail as it is. An empty email removes it."""
        self._actor.check_owner()
        with self._db.writing() as session:
            player = stored.player_named(session, name)
            if new_name is not None:
                _check_free(session, new_name, but_for=player)
                player.rename(new_name)
            if email is not None:
                player.set_email(email)
            return Profile.of(player)

    def remove(self, name: str) -> None:
        """Remove a player and all their games."""
        self._actor.check_owner()
        with self._db.writing() as session:
            player = stored.player_named(session, name)
            _leave_oxo_seats(session, player)
            session.delete(player)
            tallies.add_up(session)


def player_to_use(session: Session, actor: Actor, name: str) -> Player:
    """A guest learns nothing from naming someone else, not even whether they exist."""
    if actor.is_owner:
        return stored.player_named(session, name)
    player = stored.player_with_id(session, actor.own_id())
    if stored.find_player(session, name) is not player:
        raise ForbiddenError("Only the owner may use another profile.")
    return player


def add_guest(session: Session, name: str, email: str | None = None) -> Profile:
    """A player made in a browser, who never becomes the terminal's current player."""
    _check_free(session, name)
    return Profile.of(_create(session, name, email), is_new=True)


def _leave_oxo_seats(session: Session, player: Player) -> None:
    """A game against another profile stays in their record, without this player's name."""
    theirs = OxoGame.seats.any(OxoSeat.player_id == player.id)
    shared = OxoGame.seats.any(OxoSeat.player_id != player.id)
    session.execute(delete(OxoGame).where(theirs, ~shared))


def _check_free(session: Session, name: str, but_for: Player | None = None) -> None:
    if (holder := stored.find_player(session, name)) and holder is not but_for:
        raise InputError(f"There is already a player called {holder.name}. Choose another name.")


def _create(session: Session, name: str, email: str | None = None) -> Player:
    current = stored.current_player(session)
    player = Player(name, current.settings if current else DEFAULT_SETTINGS, email)
    session.add(player)
    session.flush()
    return player


def _find_or_create(session: Session, name: str | None) -> tuple[Player, bool]:
    if name is None and (current := stored.current_player(session)):
        return current, False
    name = login_name() if name is None else name
    if player := stored.find_player(session, name):
        return player, False
    return _create(session, name), True


def _choose_if_first(session: Session, player: Player) -> None:
    if stored.current_player(session) is None:
        stored.make_current(session, player)
