"""For the owner: a pupil's tries at one word, and deleting one that was not really theirs."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from wordstats.common.errors import NotFoundError
from wordstats.common.text import is_printable
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.model import Player
from wordstats.model.assignment import Assignment
from wordstats.model.deletion import Kind
from wordstats.model.spelling import SpellingTry
from wordstats.rules.spelling.checking import comparable
from wordstats.statistics.work_results import ChosenWork
from wordstats.store import deletions
from wordstats.store.assignments import IS_MARKED, SetWork
from wordstats.store.database import storable_id
from wordstats.store.undo.entries import ChangeKind, undoable


class TryInfo(NamedTuple):
    uuid: str
    word: str
    typed: str
    is_right: bool
    is_test: bool
    day: date


class Tries:
    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def at(self, chosen: ChosenWork, player_id: int, word: str) -> list[TryInfo]:
        """Those behind one cell of the grid, the earliest first."""
        with self._db.reading() as session:
            theirs = select(SpellingTry).where(
                chosen.tries(SetWork(session, self._clock.now().date())),
                SpellingTry.player_id == storable_id(player_id),
                IS_MARKED,
            )
            return [
                TryInfo(t.uuid, t.word, t.typed, t.is_right, t.is_test, t.local_date)
                for t in session.scalars(theirs.order_by(SpellingTry.made_at, SpellingTry.id))
                if comparable(t.word, chosen.alphabet) == comparable(word, chosen.alphabet)
            ]

    def delete(self, uuid: str) -> None:
        """It can be undone, and no import brings it back."""
        with self._db.writing() as session:
            found = select(SpellingTry).filter_by(uuid=uuid)
            if not (tried := is_printable(uuid) and session.scalar(found)):
                raise NotFoundError("That try has already been deleted.")
            pupil, now = session.get_one(Player, tried.player_id), self._clock.now()
            work = session.get_one(Assignment, tried.assignment_id)
            whose = f"{pupil.name}, {work.title}"
            with undoable(session, now, ChangeKind.DELETE_TRY, tried.word, whose, player=pupil):
                deletions.remember(session.connection(), Kind.SPELLING_TRY, [uuid])
                session.delete(tried)
