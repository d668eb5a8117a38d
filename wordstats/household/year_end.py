"""Ending a group: archiving it, moving its pupils up, or removing it. Each can be undone."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.text import counted, listed, some_of
from wordstats.household.actor import OWNER, Actor
from wordstats.household.groups import add_to_group
from wordstats.household.household import Household
from wordstats.model import Player
from wordstats.model.assignment import Assignment
from wordstats.model.group import Group, Membership
from wordstats.model.match import Match
from wordstats.rules.names import clean_name
from wordstats.store import assignments, deletions
from wordstats.store import groups as stored
from wordstats.store.players import in_name_order, labels
from wordstats.store.undo.entries import ChangeKind, undoable

_NAMES_SHOWN = 4
_PUPILS_SHOWN = 40  # A whole class.


class Move(NamedTuple):
    group: str | int
    to: str | None = None  # The name of their next group. None if they are leaving.


class Ended(NamedTuple):
    """`kind` and `name` are those of the change that can be undone."""

    kind: ChangeKind
    name: str
    account: list[str]


class YearEnd:
    """For the owner."""

    def __init__(self, household: Household, actor: Actor = OWNER) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def archive(self, *groups: str | int) -> Ended:
        return self.move_up([Move(group) for group in groups])

    def move_up(self, moves: Sequence[Move], *, may_mix: bool = False) -> Ended:
        """Each group is archived with its results, and its pupils join the next, which is made if
        need be. They all move at once, so 4A can become 5A while 5A becomes 6A. A group that has
        pupils of its own takes in others only if they `may_mix`."""
        now = self._clock.now()
        with self._db.writing(is_long=True) as session:
            targets = _targets(session, moves)
            if not may_mix:
                _check_nobody_mixes(session, targets)
            pupils = {group: session.scalars(stored.members_of(group)).all() for group in targets}
            everyone = {pupil for ids in pupils.values() for pupil in ids}
            moving = {group: name for group, name in targets.items() if name}
            kind = ChangeKind.MOVE_UP if moving else ChangeKind.ARCHIVE_GROUP
            name = some_of([group.name for group in moving or targets], _NAMES_SHOWN)
            other = some_of(list(dict.fromkeys(moving.values())), _NAMES_SHOWN) if moving else ""
            if moving and (ending := [group.name for group in targets if group not in moving]):
                other += f", and archived {some_of(ending, _NAMES_SHOWN)}"
            planned = _planned(session, list(targets), now)
            with undoable(session, now, kind, name, counted(len(everyone), "pupil"), other=other):
                for group in targets:
                    _archive(session, group, now)
                for group, to in moving.items():
                    add_to_group(session, to, pupils[group], now.date())
            account = [_line(group, to, len(pupils[group])) for group, to in targets.items()]
            if planned:
                account.append(f"Cancelled {counted(planned, 'planned list')}.")
            leavers = {p for group in targets if group not in moving for p in pupils[group]}
            moved = {pupil for group in moving for pupil in pupils[group]}
            return Ended(kind, name, account + _still_in_groups(session, leavers - moved))

    def bring_back(self, group: str | int, new_name: str | None = None) -> str:
        """With the pupils that it had, but no work. Returns what to say."""
        today = self._clock.now().date()
        with self._db.writing() as session:
            found = stored.archived_group(session, group)
            name = clean_name(found.name if new_name is None else new_name)
            if stored.find_in_use(session, name):
                raise InputError(f"Another group is called {name}. Give this one a new name.")
            pupils = session.scalars(stored.members_of(found)).all()
            deletions.remember_ending(session, found.uuid, found.archived_on)
            found.rename(name, self._clock.now())
            found.archived_on = None
            _end_work(session, found, today)
            stored.join(session, found, pupils, today)
        return f"{name} is back, with {counted(len(pupils), 'pupil')} and no work set."

    def remove(self, group: str | int) -> None:
        """Its pupils stay, as do their results. Its work becomes nobody's, and not everyone's."""
        now = self._clock.now()
        with self._db.writing(is_long=True) as session:
            found = stored.group_meant(session, group)
            size = counted(len(session.scalars(stored.members_of(found)).all()), "pupil")
            with undoable(session, now, ChangeKind.REMOVE_GROUP, found.name, size):
                _end_tests_and_lobbies(session, found, now)
                for work in session.scalars(select(Assignment).filter_by(group=found)).all():
                    assignments.cancel(session, work)
                deletions.remember_group(session, found)
                session.delete(found)


def _targets(session: Session, moves: Sequence[Move]) -> dict[Group, str | None]:
    if not moves:
        raise InputError("Choose a group to move up or archive.")
    targets: dict[Group, str | None] = {}
    for name, to in moves:
        if (group := stored.group_in_use(session, name)) in targets:
            raise InputError(f"{group.name} is named twice. Name each group once.")
        targets[group] = None if to is None else clean_name(to)
    return targets


def _check_nobody_mixes(session: Session, targets: dict[Group, str | None]) -> None:
    """Moving 4A up before 5A has gone would put two years in one class."""
    for group, name in targets.items():
        if name and (other := stored.find_in_use(session, name)) and other not in targets:
            theirs = stored.members_of(other).where(
                Membership.player_id.not_in(stored.members_of(group).correlate(None))
            )
            if staying := len(session.scalars(theirs).all()):
                raise InputError(
                    f"{other.name} still has {counted(staying, 'pupil')}. Move them up or archive "
                    f"them too, or choose to mix {group.name} with them."
                )


def _planned(session: Session, groups: list[Group], now: datetime) -> int:
    theirs = Assignment.group_id.in_(group.id for group in groups)
    return len(
        session.scalars(
            select(Assignment.id).where(theirs, Assignment.starts_on > now.date())
        ).all()
    )


def _archive(session: Session, group: Group, now: datetime) -> None:
    """Even a pupil who joined today is kept, as one who was in it at the end."""
    today = now.date()
    _end_tests_and_lobbies(session, group, now)
    _end_work(session, group, today)
    stays = update(Membership).filter_by(group_id=group.id, left_on=None)
    session.execute(stays.values(left_on=today))
    group.archived_on = today
    session.flush()


def _end_work(session: Session, group: Group, today: date) -> None:
    assignments.cancel_planned(session, Assignment.group_id == group.id, today)
    assignments.stop(session, group.id, today)


def _end_tests_and_lobbies(session: Session, group: Group, now: datetime) -> None:
    for work in session.scalars(select(Assignment).filter_by(group=group)):
        if work.is_test_open:
            work.test_closed_at = now
    lobbies = update(Match).filter_by(group_id=group.id, started_at=None, called_off=False)
    session.execute(lobbies.values(called_off=True))


def _line(group: Group, to: str | None, size: int) -> str:
    pupils = counted(size, "pupil")
    if to is None:
        return f"Archived {group.name}, with {pupils}."
    return f"Moved {pupils} from {group.name} up to {to}, and archived the old {group.name}."


def _still_in_groups(session: Session, pupils: set[int]) -> list[str]:
    """An ability group that is forgotten keeps its pupils from leaving."""
    groups = stored.group_names(session, Player.id.in_(pupils), ~stored.HAS_LEFT)
    if not groups:
        return []
    names = listed(sorted({name for theirs in groups.values() for name in theirs}), "or")
    have = "has" if len(groups) == 1 else "have"
    staying = in_name_order(session, map(labels(session).__getitem__, groups))
    return [f"{some_of(staying, _PUPILS_SHOWN)} {have} not left, being still in {names}."]
