"""Adding many players at once, such as a class: all of them, or none."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.text import counted, some_of
from wordstats.household.actor import Actor
from wordstats.household.groups import add_to_group
from wordstats.household.household import Household
from wordstats.household.new_players import create_player
from wordstats.household.players import Profile
from wordstats.model import Player
from wordstats.model.group import Group
from wordstats.rules.enrolment import (
    MERGE_REPEATS,
    MOST_NAMED,
    SAY_WHO,
    Answers,
    EnrolmentPreview,
    PlayerHere,
    Pupil,
    plan_enrolment,
)
from wordstats.rules.names import name_key
from wordstats.rules.settings import CHILD, DEFAULT_SETTINGS
from wordstats.store import groups
from wordstats.store.players import how_to_merge, labels

if TYPE_CHECKING:
    from wordstats.lexicon.reading.account import Entry


class Enrolled(NamedTuple):
    added: list[Profile]
    roll: EnrolmentPreview

    @property
    def account(self) -> list[str]:
        names = [player.name for player in self.added]
        lines = ["Nobody was added."]
        if names:
            are_children = self.added[0].settings.vocabulary == CHILD
            how = ", with a child's words" if are_children else ""
            lines = [f"Added {counted(len(names), 'player')}{how}: {some_of(names, MOST_NAMED)}."]
        return [*lines, *self.roll.besides_the_new(is_done=True), *self.roll.notes]


def pupils_in(entries: Iterable["Entry"], group: str | None) -> list[Pupil]:
    """A `group` for the whole register takes the place of its own classes. A pupil's other
    groups follow their class, each after a semicolon."""
    parted = ((entry.text, *entry.detail.split(";")) for entry in entries)
    return [Pupil(name, group or own, tuple(others)) for name, own, *others in parted]


class Enrolment:
    """None of them becomes the current player: the first of a class is not its teacher."""

    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def preview(
        self,
        pupils: Sequence[Pupil],
        vocabulary: str | None = None,
        namesakes: Answers = None,
        merge_repeats: bool = False,
    ) -> EnrolmentPreview:
        now = self._clock.now()
        with self._db.reading() as session:
            return _preview(session, pupils, vocabulary, namesakes, merge_repeats, now)

    def add(
        self,
        pupils: Sequence[Pupil],
        vocabulary: str | None = None,
        namesakes: Answers = None,
        merge_repeats: bool = False,
    ) -> Enrolled:
        now = self._clock.now()
        with self._db.writing(is_long=True) as session:
            roll = _preview(session, pupils, vocabulary, namesakes, merge_repeats, now)
            if roll.problems:
                remedy = MERGE_REPEATS if roll.repeated and not merge_repeats else None
                raise InputError(" ".join(["Nobody was added.", *roll.problems]), remedy)
            if roll.question:
                raise InputError(f"Nobody was added. {roll.question}", SAY_WHO)
            added, joining = [], dict(roll.joining)
            for pupil in roll.new:
                player = create_player(session, pupil.name, now.date())
                player.adjust_settings(player.settings.changed(vocabulary=roll.vocabulary))
                added.append(Profile.of(player, is_new=True))
                joining[player.id] = pupil
            _put_in_groups(session, joining, roll.moving, now.date())
            _put_in_other_groups(session, roll, now.date())
            names = labels(session) if roll.look_alikes else {}
            roll.notes += [
                f"{roll.likeness(pupil)} {how_to_merge(names[player_id], names[other.id])}"
                for player_id, pupil in joining.items()
                if (other := roll.look_alikes.get(pupil))
            ]
            return Enrolled(added, roll)


def _put_in_groups(
    session: Session, joining: dict[int, Pupil], moving: set[int], today: date
) -> None:
    for group in groups.all_groups(session) if moving else ():
        groups.leave(session, group, moving, today)
    members = defaultdict(list)
    for player_id, pupil in joining.items():
        if pupil.group:
            members[pupil.group].append(player_id)
    for name, player_ids in members.items():
        add_to_group(session, name, player_ids, today)


def _put_in_other_groups(session: Session, roll: EnrolmentPreview, today: date) -> None:
    """Each is in their class by now, where no two have one name."""
    for group in groups.all_groups(session) if roll.regrouped else ():
        leavers = [one for one, names in roll.regrouped.items() if group.name not in names]
        groups.leave(session, group, leavers, today)
    here = _players_here(session) if roll.in_other_groups else []
    ids = {(name_key(p.name), name): p.id for p in here for name in p.groups if p.is_in(name)}
    members = defaultdict(list)
    for pupil in roll.in_other_groups:
        for name in pupil.other_groups:
            members[name].append(ids[name_key(pupil.name), pupil.group])
    for name, player_ids in members.items():
        add_to_group(session, name, player_ids, today)


def _preview(
    session: Session,
    pupils: Sequence[Pupil],
    vocabulary: str | None,
    namesakes: Answers,
    merge_repeats: bool,
    now: datetime,
) -> EnrolmentPreview:
    in_use = list(session.scalars(select(Group.name).filter_by(archived_on=None)))
    roll = plan_enrolment(pupils, _players_here(session), in_use, namesakes, merge_repeats)
    if vocabulary is not None:
        roll.vocabulary = DEFAULT_SETTINGS.changed(vocabulary=vocabulary).vocabulary
    roll.notes += _recently_deleted(session, roll.new, now)
    return roll


def _players_here(session: Session) -> list[PlayerHere]:
    their_groups = groups.group_names(session)
    players = select(Player.id, Player.name, groups.HAS_LEFT).order_by(Player.id)
    return [
        PlayerHere(player_id, name, their_groups.get(player_id, []), has_left)
        for player_id, name, has_left in session.execute(players)
    ]


def _recently_deleted(session: Session, new: list[Pupil], now: datetime) -> list[str]:
    from wordstats.store.undo.entries import ChangeKind, entries_in_date

    entries = entries_in_date(session, now)
    removed = [entry.name for entry in entries if entry.kind is ChangeKind.REMOVE_PLAYER]
    # A namesake's entry has their class after their name.
    keys = {name.casefold() for label in removed for name in (label, label.partition(" (")[0])}
    names = [pupil.name for pupil in new if pupil.name.casefold() in keys]
    if not names:
        return []
    return [
        f"In Recently deleted: {some_of(names, MOST_NAMED)}. A name that is added again starts "
        "with nothing. To bring back a pupil's work, undo their removal, and merge the two if "
        "they have been added again."
    ]
