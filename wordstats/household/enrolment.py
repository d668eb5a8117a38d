"""Adding many players at once, such as a class: all of them, or none."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy.orm import Session

from wordstats.common.bounded import read_bounded
from wordstats.common.errors import InputError
from wordstats.common.text import counted, listed, shown
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Profile, create_player
from wordstats.rules.names import clean_name, name_key
from wordstats.rules.register import Register, read_register
from wordstats.rules.settings import CHILD
from wordstats.store.players import all_players

MAX_NAMES = 200
_NO_NAMES = "There are no names there. Give one on each line."
_TOO_COSTLY = "That takes too much time or memory to read. Paste only the names, one on each line."


def register_in(text: str) -> Register:
    """`read_register`, within bounds of time and memory."""
    return read_bounded(partial(read_register, text), len(text), _TOO_COSTLY)


class EnrolmentPreview(NamedTuple):
    """What adding some names would do."""

    new: list[str]
    already_here: list[str]
    problems: list[str]  # While there is any, nobody is added.


class Enrolled(NamedTuple):
    added: list[Profile]
    already_here: list[str]

    @property
    def account(self) -> list[str]:
        names = [player.name for player in self.added]
        lines = ["Nobody was added."]
        if names:
            are_children = self.added[0].settings.vocabulary == CHILD
            how = ", with a child's words" if are_children else ""
            lines = [f"Added {counted(len(names), 'player')}{how}: {listed(names)}."]
        if self.already_here:
            lines.append(f"Already here, and left as they were: {listed(self.already_here)}.")
        return lines


class Enrolment:
    """None of them becomes the current player: the first of a class is not its teacher."""

    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def preview(self, names: Sequence[str]) -> EnrolmentPreview:
        with self._db.reading() as session:
            return _preview(session, names)

    def add(self, names: Sequence[str], vocabulary: str | None = None) -> Enrolled:
        with self._db.writing() as session:
            roll = _preview(session, names)
            if roll.problems:
                raise InputError(" ".join(["Nobody was added.", *roll.problems]))
            added = []
            for name in roll.new:
                player = create_player(session, name, self._clock.now().date())
                player.adjust_settings(player.settings.changed(vocabulary=vocabulary))
                added.append(Profile.of(player, is_new=True))
            return Enrolled(added, roll.already_here)


def _preview(session: Session, typed: Sequence[str]) -> EnrolmentPreview:
    if not typed:
        return EnrolmentPreview([], [], [_NO_NAMES])
    if len(typed) > MAX_NAMES:
        return EnrolmentPreview(
            [], [], [f"That is {len(typed):,} names. Add up to {MAX_NAMES} at a time."]
        )
    names: dict[str, str] = {}
    times, problems = Counter[str](), []
    for text in typed:
        try:
            names.setdefault(name_key(text), clean_name(text))
            times[name_key(text)] += 1
        except InputError as error:
            problems.append(f"'{shown(text, 20)}' will not do. {error}")
    problems += [
        f"{names[key]} is there {'twice' if count == 2 else f'{count} times'}. "
        "Add an initial to tell them apart, or leave only one."
        for key, count in times.items()
        if count > 1
    ]
    here = {player.name_key: player.name for player in all_players(session)}
    new = [name for key, name in names.items() if key not in here]
    return EnrolmentPreview(new, [here[key] for key in names if key in here], problems)
