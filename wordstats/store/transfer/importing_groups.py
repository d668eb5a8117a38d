"""Merging an export's groups, and who was in them when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.base import is_later
from wordstats.model.deletion import Kind
from wordstats.model.group import Group, Membership
from wordstats.rules.names import name_key
from wordstats.rules.set_work import Period
from wordstats.store import deletions
from wordstats.store.groups import keep_names_apart
from wordstats.store.overlaps import period_of, set_stays, settle_stays
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.records import PlayerRecord
from wordstats.store.transfer.report import ImportReport
from wordstats.store.transfer.set_work_records import GroupRecord, MembershipRecord

_STILL_HERE = "Removed on the other computer, but still here, with their work"


class FileGroups:
    """Making it brings in the groups, which help to tell who the players are."""

    def __init__(
        self, session: Session, file: CheckedExport, deleted: Deleted, report: ImportReport
    ) -> None:
        self._session, self._file, self._deleted, self._report = session, file, deleted, report
        self._records = list(file.records(GroupRecord))
        self._aliases = deletions.aliases(session)
        self._stays_here: dict[int, list[Membership]] = defaultdict(list)
        for stay in session.scalars(select(Membership)):
            self._stays_here[stay.player_id].append(stay)
        self._stays_there: dict[str, list[MembershipRecord]] = defaultdict(list)
        groups = {record.uuid for record in self._records}
        players = {record.uuid for record in file.records(PlayerRecord)}
        for record in file.records(MembershipRecord):
            if record.group not in groups or record.player not in players:
                raise file.damaged("a membership is of a group or a player that is not in it")
            self._stays_there[record.player].append(record)
        self._others = set[int]()
        self._changed = set[Group]()  # New here, renamed, archived or brought back.
        # What each of the file's groups is here. None if it was removed.
        self.here = self._paired_or_added()

    def has_pupil(self, uuid: str) -> bool:
        return any(self.here[stay.group] for stay in self._stays_there[uuid])

    def was_removed_there(self, group: Group) -> bool:
        return self._deleted.was_there(Kind.GROUP, *self._uuids_of(group))

    def may_be_one_pupil(self, uuid: str, player: Player, *, shares_a_name: bool) -> bool:
        """Whether the groups of the file's player fit those of one here who has their name."""
        theirs = {g.id for stay in self._stays_there[uuid] if (g := self.here[stay.group])}
        ours = {stay.group_id for stay in self._stays_here[player.id]}
        if not (theirs and ours):
            return not shares_a_name
        return theirs <= ours or ours <= theirs if shares_a_name else bool(theirs & ours)

    def may_decide_for(self, group: Group | None) -> bool:
        """What one pupil did at home must not change things for others here. None is everyone."""
        if not self._file.is_one_players:
            return True
        stays = (stay for other in self._others for stay in self._stays_here[other])
        return not (any(stay.group_id == group.id for stay in stays) if group else self._others)

    def import_memberships(self, players: Mapping[str, Player]) -> None:
        everyone = set(self._session.scalars(select(Player.id)))
        self._others = everyone - {player.id for player in players.values()}
        for record in self._records:
            if group := self.here[record.uuid]:
                self._follow_name(group, record)
                self._follow_archiving(group, record)
        # Only now is it known which names are in use.
        for old, new in keep_names_apart(self._session, {group.uuid for group in self._changed}):
            self._report.note("Renamed, since another group here has the name", f"{old} to {new}")
        theirs: dict[Player, list[MembershipRecord]] = defaultdict(list)
        for uuid, player in players.items():
            theirs[player] += self._stays_there[uuid]
        for group in dict.fromkeys(filter(None, self.here.values())):
            for player, records in theirs.items():
                stays = [record for record in records if self.here[record.group] is group]
                self._merge_stays(group, player, stays)
        if self._report.updated["groups"]:
            settle_stays(self._session)
        self._session.flush()

    def _paired_or_added(self) -> dict[str, Group | None]:
        here = list(self._session.scalars(select(Group).order_by(Group.id)))
        known = {uuid: group for group in here for uuid in self._uuids_of(group)}
        found = {
            record.uuid: next((known[u] for u in _uuids_in(record) if u in known), None)
            for record in self._records
        }
        # A group that was removed, on either computer, is never one that has taken its name.
        by_name = {}
        for unpaired in (group for group in here if group not in found.values()):
            if self.was_removed_there(unpaired):
                self._report.note(_STILL_HERE, unpaired.name)
            else:
                by_name[name_key(unpaired.name), unpaired.archived_on] = unpaired
        for record in self._records:
            group, unknown = found[record.uuid], [u for u in _uuids_in(record) if u not in known]
            if self._deleted.skips(Kind.GROUP, *unknown):
                found[record.uuid] = None
                continue
            if group is None and not self._deleted.was_here(Kind.GROUP, *unknown):
                group = by_name.pop((name_key(record.name), record.archived_on), None)
                if group:
                    self._report.note("Taken to be the same group, by name alone", group.name)
            found[record.uuid] = group = group or self._add(record)
            deletions.remember_aliases(self._session, group.uuid, _uuids_in(record))
        self._aliases = deletions.aliases(self._session)
        return found

    def _uuids_of(self, group: Group) -> list[str]:
        return [group.uuid, *self._aliases[group.uuid]]

    def _add(self, record: GroupRecord) -> Group:
        group = Group(**record.model_dump(exclude={"other_uuids"}))
        self._session.add(group)
        self._session.flush()
        self._changed.add(group)
        self._report.added["groups"] += 1
        return group

    def _follow_name(self, group: Group, record: GroupRecord) -> None:
        if is_later(record.renamed_at, group.renamed_at) and self.may_decide_for(group):
            if record.name != group.name:
                self._note_change(group)
                case = f"{group.name} to {record.name}"
                self._report.note("Renamed on the other computer, and here too", case)
            group.name, group.renamed_at = record.name, record.renamed_at
        elif name_key(record.name) != name_key(group.name):
            case = f"{group.name} ({record.name} in the file)"
            self._report.note("Groups that have another name here", case)

    def _follow_archiving(self, group: Group, record: GroupRecord) -> None:
        if not self.may_decide_for(group):
            return
        day = self._deleted.ending(self._uuids_of(group), group.archived_on, record.archived_on)
        if day != group.archived_on:
            group.archived_on = day
            self._note_change(group)
            done = "Archived" if day else "Brought back"
            self._report.note(f"{done} on the other computer, and here too", group.name)

    def _note_change(self, group: Group) -> None:
        if group not in self._changed:
            self._changed.add(group)
            self._report.updated["groups"] += 1

    def _merge_stays(
        self, group: Group, player: Player, records: Sequence[MembershipRecord]
    ) -> None:
        """One that was taken back on its first day has left only a deletion."""
        old = [stay for stay in self._stays_here[player.id] if stay.group_id == group.id]
        if not (old or records):
            return
        uuids = deletions.paired(self._uuids_of(group), player)
        ours = list(map(period_of, old))
        theirs = [Period(record.joined_on, record.left_on or date.max) for record in records]
        ours, theirs = (
            [self._unless_back(uuids, stay, theirs, is_ours=True) for stay in ours],
            [self._unless_back(uuids, stay, ours, is_ours=False) for stay in theirs],
        )

        def keys(stay: Period, others: list[Period]) -> list[str]:
            is_known = any(other.has(stay.start) for other in others)
            return [] if is_known else deletions.dated(uuids, stay.start)

        stays = [
            *(s for s in ours if not self._deleted.was_there(Kind.MEMBERSHIP, *keys(s, theirs))),
            *(s for s in theirs if not self._deleted.skips(Kind.MEMBERSHIP, *keys(s, ours))),
        ]
        if set_stays(self._session, group, player.id, old, _as_one_history(stays)):
            (self._report.updated if old else self._report.added)["memberships"] += 1

    def _unless_back(
        self, uuids: list[str], stay: Period, others: list[Period], *, is_ours: bool
    ) -> Period:
        """A pupil who was put back on the day that they left has never left."""
        if going_on := next((other for other in others if other.has(stay.end)), None):
            ends = (stay.end, None) if is_ours else (None, stay.end)
            if self._deleted.ending(uuids, *ends) is None:
                return Period(stay.start, going_on.end)
        return stay


def _uuids_in(record: GroupRecord) -> list[str]:
    return [record.uuid, *record.other_uuids]


def _as_one_history(stays: Iterable[Period]) -> Iterator[Period]:
    """A pupil is in from any day on which they joined, until the next on which they left."""
    stays = list(stays)
    for stay in stays:
        later_ends = (other.end for other in stays if other.end > stay.start)
        yield Period(stay.start, min([stay.end, *later_ends]))
