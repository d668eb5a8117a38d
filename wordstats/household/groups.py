"""Classes and other groups: making them, and changing who is in them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.text import counted, listed, some_of
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.players import add_in_browser
from wordstats.model import Player
from wordstats.model.group import Group
from wordstats.rules.names import clean_name
from wordstats.rules.vocabulary import youngest
from wordstats.store import groups as stored
from wordstats.store.players import (
    all_players,
    find_player,
    in_name_order,
    labels,
    player_named,
    player_with_id,
    players_called,
    players_meant,
)

_NAMES_SHOWN = 10


class GroupInfo(NamedTuple):
    id: int
    name: str
    players: list[str]  # Namesakes have their labels.
    player_ids: list[int]  # In the same order.
    archived: date | None


class Joined(NamedTuple):
    group: GroupInfo
    account: list[str]  # What was done, with whatever the owner might not have meant.


class Groups:
    """For the owner. A command names a group or a player, and a page gives the id."""

    def __init__(self, household: Household, actor: Actor = OWNER) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    @property
    def _today(self) -> date:
        return self._clock.now().date()

    def all(self) -> list[GroupInfo]:
        """Those in use come first."""
        with self._db.reading() as session:
            names = labels(session)
            return [_info(session, group, names) for group in stored.all_groups(session)]

    def one(self, group: str | int) -> GroupInfo:
        with self._db.reading() as session:
            return _info(session, stored.group_meant(session, group))

    def make(self, name: str, player_ids: Collection[int] = ()) -> GroupInfo:
        with self._db.writing() as session:
            group = stored.new_group(session, name)
            stored.join(session, group, _ids(session, player_ids), self._today)
            return _info(session, group)

    def change(
        self,
        group: str | int,
        *,
        name: str | None = None,
        join: Collection[str | int] = (),
        leave: Collection[str | int] = (),
    ) -> GroupInfo:
        """An archived group can only be renamed."""
        with self._db.writing() as session:
            find = stored.group_in_use if join or leave else stored.group_meant
            found = find(session, group)
            if name is not None:
                stored.check_name_is_free(session, name, but_for=found)
                found.rename(clean_name(name), self._clock.now())
            leaving = [_member(session, found, one) for one in leave]
            stored.leave(session, found, leaving, self._today)
            stored.join(session, found, _ids(session, join), self._today)
            return _info(session, found)

    def add(
        self,
        group: str | int,
        names: Sequence[str] = (),
        *,
        are_new: bool = False,
        vocabulary: str | None = None,
    ) -> Joined:
        """Put players in a group, making the group and the players as need be. If they `are_new`,
        one may have the name of somebody outside the group. By default a new player has a child's
        words if anyone in the group has."""
        with self._db.writing() as session:
            target = _group_to_fill(session, group, must_be_new=not names)
            is_made = target is None
            target = target or stored.new_group(session, str(group))
            before = set(session.scalars(stored.members_of(target)))
            names = [_as_a_pupil(session, name) for name in names]
            found = {name: None if are_new else _known(session, target, name) for name in names}
            known = {player.id for player in found.values() if player}
            notes = _where_they_come_from(session, known - before)
            stored.join(session, target, known, self._today)
            members = all_players(session, Player.id.in_(known | before))
            vocabulary = vocabulary or youngest(member.vocabulary for member in members)
            unknown = [name for name, player in found.items() if player is None]
            created = [
                self._new_pupil(session, target, name, vocabulary)
                for name in unknown
                if are_new or not players_called(session, name)  # It may have been typed twice.
            ]
            info = _info(session, target)
        return Joined(info, [*_account(info, before, created, is_made), *notes])

    def _new_pupil(self, session: Session, group: Group, name: str, vocabulary: str) -> int:
        members = Player.id.in_(stored.members_of(group))
        if holders := players_called(session, name, members):
            raise InputError(
                f"{group.name} has a pupil called {holders[0].name} already. If there are two, "
                "add something to this one's name, such as a middle initial."
            )
        pupil = add_in_browser(session, name, self._today, vocabulary=vocabulary, among=members)
        stored.join(session, group, [pupil.id], self._today)
        return pupil.id


def forename_first(typed: str) -> str:
    """One pupil's name, which may have been typed as a register has it: "Novak, Eva"."""
    if "," not in typed:
        return typed
    from wordstats.lexicon.reading.register_names import names_in

    names = names_in(typed, "Name")  # As in a column that has one pupil a row.
    return names[0] if len(names) == 1 else typed


def _as_a_pupil(session: Session, typed: str) -> str:
    """A player who has a comma in their name can still be named."""
    name = forename_first(typed)
    return typed if name == typed or players_meant(session, typed) else name


def add_to_group(session: Session, name: str, player_ids: Iterable[int], today: date) -> Group:
    """The group is made if none in use has this name."""
    group = stored.find_in_use(session, name) or stored.new_group(session, name)
    stored.join(session, group, player_ids, today)
    return group


def _info(session: Session, group: Group, names: dict[int, str] | None = None) -> GroupInfo:
    names = names or labels(session)
    members = [one for one in session.scalars(stored.members_of(group)) if one in names]
    ids = in_name_order(session, members, names.__getitem__)
    return GroupInfo(group.id, group.name, [names[one] for one in ids], ids, group.archived_on)


def _ids(session: Session, players: Collection[str | int]) -> list[int]:
    return [
        (player_with_id(session, one) if isinstance(one, int) else player_named(session, one)).id
        for one in players
    ]


def _member(session: Session, group: Group, player: str | int) -> int:
    """A page may be out of date, so an id that is not a member's does no harm."""
    if isinstance(player, int):
        return player_with_id(session, player).id
    if member := find_player(session, player, Player.id.in_(stored.members_of(group))):
        return member.id
    raise InputError(f"{player_named(session, player).name} is not in {group.name}.")


def _group_to_fill(session: Session, name: str | int, *, must_be_new: bool) -> Group | None:
    if isinstance(name, int):
        return stored.group_in_use(session, name)
    return None if must_be_new else stored.find_in_use(session, name)


def _known(session: Session, group: Group, name: str) -> Player | None:
    """Of namesakes, it means the one who is in the group already."""
    members = players_called(session, name, Player.id.in_(stored.members_of(group)))
    return members[0] if len(members) == 1 else find_player(session, name)


def _where_they_come_from(session: Session, player_ids: Collection[int]) -> list[str]:
    """A name that was meant for a newcomer may be that of a pupil in another class."""
    theirs = Player.id.in_(player_ids)
    groups = stored.group_names(session, theirs)
    pupils = [
        f"{p.name} ({groups[p.id][0]})" for p in all_players(session, theirs) if p.id in groups
    ]
    return [f"From other groups: {some_of(pupils, _NAMES_SHOWN)}."] if pupils else []


def _account(group: GroupInfo, before: set[int], created: list[int], is_made: bool) -> list[str]:
    names = dict(zip(group.player_ids, group.players, strict=True))
    size = counted(len(names), "player")
    if is_made:
        lines = [f"Made the group {group.name}, with {size}."]
    elif joined := [name for one, name in names.items() if one not in before]:
        lines = [f"Added {some_of(joined, _NAMES_SHOWN)} to {group.name}, which has {size}."]
    else:
        lines = [f"Nobody was added: they are in {group.name} already."]
    if created:
        what = "a new player," if len(created) == 1 else f"{len(created)} new players:"
        lines.append(f"Created {what} {listed([names[one] for one in created])}.")
    return lines
