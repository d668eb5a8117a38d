"""Finding groups and who is in them, and which players a guest may see."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from datetime import date

from sqlalchemy import ColumnElement, Select, func, or_, select, true, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.notices import Notice
from wordstats.common.text import listed
from wordstats.model import Player
from wordstats.model.group import Group, Membership
from wordstats.model.link import SignupPolicy
from wordstats.rules.name_order import in_name_order
from wordstats.rules.names import clean_name, name_key
from wordstats.rules.set_work import Attendance, Period
from wordstats.rules.viewer import Viewer
from wordstats.store import deletions
from wordstats.store.database import row_with_id
from wordstats.store.free_names import free_name_like

_WITH_A_YEAR = re.compile(r"(.*\S) \(([0-9]{4})\)")
_AS_A_CLASS = re.compile(r"^(?:[ypk]|yr|year|grade)? ?\d|\bclass\b", re.IGNORECASE)
_IS_CURRENT = Membership.left_on.is_(None)
_IN_A_GROUP = select(Membership.player_id).where(_IS_CURRENT)
_ARCHIVED = select(Membership.player_id).join(Group).where(Membership.left_on == Group.archived_on)

# Their group was archived, and they are in no other. "Everyone" leaves them out.
HAS_LEFT = Player.id.in_(_ARCHIVED) & Player.id.not_in(_IN_A_GROUP)


def all_groups(session: Session) -> list[Group]:
    """Those in use come first, and then the archived, the latest first."""
    by_name = in_name_order(
        session.scalars(select(Group).order_by(Group.id.desc())), lambda group: group.name
    )
    return sorted(by_name, key=lambda group: group.archived_on or date.max, reverse=True)


def find_in_use(session: Session, name: str) -> Group | None:
    in_use = session.scalars(select(Group).filter_by(archived_on=None).order_by(Group.id))
    return next((group for group in in_use.all() if name_key(group.name) == name_key(name)), None)


def _groups_called(session: Session, name: str) -> list[Group]:
    groups, bare, year = all_groups(session), name, None
    if dated := _WITH_A_YEAR.fullmatch(name):
        bare, year = dated[1], int(dated[2])
    of_that_year = (g for g in groups if g.archived_on and g.archived_on.year == year)
    found = [group for group in of_that_year if name_key(group.name) == name_key(bare)]
    return found or [group for group in groups if name_key(group.name) == name_key(name)]


def archived_group(session: Session, name: str | int) -> Group:
    """Even if a group in use has taken its name."""
    called = _groups_called(session, name) if isinstance(name, str) else []
    group = next((g for g in called if g.archived_on), None) or group_meant(session, name)
    if not group.archived_on:
        raise InputError(f"{group.name} is not archived.")
    return group


def check_name_is_free(session: Session, name: str, but_for: Group | None = None) -> None:
    if (holder := find_in_use(session, name)) and holder is not but_for:
        raise InputError(f"There is already a group called {holder.name}. Choose another name.")


def keep_names_apart(session: Session, uuids: Container[str]) -> list[tuple[str, str]]:
    """These groups give way to any other in use. Returns each old name with its new one."""
    in_use = session.scalars(select(Group).filter_by(archived_on=None).order_by(Group.id)).all()
    taken, renamed = {name_key(group.name) for group in in_use if group.uuid not in uuids}, []
    for group in (group for group in in_use if group.uuid in uuids):
        if (name := free_name_like(group.name, taken)) != group.name:
            renamed.append((group.name, name))
            group.name = name
        taken.add(name_key(name))
    return renamed


def new_group(session: Session, name: str) -> Group:
    check_name_is_free(session, name)
    session.add(group := Group(name=clean_name(name)))
    session.flush()
    return group


def group_meant(session: Session, name: str | int) -> Group:
    """A command names a group, and a page gives its id. It may be an archived one: the latest, if
    no group in use has the name, or the one whose year is given, as in "4A (2027)"."""
    if isinstance(name, int):
        return row_with_id(session, Group, name, Notice("That group has been removed."))
    if called := _groups_called(session, name):
        return called[0]
    names = [group.name for group in all_groups(session) if not group.archived_on]
    known = f"The groups are: {listed(names)}." if names else "There are no groups yet."
    raise NotFoundError(f"There is no group called {clean_name(name)}. {known}")


def group_in_use(session: Session, name: str | int) -> Group:
    group = group_meant(session, name)
    if group.archived_on:
        raise InputError(f"{group.name} is archived. Bring it back first.")
    return group


def members_of(group: Group) -> Select[int]:
    """Their ids. Of an archived group, those who were in it at the end."""
    members = select(Membership.player_id).filter_by(group_id=group.id)
    return members.filter_by(left_on=group.archived_on)


def groups_of(player_id: int) -> Select[int]:
    return select(Membership.group_id).filter_by(player_id=player_id).where(_IS_CURRENT)


def group_names(session: Session, *players: ColumnElement[bool]) -> dict[int, list[str]]:
    """Each pupil's groups, starting with the likeliest to be their class: one that is named as a
    class is, or else the largest. One who has left has only their last, as "4B, left 2027"."""
    now, earlier = _groups_now_and_earlier(session, *players)
    return {player_id: names[:1] for player_id, names in earlier.items()} | now


def group_tags(session: Session, *players: ColumnElement[bool]) -> dict[int, list[str]]:
    """As `group_names`, and then their archived groups, since any of them may be what tells
    namesakes apart."""
    now, earlier = _groups_now_and_earlier(session, *players)
    return {one: [*now.get(one, ()), *earlier.get(one, ())] for one in (*now, *earlier)}


def _groups_now_and_earlier(
    session: Session, *players: ColumnElement[bool]
) -> tuple[dict[int, list[str]], dict[int, list[str]]]:
    is_member = _IS_CURRENT | (Membership.left_on == Group.archived_on)
    size = select(Group.id, func.count().label("size")).join(Membership).where(is_member)
    sizes = size.group_by(Group.id).subquery()
    stays = (
        select(Membership.player_id, Group.name, Membership.left_on)
        .join_from(Membership, Group)
        .join_from(Membership, Player)
        .join(sizes, sizes.c.id == Group.id)
        .where(is_member, *players)
        .order_by(sizes.c.size.desc(), Group.id)
    )
    now: dict[int, list[str]] = defaultdict(list)
    last: dict[int, list[str]] = defaultdict(list)
    by_name = sorted(session.execute(stays), key=lambda stay: not _AS_A_CLASS.search(stay.name))
    latest_first = sorted(by_name, key=lambda stay: stay.left_on or date.max, reverse=True)
    for player_id, name, left_on in latest_first:
        if left_on is None:
            now[player_id].append(name)
        elif player_id in now:
            last[player_id].append(f"was in {name}")
        else:
            last[player_id].append(f"{name}, left {left_on.year}")
    return now, last


def visible_to(player_id: int | None) -> ColumnElement[bool]:
    """The players whom a guest may see: those who share a group with them, or if they are in none,
    those who are no group's pupils. Anyone sees themselves and the owner."""
    is_no_pupil = Player.id.not_in(_IN_A_GROUP) & Player.id.not_in(_ARCHIVED)
    owner = select(SignupPolicy.owner_id).where(SignupPolicy.owner_id.is_not(None))
    if player_id is None:
        return is_no_pupil | Player.id.in_(owner)
    theirs = groups_of(player_id).correlate(None)
    return or_(
        Player.id == player_id,
        Player.id.in_(owner),
        Player.id.in_(_IN_A_GROUP.where(Membership.group_id.in_(theirs))),
        ~theirs.exists() & is_no_pupil,
    )


def seen_by(viewer: Viewer) -> ColumnElement[bool]:
    """As `visible_to`, but the owner sees everyone."""
    return visible_to(viewer.player_id) if viewer.is_guest else true()


def join(session: Session, group: Group, player_ids: Iterable[int], today: date) -> None:
    """Whoever left it today has then never left."""
    ids = set(player_ids).difference(session.scalars(members_of(group)))
    theirs = select(Membership).filter_by(group_id=group.id).where(Membership.player_id.in_(ids))
    for stay in session.scalars(theirs.where(Membership.left_on >= today)).all():
        if stay.player_id in ids:
            deletions.remember_leaving(session, group, stay)
            stay.left_on = None
            ids.remove(stay.player_id)
    session.add_all(Membership(group_id=group.id, player_id=i, joined_on=today) for i in ids)
    session.flush()


def leave(session: Session, group: Group, player_ids: Collection[int], today: date) -> None:
    """Whoever joined it today has then never been in it."""
    theirs = Membership.group_id == group.id, Membership.player_id.in_(player_ids), _IS_CURRENT
    brief = session.scalars(select(Membership).where(*theirs, Membership.joined_on >= today)).all()
    deletions.remember_stays(session, group, brief)
    for stay in brief:
        session.delete(stay)
    session.flush()
    session.execute(update(Membership).where(*theirs).values(left_on=today))


def attendance(session: Session, *players: ColumnElement[bool]) -> dict[int, Attendance]:
    """Of the players who meet these conditions."""
    stays: dict[int, dict[int, list[Period]]] = defaultdict(lambda: defaultdict(list))
    for stay in session.scalars(select(Membership).join(Player).where(*players)):
        period = Period(stay.joined_on, stay.left_on or date.max)
        stays[stay.player_id][stay.group_id].append(period)
    found = {}
    pupils = select(Player.id, Player.added_on, HAS_LEFT).where(*players)
    for player_id, added_on, has_left in session.execute(pupils):
        ends = [period.end for periods in stays[player_id].values() for period in periods]
        here = Period(added_on or date.min, max(ends) if has_left else date.max)
        found[player_id] = Attendance(here, stays[player_id])
    return found
