"""Reading out groups, set work and tries: everyone's, or only what is one pupil's."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.assignment import Assignment
from wordstats.model.group import Group, Membership
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.store import deletions
from wordstats.store.assignments import SetWork
from wordstats.store.transfer.set_work_records import SpellingRecord, WorkRecord

Record = dict[str, Any]

_BATCH = 2000
_NO_TEST = dict.fromkeys(("test_read_by", "test_opened_at", "test_closed_at"))


class SchoolArchive:
    """A pupil may be given their own export. So it has no other group, no list or work that has
    not been theirs, and nothing of a test that is still open."""

    def __init__(
        self, session: Session, people: Mapping[int, Player], player_id: int | None, today: date
    ) -> None:
        self._session, self._people, self._player_id = session, people, player_id
        self._aliases, self._set_work = deletions.aliases(session), SetWork(session, today)
        self._set_ids = set(self._set_work.by_id)
        self._tries = self._whose(SpellingTry)
        groups = select(Group).order_by(Group.id)
        if player_id is not None:
            self._set_ids = {work.id for work in self._set_work.so_far_for(player_id)}
            groups = groups.where(
                Group.id.in_(select(Membership.group_id).filter_by(player_id=player_id))
            )
            being_tested = [w.id for w in self._set_work.by_id.values() if w.is_test_open]
            self._tries &= ~(SpellingTry.is_test & SpellingTry.assignment_id.in_(being_tested))
        self._groups = {group.id: group for group in session.scalars(groups)}
        tried = session.scalars(select(SpellingTry.assignment_id).where(self._tries).distinct())
        wanted = {*tried, *self._set_ids}
        works = (work for work in session.scalars(select(Assignment)) if work.id in wanted)
        # An import numbers the set work in this order, and the rest as their tries come.
        self.work = sorted(works, key=lambda w: (w.id, "") if w.is_set else (0, w.uuid))

    def list_names(self) -> list[ListName]:
        named = sorted(self._session.scalars(select(ListName)), key=lambda named: named.name)
        if self._player_id is None:
            return named
        theirs = self._set_work.lists_open_to(self._player_id)
        return [each for each in named if each.name in theirs]

    def groups(self) -> Iterator[Record]:
        for group in self._groups.values():
            yield {
                "uuid": group.uuid,
                "other_uuids": self._aliases[group.uuid],
                "name": group.name,
                "archived_on": group.archived_on,
                "renamed_at": group.renamed_at,
            }

    def memberships(self) -> Iterator[Record]:
        stays = select(Membership).where(self._whose(Membership))
        for stay in self._session.scalars(stays.order_by(*Membership.__table__.primary_key)):
            yield {
                "group": self._groups[stay.group_id].uuid,
                "player": self._people[stay.player_id].uuid,
                # The clock may have been put back between the two.
                "joined_on": min(stay.joined_on, stay.left_on or date.max),
                "left_on": stay.left_on,
            }

    def assignments(self) -> Iterator[Record]:
        for work in self.work:
            is_set = work.id in self._set_ids
            is_withheld = self._player_id is not None and work.is_test_open
            yield {name: getattr(work, name, None) for name in WorkRecord.model_fields} | {
                "other_uuids": self._aliases[work.uuid],
                "is_set": is_set,
                "group": self._groups[work.group_id].uuid if is_set and work.group_id else None,
                **(_NO_TEST if is_withheld else {}),
            }

    def tries(self) -> Iterator[list[Record]]:
        """A batch at a time."""
        players = {player.id: player.uuid for player in self._people.values()}
        works = {work.id: work.uuid for work in self.work}
        names, table = list(SpellingRecord.model_fields), SpellingTry.__table__
        columns = (table.c[name if name in table.c else f"{name}_id"] for name in names)
        query = select(*columns).where(self._tries).order_by(SpellingTry.id)
        rows = self._session.connection().execute(query.execution_options(yield_per=_BATCH))
        for batch in rows.partitions():
            records = [dict(zip(names, row, strict=True)) for row in batch]
            for record in records:
                record["player"] = players[record["player"]]
                record["assignment"] = works.get(record["assignment"])
            yield records

    def _whose(self, model: type[SpellingTry | Membership]) -> ColumnElement[bool]:
        return true() if self._player_id is None else model.player_id == self._player_id
