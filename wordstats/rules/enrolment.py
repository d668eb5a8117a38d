"""Who on a register is new, who is here already, and whose class changes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import counted, listed, shown, some_of
from wordstats.rules.close_names import close_names
from wordstats.rules.names import clean_name, name_key
from wordstats.rules.settings import CHILD

REGISTER_VOCABULARY = CHILD
MAX_NAMES = 2_000
MOST_NAMED = 40
_MOST_PROBLEMS = 5
_MOST_COMPARED = 20_000  # Pairs of names in a class. A preview has to keep up with typing.
_NO_NAMES = "There are no names there. Give one on each line."


class Namesakes(StrEnum):
    """Who a pupil is, whose name is here already in another class."""

    DIFFERENT = "different"  # Another child.
    MOVED = "moved"  # The same child, who leaves their other groups.
    SAME = "same"  # The same child, who stays in those too.


Answers = Namesakes | Mapping[str, Namesakes] | None  # For all who are asked about, or by name.

SAY_WHO = Remedy(Step.CHOOSE_ONE, tuple(f"namesakes {answer}" for answer in Namesakes))
MERGE_REPEATS = Remedy(Step.ADD, ("merge_repeats",))


class Pupil(NamedTuple):
    name: str
    group: str = ""
    other_groups: tuple[str, ...] = ()  # Such as an ability group. These tell no namesakes apart.

    @property
    def description(self) -> str:
        groups = ", ".join([self.group, *self.other_groups])
        return f"{self.name} ({groups})" if groups else self.name


class PlayerHere(NamedTuple):
    id: int
    name: str
    groups: list[str]
    has_left: bool

    @property
    def description(self) -> str:
        return f"{self.name} ({', '.join(self.groups)})" if self.groups else self.name

    def is_in(self, group: str) -> bool:
        return not self.has_left and group in self.groups


class NamesakeQuestion(NamedTuple):
    name: str
    text: str


@dataclass
class EnrolmentPreview:
    """What adding some names would do."""

    vocabulary: str = REGISTER_VOCABULARY
    new: list[Pupil] = field(default_factory=list)
    already_here: list[str] = field(default_factory=list)
    joining: dict[int, Pupil] = field(default_factory=dict)  # Here already, by id.
    moving: set[int] = field(default_factory=set)  # Those of them who leave their other groups.
    in_other_groups: list[Pupil] = field(default_factory=list)  # New or not.
    regrouped: dict[int, list[str]] = field(default_factory=dict)  # Their groups from now on.
    elsewhere: dict[str, list[str]] = field(default_factory=dict)  # By each name to ask about.
    unanswered: list[str] = field(default_factory=list)  # Of those names.
    repeated: list[str] = field(default_factory=list)  # More than once in one class.
    look_alikes: dict[Pupil, PlayerHere] = field(default_factory=dict)  # New, but perhaps not.
    new_groups: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # While there is any, nobody is added.

    @property
    def question(self) -> str | None:
        """About all who still need an answer."""
        if not self.unanswered:
            return None
        names = some_of(
            [one for name in self.unanswered for one in self.elsewhere[name]], MOST_NAMED
        )
        return f"Here already, but not in this class: {names}. Are these the same children?"

    @property
    def questions(self) -> list[NamesakeQuestion]:
        """One for each name, answered or not."""
        return [
            NamesakeQuestion(name, f"Is this {name} the same child as {listed(others, 'or')}?")
            for name, others in self.elsewhere.items()
        ]

    @property
    def summary(self) -> list[str]:
        whose = "a child's" if self.vocabulary == CHILD else "an adult's"
        new = f"{counted(len(self.new), 'new name')}, with {whose} words."
        return [new if self.new else "No new names.", *self.besides_the_new(is_done=False)]

    @property
    def warnings(self) -> list[str]:
        """The `notes`, and what can still be put right before anyone is added."""
        way_out = "If so, correct the name first, or merge the two afterwards."
        return [*self.notes, *(f"{self.likeness(pupil)} {way_out}" for pupil in self.look_alikes)]

    def likeness(self, pupil: Pupil) -> str:
        other = self.look_alikes[pupil].description
        return f"{pupil.name} may be {other}, who is here already but is not among these names."

    def besides_the_new(self, *, is_done: bool) -> list[str]:
        joining = [pupil.description for pupil in self.joining.values()]
        joins = "put in" if is_done else "to be put in"
        is_left_alone = is_done and not self.regrouped
        lists = {
            "New groups": self.new_groups,
            f"Already here, and {joins} their class": joining,
            f"Already here{', and left as they were' * is_left_alone}": self.already_here,
        }
        return [f"{what}: {some_of(names, MOST_NAMED)}." for what, names in lists.items() if names]


def plan_enrolment(
    typed: Sequence[Pupil],
    players: Sequence[PlayerHere],
    groups_in_use: list[str],
    namesakes: Answers,
    merge_repeats: bool,
) -> EnrolmentPreview:
    if not typed:
        return EnrolmentPreview(problems=[_NO_NAMES])
    if len(typed) > MAX_NAMES:
        too_many = f"That is {len(typed):,} names. Add up to {MAX_NAMES:,} at a time."
        return EnrolmentPreview(problems=[too_many])
    roll, here, listed_as = EnrolmentPreview(), defaultdict(list), defaultdict(list)
    for player in players:
        here[name_key(player.name)].append(player)
    register = _cleaned(typed, groups_in_use, roll.problems)
    present = [player for player in players if not player.has_left]
    doubtful = _perhaps_namesakes(register, present)
    shared = "" if doubtful else _shared_class(register, present)
    for pupil in register:
        listed_as[name_key(pupil.name)].append(pupil._replace(group=pupil.group or shared))
    for key, rows in listed_as.items():
        if len(once := _once_in_each_class(rows)) < len(rows):
            roll.repeated.append(rows[0].name)
        pupils = once if merge_repeats else rows
        if _are_told_apart(pupils, roll):
            answer = namesakes.get(rows[0].name) if isinstance(namesakes, Mapping) else namesakes
            _match(pupils, here[key], answer, roll, is_doubtful=key in doubtful)
            roll.in_other_groups += [pupil for pupil in pupils if pupil.other_groups]
    _regroup(roll, here)
    if merge_repeats and roll.repeated:
        names = some_of(roll.repeated, MOST_NAMED)
        roll.notes.append(f"There more than once, and taken as one child each: {names}.")
    if roll.new and shared:
        roll.notes.append(f"The others are all in {shared}, so the new names go in {shared} too.")
    elif groups_in_use and (classless := [pupil.name for pupil in roll.new if not pupil.group]):
        roll.notes.append(f"No class was given, so in no group: {some_of(classless, MOST_NAMED)}.")
    absent = [p for p in players if not p.has_left and name_key(p.name) not in listed_as]
    roll.look_alikes = _look_alikes(roll.new, absent)
    wanted = dict.fromkeys(pupil.group for pupil in (*roll.new, *roll.joining.values()))
    wanted |= {name: None for pupil in roll.in_other_groups for name in pupil.other_groups}
    roll.new_groups = [name for name in wanted if name and name not in groups_in_use]
    if (rest := len(roll.problems) - _MOST_PROBLEMS) > 0:
        roll.problems[_MOST_PROBLEMS:] = [f"There is more to put right, in {counted(rest, 'row')}."]
    return roll


def _cleaned(typed: Sequence[Pupil], in_use: list[str], problems: list[str]) -> list[Pupil]:
    """Each class is written in one way: as its group is, or else as it first appears."""
    classes, pupils = {name_key(name): name for name in in_use}, []
    for pupil in typed:
        try:
            name, groups = clean_name(text := pupil.name), []
            for text in filter(str.strip, (pupil.group, *pupil.other_groups)):
                groups.append(classes.setdefault(name_key(text), clean_name(text)))
            group, *others = groups or [""]
            pupils.append(Pupil(name, group, tuple(others)))
        except InputError as error:
            if (problem := f"'{shown(text, 20)}' will not do. {error}") not in problems:
                problems.append(problem)
    return pupils


def _regroup(roll: EnrolmentPreview, here: Mapping[str, list[PlayerHere]]) -> None:
    """Of the other groups that a register names, a pupil stays only in those that it gives them."""
    named, changed = {name for pupil in roll.in_other_groups for name in pupil.other_groups}, []
    for pupil in roll.in_other_groups:
        for player in (each for each in here[name_key(pupil.name)] if each.is_in(pupil.group)):
            kept = [name for name in player.groups if name == pupil.group or name not in named]
            groups = list(dict.fromkeys([*kept, *pupil.other_groups]))
            if set(groups) != set(player.groups):
                roll.regrouped[player.id] = groups
                changed.append(player._replace(groups=groups).description)
    if changed:
        roll.notes.append(f"Their groups change to these: {some_of(changed, MOST_NAMED)}.")


def _perhaps_namesakes(register: list[Pupil], players: list[PlayerHere]) -> set[str]:
    """A first name proves nothing, if the register is mostly new and lacks their classmates."""
    names = {name_key(pupil.name) for pupil in register}
    matched = [player for player in players if name_key(player.name) in names]
    known = {name_key(player.name) for player in matched}
    if len(names - known) < max(2, len(known)):
        return set()
    absent = Counter(tuple(p.groups[:1]) for p in players if name_key(p.name) not in names)
    return {
        name_key(player.name)
        for player in matched
        if " " not in player.name and absent[tuple(player.groups[:1])] > 1
    }


def _shared_class(register: list[Pupil], players: list[PlayerHere]) -> str:
    """For a register with no classes: the only group that has all of them who are here."""
    names, groups_of = {name_key(pupil.name) for pupil in register}, defaultdict[str, set[str]](set)
    for player in players:
        if (key := name_key(player.name)) in names:
            groups_of[key].update(player.groups)
    shared = set.intersection(*groups_of.values()) if groups_of else set()
    if len(shared) != 1 or any(pupil.group for pupil in register):
        return ""
    [group] = shared
    size = sum(player.is_in(group) for player in players)
    # A few namesakes must not bring the whole of another class into theirs.
    return group if 3 * len(groups_of) >= 2 * min(size, len(names)) else ""


def _once_in_each_class(pupils: list[Pupil]) -> list[Pupil]:
    """These have one name. Each keeps the other groups of all their rows."""
    kept: dict[str, Pupil] = {}
    for pupil in pupils:
        first = kept.get(pupil.group, pupil)
        others = dict.fromkeys(first.other_groups + pupil.other_groups)
        kept[pupil.group] = first._replace(other_groups=tuple(others))
    return list(kept.values())


def _look_alikes(new: list[Pupil], absent: list[PlayerHere]) -> dict[Pupil, PlayerHere]:
    """A name that has been corrected here is still on the register as it was."""
    found = {}
    for group in dict.fromkeys(pupil.group for pupil in new):
        pupils = [pupil for pupil in new if pupil.group == group]
        others = {p.name: p for p in absent if not group or p.is_in(group)}
        for pupil in pupils if len(pupils) * len(others) <= _MOST_COMPARED else ():
            if close := close_names(pupil.name, others):
                found[pupil] = others[close[0]]
    return found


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
    pupils: list[Pupil],
    here: list[PlayerHere],
    namesakes: Namesakes | None,
    roll: EnrolmentPreview,
    *,
    is_doubtful: bool,
) -> None:
    """Decide who is who, of the pupils and the players who have one name."""
    name, strangers = pupils[0].name, []
    for pupil in pupils:
        known = [p for p in here if (p.is_in(pupil.group) if pupil.group else not p.has_left)]
        if known and is_doubtful and pupil.group:
            roll.problems.append(
                f"{pupil.group} has a pupil called {name} already, but many names are new. "
                f"If this is another class, give it a name of its own. If not, leave {name} out."
            )
        elif known and not (is_doubtful and known[0].groups):
            roll.already_here.append(known[0].name if pupil.group else known[0].description)
        else:
            strangers.append(pupil)
    others = [p for p in here if not any(p.is_in(pupil.group) for pupil in pupils)]
    if not strangers:
        return
    unplaced = [player for player in others if not player.groups]
    if len(unplaced) == len(strangers) == 1 and not is_doubtful:
        roll.joining[unplaced[0].id] = strangers[0]
        return
    if others:
        roll.elsewhere[name] = [player.description for player in others]
    if not others or namesakes is Namesakes.DIFFERENT:
        roll.new += strangers
        if len(pupils) > 1:
            classes = listed([pupil.group for pupil in pupils])
            roll.notes.append(f"{name} is in {classes}: a different child in each.")
    elif not namesakes:
        roll.unanswered.append(name)
    elif len(others) + len(strangers) > 2:
        roll.problems.append(
            f"More than one pupil is called {name}, so it is not clear who is who. "
            "Put the one who is here in their new class first, or leave the name out."
        )
    elif not strangers[0].group:
        roll.already_here.append(others[0].description)
    else:
        roll.joining[others[0].id] = strangers[0]
        if namesakes is Namesakes.MOVED:
            roll.moving.add(others[0].id)
