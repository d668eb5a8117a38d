"""Adding many players at once, such as a class: all of them, or none."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import counted, listed, shown, some_of
from wordstats.household.actor import Actor
from wordstats.household.groups import add_to_group
from wordstats.household.household import Household
from wordstats.household.players import Profile, create_player
from wordstats.model import Player
from wordstats.model.group import Group
from wordstats.rules.names import clean_name, name_key
from wordstats.rules.settings import CHILD
from wordstats.store import groups

if TYPE_CHECKING:
    from wordstats.lexicon.reading.account import Entry

MAX_NAMES = 2_000
_MOST_NAMED, _MOST_PROBLEMS = 40, 5
_NO_NAMES = "There are no names there. Give one on each line."


class Namesakes(StrEnum):
    """Who a pupil is, whose name is here already in another class."""

    DIFFERENT = "different"  # Another child.
    MOVED = "moved"  # The same child, who leaves their other groups.
    SAME = "same"  # The same child, who stays in those too.


SAY_WHO = Remedy(Step.CHOOSE_ONE, tuple(f"namesakes {answer}" for answer in Namesakes))


class Pupil(NamedTuple):
    name: str
    group: str = ""


class _Here(NamedTuple):
    """A player who is here already."""

    id: int
    name: str
    groups: list[str]
    has_left: bool

    @property
    def description(self) -> str:
        return f"{self.name} ({', '.join(self.groups)})" if self.groups else self.name

    def is_in(self, group: str) -> bool:
        return not self.has_left and group in self.groups


@dataclass
class EnrolmentPreview:
    """What adding some names would do."""

    new: list[Pupil] = field(default_factory=list)
    already_here: list[str] = field(default_factory=list)
    joining: dict[int, Pupil] = field(default_factory=dict)  # Here already, by id.
    moving: set[int] = field(default_factory=set)  # Those of them who leave their other groups.
    elsewhere: list[str] = field(default_factory=list)  # Whom `Namesakes` is asked about.
    new_groups: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # While there is any, nobody is added.

    @property
    def question(self) -> str | None:
        if not self.elsewhere:
            return None
        names = some_of(self.elsewhere, _MOST_NAMED)
        return f"Here already, but not in this class: {names}. Are these the same children?"

    @property
    def summary(self) -> list[str]:
        new = f"{counted(len(self.new), 'new name')}." if self.new else "No new names."
        return [new, *self.besides_the_new(is_done=False)]

    def besides_the_new(self, *, is_done: bool) -> list[str]:
        joining = [f"{name} ({group})" for name, group in self.joining.values()]
        joins = "put in" if is_done else "to be put in"
        lists = {
            "New groups": self.new_groups,
            f"Already here, and {joins} their class": joining,
            "Already here, and left as they were" if is_done else "Already here": self.already_here,
        }
        return [f"{what}: {some_of(names, _MOST_NAMED)}." for what, names in lists.items() if names]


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
            lines = [f"Added {counted(len(names), 'player')}{how}: {some_of(names, _MOST_NAMED)}."]
        return [*lines, *self.roll.besides_the_new(is_done=True), *self.roll.notes]


def pupils_in(entries: Iterable["Entry"], group: str | None) -> list[Pupil]:
    """A `group` for the whole register takes the place of its own classes."""
    return [Pupil(entry.text, group or entry.detail) for entry in entries]


class Enrolment:
    """None of them becomes the current player: the first of a class is not its teacher."""

    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def preview(
        self, pupils: Sequence[Pupil], namesakes: Namesakes | None = None
    ) -> EnrolmentPreview:
        with self._db.reading() as session:
            return _preview(session, pupils, namesakes, self._clock.now())

    def add(
        self,
        pupils: Sequence[Pupil],
        vocabulary: str | None = None,
        namesakes: Namesakes | None = None,
    ) -> Enrolled:
        now = self._clock.now()
        with self._db.writing(is_long=True) as session:
            roll = _preview(session, pupils, namesakes, now)
            if roll.problems:
                raise InputError(" ".join(["Nobody was added.", *roll.problems]))
            if roll.question and not namesakes:
                raise InputError(f"Nobody was added. {roll.question}", SAY_WHO)
            added, joining = [], dict(roll.joining)
            for pupil in roll.new:
                player = create_player(session, pupil.name, now.date())
                player.adjust_settings(player.settings.changed(vocabulary=vocabulary))
                added.append(Profile.of(player, is_new=True))
                joining[player.id] = pupil
            _put_in_groups(session, joining, roll.moving, now.date())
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


def _preview(
    session: Session, typed: Sequence[Pupil], namesakes: Namesakes | None, now: datetime
) -> EnrolmentPreview:
    if not typed:
        return EnrolmentPreview(problems=[_NO_NAMES])
    if len(typed) > MAX_NAMES:
        too_many = f"That is {len(typed):,} names. Add up to {MAX_NAMES:,} at a time."
        return EnrolmentPreview(problems=[too_many])
    roll, here = EnrolmentPreview(), _players_by_name(session)
    in_use = list(session.scalars(select(Group.name).filter_by(archived_on=None)))
    pupils = _cleaned(typed, in_use, roll.problems)
    of_a_name = defaultdict(list)
    for pupil in pupils:
        of_a_name[name_key(pupil.name)].append(pupil)
    for key, some in of_a_name.items():
        if _are_told_apart(some, roll):
            _match(some, here[key], namesakes, roll)
    wanted = dict.fromkeys(pupil.group for pupil in (*roll.new, *roll.joining.values()))
    roll.new_groups = [name for name in wanted if name and name not in in_use]
    roll.notes += _recently_deleted(session, roll.new, now)
    if (rest := len(roll.problems) - _MOST_PROBLEMS) > 0:
        roll.problems[_MOST_PROBLEMS:] = [f"There is more to put right, in {counted(rest, 'row')}."]
    return roll


def _players_by_name(session: Session) -> dict[str, list[_Here]]:
    found, their_groups = defaultdict(list), groups.group_names(session)
    for player_id, name, has_left in session.execute(
        select(Player.id, Player.name, groups.HAS_LEFT).order_by(Player.id)
    ):
        names = their_groups.get(player_id, [])
        found[name_key(name)].append(_Here(player_id, name, names, has_left))
    return found


def _cleaned(typed: Sequence[Pupil], in_use: list[str], problems: list[str]) -> list[Pupil]:
    """Each class is written in one way: as its group is, or else as it first appears."""
    classes, pupils = {name_key(name): name for name in in_use}, []
    for name, group in typed:
        text = name
        try:
            name, text = clean_name(name), group
            group = group.strip() and classes.setdefault(name_key(group), clean_name(group))
            pupils.append(Pupil(name, group))
        except InputError as error:
            if (problem := f"'{shown(text, 20)}' will not do. {error}") not in problems:
                problems.append(problem)
    return pupils


def _are_told_apart(pupils: list[Pupil], roll: EnrolmentPreview) -> bool:
    """These have one name, which they may if each has a class of their own."""
    classes = {pupil.group for pupil in pupils}
    if len(pupils) == 1 or (len(classes) == len(pupils) and "" not in classes):
        return True
    roll.problems.append(
        f"{pupils[0].name} is there {'twice' if len(pupils) == 2 else f'{len(pupils)} times'}. "
        "Add an initial to tell them apart, or leave only one."
    )
    return False


def _match(
    pupils: list[Pupil], here: list[_Here], namesakes: Namesakes | None, roll: EnrolmentPreview
) -> None:
    """Decide who is who, of the pupils and the players who have one name."""
    name, strangers = pupils[0].name, []
    for pupil in pupils:
        known = [p for p in here if (p.is_in(pupil.group) if pupil.group else not p.has_left)]
        if known:
            roll.already_here.append(known[0].name if pupil.group else known[0].description)
        else:
            strangers.append(pupil)
    others = [p for p in here if not any(p.is_in(pupil.group) for pupil in pupils)]
    if not strangers:
        return
    unplaced = [player for player in others if not player.groups]
    if len(unplaced) == len(strangers) == 1:
        roll.joining[unplaced[0].id] = strangers[0]
        return
    roll.elsewhere += [player.description for player in others]
    if not others or namesakes is Namesakes.DIFFERENT:
        roll.new += strangers
        if len(pupils) > 1:
            classes = listed([pupil.group for pupil in pupils])
            roll.notes.append(f"{name} is in {classes}: a different child in each.")
    elif namesakes and len(others) + len(strangers) > 2:
        roll.problems.append(
            f"More than one pupil is called {name}, so it is not clear who is who. "
            "Put the one who is here in their new class first, or leave the name out."
        )
    elif namesakes and not strangers[0].group:
        roll.already_here.append(others[0].description)
    elif namesakes:
        roll.joining[others[0].id] = strangers[0]
        if namesakes is Namesakes.MOVED:
            roll.moving.add(others[0].id)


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
        f"In Recently deleted: {some_of(names, _MOST_NAMED)}. A name that is added again starts "
        "with nothing. To bring back a pupil's work, undo their removal."
    ]
