"""Reports for parents. A pupil may have their own; only the owner may have another's."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import ColumnElement, select

from wordstats.common.batches import Progress
from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import Actor
from wordstats.household.history import scope_for
from wordstats.household.household import Household
from wordstats.model import Player
from wordstats.model.spelling import SpellingTry
from wordstats.statistics.list_progress import ProgressReader
from wordstats.statistics.pupil_report import PupilReport, pupil_report
from wordstats.store.players import in_name_order, labels
from wordstats.store.pupils import pupils_among

_NOBODY = "There is no pupil to report on yet."
_QUICK = 20  # So few pupils take under a second.


class Reports:
    def __init__(self, household: Household, actor: Actor) -> None:
        self._household, self._actor, self._db = household, actor, household.db

    def on(self, name: str | None = None) -> PupilReport:
        """By default on the actor, or failing that the current player."""
        scope = scope_for(self._household, name, actor=self._actor)
        if scope.player_id is None:
            raise InputError(_NOBODY, Remedy(Step.ADD_PLAYER, name="NAME"))
        lists = ProgressReader(self._db, scope, [scope.player_id]).lists_of(scope.player_id)
        return pupil_report(self._db, scope, lists)

    def on_the_class(
        self, group: str | int | None = None, progress: Progress | None = None
    ) -> Iterator[PupilReport]:
        """On a group, or on everyone who has not left. Each is written when it is asked for."""
        everyone = scope_for(self._household, actor=self._actor, everyone=True, group=group)
        pupils = self._pupils(*everyone.class_in(Player.id))
        if not pupils and everyone.group:
            raise InputError(f"{everyone.group.name} has no pupil to report on.")
        if not pupils:
            raise InputError(f"{_NOBODY} Add the class's names first.")
        reader = ProgressReader(self._db, everyone, pupils)
        for done, (player_id, name) in enumerate(pupils.items(), 1):
            scope = replace(everyone, player_id=player_id, name=name, group=None)
            yield pupil_report(self._db, scope, reader.lists_of(player_id))
            if progress and len(pupils) > _QUICK:
                progress(done / len(pupils))

    def _pupils(self, *which: ColumnElement[bool]) -> dict[int, str]:
        """In order. A teacher has a report only if they have practised spellings."""
        has_tries = select(SpellingTry.id).where(SpellingTry.player_id == Player.id).exists()
        with self._db.reading() as session:
            practised = session.scalars(select(Player.id).where(has_tries, *which)).all()
            ids = sorted({*practised, *(pupil.id for pupil in pupils_among(session, *which))})
            names = labels(session)
            return {each: names[each] for each in in_name_order(session, ids, names.__getitem__)}
