"""Players: adding, choosing, changing and removing them.

Every game starts through here, so the other games' tables and the links are imported when needed.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError, InputError
from wordstats.common.text import listed
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.named_player import player_to_use
from wordstats.household.new_players import (
    check_name_is_free,
    create_player,
    find_or_create,
    take_over,
    unused_stand_in,
)
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Player
from wordstats.model.word_list import ListName
from wordstats.rules.settings import (
    ADULT,
    CHILD,
    DEFAULT_SETTINGS,
    DICTIONARY,
    READY_MADE,
    VOCABULARY,
    Setting,
    Settings,
    Value,
)
from wordstats.rules.vocabulary import youngest
from wordstats.store import players as stored
from wordstats.store.word_lists import dictionary_named, list_names


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    email: str | None
    settings: Settings
    unique_words: int
    is_new: bool = False  # Created by the call that returned this.
    # Their name, or "Sam Lee (4B)" if they have a namesake. Wherever a name is taken, so is this.
    label: str = field(default="", compare=False)
    # Only the owner's `Players.all` gives these.
    groups: Sequence[str] = field(default=(), compare=False)
    has_left: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, player: Player, *, is_new: bool = False, label: str = "") -> "Profile":
        details = player.id, player.name, player.email, player.settings, player.unique_words
        return cls(*details, is_new, label or player.name)

    @property
    def welcome(self) -> str:
        return f"Created a new player, {self.name}."


class Players:
    """The owner may use any of them. A guest sees the names of those in their groups, and changes
    only their own settings."""

    def __init__(self, household: Household, actor: Actor = OWNER) -> None:
        self._db, self._library, self._actor = household.db, household.library, actor
        self._clock = household.clock

    @property
    def _today(self) -> date:
        return self._clock.now().date()

    def all(self, *, with_left: bool = False) -> list[Profile]:
        """Those whom the actor may see. Pupils have left once their last group is archived."""
        from wordstats.store.groups import HAS_LEFT, group_names, seen_by

        self._actor.check_is_in()
        seen = seen_by(self._actor.viewer)
        is_listed = true() if with_left else ~HAS_LEFT | (Player.id == self._actor.player_id)
        with self._db.reading() as session:
            labels = stored.labels(session, seen)
            players = stored.all_players(session, seen, is_listed)
            profiles = [Profile.of(p, label=labels.get(p.id, "")) for p in players]
            if not self._actor.is_owner:
                return [replace(profile, email=None) for profile in profiles]
            groups, left = (
                group_names(session),
                set(session.scalars(select(Player.id).where(HAS_LEFT))),
            )
        return [replace(p, groups=groups.get(p.id, ()), has_left=p.id in left) for p in profiles]

    def _profile(self, session: Session, player: Player, *, is_new: bool = False) -> Profile:
        """A guest is not told of their own namesakes."""
        label = stored.label_of(session, player) if self._actor.is_owner else ""
        return Profile.of(player, is_new=is_new, label=label)

    def find(self, name: str) -> Profile | None:
        self._actor.check_owner()
        with self._db.reading() as session:
            player = stored.find_player(session, name)
            return self._profile(session, player) if player else None

    def own(self) -> Profile:
        return self.with_id(self._actor.own_id())

    def current(self) -> Profile | None:
        """The terminal's."""
        self._actor.check_owner()
        with self._db.reading() as session:
            player = stored.current_player(session)
            return self._profile(session, player) if player else None

    def known_by_name(self) -> Profile | None:
        """The current player, unless that is only a stand-in."""
        current = self.current()
        return None if current is None or self.needs_a_name(current.id) else current

    def named(self, name: str) -> Profile:
        with self._db.reading() as session:
            return self._profile(session, player_to_use(session, self._actor, name))

    def with_id(self, player_id: int) -> Profile:
        self._actor.check_may_use(player_id)
        with self._db.reading() as session:
            return self._profile(session, stored.player_with_id(session, player_id))

    def add(
        self,
        name: str,
        email: str | None = None,
        *,
        in_browser: bool = False,
        vocabulary: str | None = None,
    ) -> Profile:
        self._actor.check_owner()
        with self._db.writing() as session:
            if in_browser:
                return add_in_browser(session, name, self._today, email, vocabulary)
            # One that the owner's browser is using waits for the owner's own name.
            spare = unused_stand_in(session)
            spare = None if spare and _is_in_the_owners_browser(session, spare) else spare
            check_name_is_free(session, name, but_for=spare)
            player = (
                take_over(session, spare, name)
                if spare
                else create_player(session, name, self._today)
            )
            player.set_email(email)
            player.adjust_settings(player.settings.changed(vocabulary=vocabulary))
            _choose_if_first(session, player)
            return Profile.of(player, is_new=True)

    def needs_a_name(self, player_id: int) -> bool:
        """Whether this profile is only a stand-in, which the first real name will take over."""
        with self._db.reading() as session:
            player = session.get(Player, player_id)
            return player is not None and player.is_stand_in and player is unused_stand_in(session)

    def name_the_owner(self, name: str, vocabulary: str | None = None) -> Profile:
        """The owner says who they are: a player who is here already, or a new one, who takes
        `vocabulary`."""
        from wordstats.store.links import signup_policy
        from wordstats.store.profiles import merge_players

        self._actor.check_owner()
        with self._db.writing() as session:
            player, is_new = find_or_create(session, name, self._today)
            settings = player.settings.changed(vocabulary=vocabulary)
            if is_new:
                player.adjust_settings(settings)
            if spare := unused_stand_in(session):
                merge_players(session, spare, player, self._clock.now())
            _choose_if_first(session, player)
            session.add(policy := signup_policy(session))
            policy.owner = player
            return Profile.of(player, is_new=is_new)

    def choose(self, name: str | None = None) -> Profile:
        """Make a player the current one, creating them if need be.

        With no name this is the current player, or failing that the login name.
        """
        self._actor.check_owner()
        if name is None and (current := self.current()):
            return current
        with self._db.writing() as session:
            player, is_new = find_or_create(session, name, self._today)
            stored.make_current(session, player)
            return self._profile(session, player, is_new=is_new)

    def find_or_add(self, name: str) -> Profile:
        """For an opponent, who does not become the current player."""
        self._actor.check_owner()
        with self._db.writing() as session:
            if player := stored.find_player(session, name):
                return self._profile(session, player)
            return Profile.of(create_player(session, name, self._today), is_new=True)

    def choices(self, setting: Setting) -> Sequence[Value]:
        """What a setting can be set to here."""
        self._actor.check_is_in()
        if setting is VOCABULARY and not self._actor.is_owner and self.vocabulary() == CHILD:
            return [CHILD]
        if setting is not DICTIONARY:
            return setting.choices
        with self._db.reading() as session:
            allowed = self._lists_to_choose(session)
            lists = [name for name in list_names(session) if allowed is None or name in allowed]
            return list(dict.fromkeys([*setting.choices, *READY_MADE, *lists]))

    def list_titles(self) -> dict[Value, str]:
        """By each list's name, which is in small letters."""
        with self._db.reading() as session:
            return {named.name: named.title for named in session.scalars(select(ListName))}

    def _lists_to_choose(self, session: Session) -> Collection[str] | None:
        """None for all of them."""
        if self._actor.is_owner:
            return None
        from wordstats.store.assignments import SetWork

        work, player_id = SetWork(session, self._today), self._actor.own_id()
        being_tested = {test.list_name for test in work.open_tests_for(player_id)}
        return work.lists_open_to(player_id) - being_tested

    def vocabulary(self) -> str:
        """The actor's. A command acts as no profile, so there it is the current player's."""
        self._actor.check_is_in()
        with self._db.reading() as session:
            player_id = self._actor.player_id
            player = session.get(Player, player_id) if player_id else stored.current_player(session)
            return player.vocabulary if player else ADULT

    def who_ends_childs_words(self) -> str | None:
        """Whom the actor must ask; None if they may do it themselves."""
        from wordstats.household.visitors import whom_to_ask

        with self._db.reading() as session:
            return None if self._actor.is_owner else whom_to_ask(session)

    def dictionary_of(self, settings: Settings) -> Dictionary:
        self._actor.check_is_in()
        with self._db.reading() as session:
            dictionary = dictionary_named(self._db, session, self._library, settings.dictionary)
        return dictionary.suited_to(settings.vocabulary)

    def language_of(self, settings: Settings) -> Dictionary:
        """For what is outside any game: their ready-made language, or else English."""
        own = self.dictionary_of(settings)
        return own if own.is_ready_made else self._library.dictionary(vocabulary=own.vocabulary)

    def adjust_own_settings(self, *changes: Mapping[str, Any], reset: bool = False) -> Profile:
        with self._db.writing() as session:
            player = stored.player_with_id(session, self._actor.own_id())
            player.adjust_settings(self._adjusted(session, player, changes, reset))
            return Profile.of(player)

    def adjust_settings(
        self, name: str | None, *changes: Mapping[str, Any], reset: bool = False
    ) -> Profile:
        """Apply each set of changes in turn, as `Settings.changed` takes them, or none at all."""
        self._actor.check_owner()
        with self._db.reading() as session:  # Only to show them needs no lock.
            known = (
                stored.current_player(session)
                if name is None
                else stored.find_player(session, name)
            )
            if known and name is not None and known.is_stand_in:
                known = None  # Being named makes them a player like any other.
            if known and self._adjusted(session, known, changes, reset) == known.settings:
                return self._profile(session, known)
        with self._db.writing() as session:
            player, is_new = find_or_create(session, name, self._today)
            player.adjust_settings(self._adjusted(session, player, changes, reset))
            if is_new or name is None:
                _choose_if_first(session, player)
            return self._profile(session, player, is_new=is_new)

    def _adjusted(
        self, session: Session, player: Player, changes: Sequence[Mapping[str, Any]], reset: bool
    ) -> Settings:
        """A reset is of how they play, and not of their age."""
        defaults = DEFAULT_SETTINGS.changed(vocabulary=player.vocabulary)
        settings = defaults if reset else player.settings
        for change in changes:
            settings = self._changed(session, settings, change)
        if not self._actor.is_owner and (player.vocabulary, settings.vocabulary) == (CHILD, ADULT):
            from wordstats.household.visitors import whom_to_ask

            raise ForbiddenError(
                f"Only the owner can turn a child's words off. Ask {whom_to_ask(session)}."
            )
        return settings

    def _changed(self, session: Session, settings: Settings, change: Mapping[str, Any]) -> Settings:
        """The dictionary comes first, since it decides which letters have weights."""
        old = dictionary_named(self._db, session, self._library, settings.dictionary)
        new = old
        if (name := change.get("dictionary")) is not None and name.lower() != old.name:
            allowed = self._lists_to_choose(session)
            new = dictionary_named(self._db, session, self._library, name, allowed)
        settings = settings.using(new.name, new.weights, old.weights)
        settings = settings.updated(change, new.weights, new.alphabet)
        if strangers := [letter for letter in settings.weights if letter not in new.weights]:
            raise InputError(f"The dictionary has no tile {listed(strangers)}, so leave that out.")
        return settings

    def edit(
        self, name: str | int, *, new_name: str | None = None, email: str | None = None
    ) -> Profile:
        """None leaves a detail as it is. An empty email removes it."""
        self._actor.check_owner()
        with self._db.writing() as session:
            player = _meant(session, name)
            if new_name is not None:
                check_name_is_free(session, new_name, but_for=player)
                player.rename(new_name)
            if email is not None:
                player.set_email(email)
            return self._profile(session, player)

    def belongings(self, name: str | int) -> str:
        """What would go with them, in words, for a confirmation."""
        from wordstats.store.profiles import belongings

        self._actor.check_owner()
        with self._db.reading() as session:
            return belongings(session, _meant(session, name))

    def remove(self, name: str | int) -> None:
        """Remove a player and all that is theirs. It can be undone."""
        from wordstats.store.profiles import belongings, remove_player
        from wordstats.store.undo.entries import ChangeKind, undoable

        self._actor.check_owner()
        now, kind = self._clock.now(), ChangeKind.REMOVE_PLAYER
        with self._db.writing(is_long=True) as session:
            player = _meant(session, name)
            theirs = belongings(session, player)
            with undoable(session, now, kind, player.name, theirs, player=player):
                remove_player(session, player, now)

    def merge(self, name: str | int, into: str | int) -> Profile:
        """Join two profiles of one person. The second keeps its name and settings, but is a
        child's if either was. It can be undone."""
        from wordstats.store.profiles import belongings, merge_players
        from wordstats.store.undo.entries import ChangeKind, undoable

        self._actor.check_owner()
        now, kind = self._clock.now(), ChangeKind.MERGE_PLAYERS
        with self._db.writing(is_long=True) as session:
            kept, old = _meant(session, into), _meant(session, name)
            vocabulary = youngest([kept.vocabulary, old.vocabulary])
            theirs = belongings(session, old)
            with undoable(session, now, kind, old.name, theirs, player=old, other=kept.name):
                kept.adjust_settings(kept.settings.changed(vocabulary=vocabulary))
                merge_players(session, old, kept, now)
            session.refresh(kept)
            return self._profile(session, kept)


def add_in_browser(
    session: Session,
    name: str,
    today: date,
    email: str | None = None,
    vocabulary: str | None = None,
    *,
    among: ColumnElement[bool] | None = None,
) -> Profile:
    """They start from the default settings, and never become the terminal's current player.
    `among` is the players whose names are taken: by default, all."""
    check_name_is_free(session, name, among=among)
    session.add(
        player := Player(name, DEFAULT_SETTINGS.changed(vocabulary=vocabulary), email, today)
    )
    session.flush()
    return Profile.of(player, is_new=True)


def _meant(session: Session, name: str | int) -> Player:
    """A page names a player by id, since the name may have passed to someone else meanwhile."""
    if isinstance(name, int):
        return stored.player_with_id(session, name)
    return stored.player_named(session, name)


def _is_in_the_owners_browser(session: Session, player: Player) -> bool:
    from wordstats.model.link import Link, LinkState, Role

    links = select(Link.id).filter_by(role=Role.OWNER, state=LinkState.OPEN, player_id=player.id)
    return session.scalar(links.limit(1)) is not None


def _choose_if_first(session: Session, player: Player) -> None:
    if stored.current_player(session) is None:
        stored.make_current(session, player)
