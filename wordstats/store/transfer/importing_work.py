"""Merging an export's set work.

Work only ever moves on: it is stopped, corrected, or tested. So two computers agree once each has
taken whatever went further on the other.
"""

from collections import defaultdict
from datetime import date, datetime

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.lexicon.library import Library
from wordstats.model.assignment import Assignment
from wordstats.model.deletion import Kind
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.set_work import EVERYONE, day_after
from wordstats.store import assignments, deletions
from wordstats.store.earlier_tries import EarlierTries
from wordstats.store.list_edits import EditedList
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.importing_groups import FileGroups
from wordstats.store.transfer.importing_lists import FileLists
from wordstats.store.transfer.report import ImportReport
from wordstats.store.transfer.set_work_records import TryRow, WorkRecord
from wordstats.store.word_lists import list_in

_TEST = "test_read_by", "test_opened_at", "test_closed_at"


class FileWork:
    """Making it brings in what is set. The rest comes only with a try that needs it."""

    def __init__(
        self,
        session: Session,
        library: Library,
        file: CheckedExport,
        lists: FileLists,
        groups: FileGroups,
        deleted: Deleted,
        report: ImportReport,
        today: date,
    ) -> None:
        self._session, self._file, self._lists, self._groups = session, file, lists, groups
        self._deleted, self._report, self._today = deleted, report, today
        self._library = library
        self._aliases = deletions.aliases(session)
        self._here: dict[str, Assignment] = {}  # By its UUID in the file.
        self._waiting: dict[str, Assignment] = {}
        self._misspelt: list[tuple[Assignment, str]] = []  # With the digest of its old words.
        self._before = assignments.SetWork(session, today)
        self._import(list(file.records(WorkRecord)))
        self._keep_one_for_each_day()
        self._earlier = EarlierTries(session.connection(), today)
        if lists.this_week and not self._before.rivals(EVERYONE):
            self._earlier.set_for_everyone(lists.this_week)
        works = session.scalars(select(Assignment.id).filter_by(is_set=True))
        self.set_ids = set(works)

    def place_of(self, tried: TryRow) -> tuple[int, str]:
        """The id and the list's name, for a try that is new here."""
        if tried.assignment is None:
            name = self._lists.names.get(tried.list_name, tried.list_name)
            day = date.fromisoformat(tried.local_date)
            return self._earlier.assignment_for(name, tried.word, day), name
        if work := self._waiting.pop(tried.assignment, None):
            self._add(tried.assignment, work)
        if not (work := self._here.get(tried.assignment)):
            raise self._file.damaged("a try belongs to an assignment that is not in it")
        return work.id, work.list_name

    def id_if_set(self, tried: TryRow) -> int | None:
        work = self._here.get(tried.assignment or "")
        return work.id if work and work.is_set else None

    def correct_tries(self) -> None:
        """Once the tries are in, corrections reach those that were made on either computer."""
        session = self._session
        for work, digest in self._misspelt:
            assert work.digest
            self._edited(digest, work.digest).remark(work)
        for name, old in self._lists.corrected.items():
            named = session.get_one(ListName, name)
            self._edited(old.digest, named.digest).follow(named, self._today)

    def _edited(self, old: str, new: str) -> EditedList:
        session = self._session
        return EditedList(session, self._library, list_in(session, old), list_in(session, new))

    def _import(self, records: list[WorkRecord]) -> None:
        here = list(self._session.scalars(select(Assignment).order_by(Assignment.id)))
        known = {uuid: work for work in here for uuid in self._uuids_of(work)}
        in_the_file = {uuid for record in records for uuid in (record.uuid, *record.other_uuids)}
        unpaired = defaultdict(list)
        for work in here:
            if not in_the_file.isdisjoint(self._uuids_of(work)):
                continue
            if not self._deleted.was_there(Kind.WORK, *self._uuids_of(work)):
                unpaired[_occasion(work)].append(work)
            elif work.is_set and work.ends_on != work.starts_on and not self._lost_its_group(work):
                work.ends_on = work.starts_on
                self._report.updated["assignments"] += 1
                self._report.note("Cancelled on the other computer, and here too", work.title)
        for record in records:
            uuids, theirs = (record.uuid, *record.other_uuids), self._as_it_would_be(record)
            ours = next((known[uuid] for uuid in uuids if uuid in known), None)
            if not ours and theirs.is_set and self._deleted.skips(Kind.WORK, *uuids):
                theirs.ends_on = theirs.starts_on
                self._waiting[record.uuid] = theirs
                continue
            if ours := ours or self._take_twin(theirs, unpaired[_occasion(theirs)]):
                self._here[record.uuid] = ours
                self._catch_up(ours, theirs)
            elif theirs.is_set and self._may_set(theirs):
                self._add(record.uuid, ours := theirs)
                self._report.added["assignments"] += 1
            else:
                theirs.is_set, theirs.group_id = False, None
                self._waiting[record.uuid] = theirs
                continue
            deletions.remember_aliases(self._session, ours.uuid, uuids)

    def _lost_its_group(self, work: Assignment) -> bool:
        """On the other computer. A removal holds only there, and so does what went with it."""
        return bool(work.group and self._groups.was_removed_there(work.group))

    def _uuids_of(self, work: Assignment) -> list[str]:
        return [work.uuid, *self._aliases[work.uuid]]

    def _as_it_would_be(self, record: WorkRecord) -> Assignment:
        """With its group and its list as they are here."""
        if record.digest not in (None, *self._lists.digests):
            raise self._file.damaged("the word list of an assignment is not in it")
        if record.group and record.group not in self._groups.here:
            raise self._file.damaged("the group of an assignment is not in it")
        work = Assignment(**record.model_dump(exclude={"other_uuids", "group"}))
        group = self._groups.here[record.group] if record.group else None
        work.group_id = group.id if group else None
        if record.group and not group:
            work.is_set = False
        if record.is_list_removed:
            return work
        name = self._lists.names.get(record.list_name, record.list_name)
        if named := self._session.get(ListName, name):
            work.list_name, work.title = named.name, named.title
        elif record.is_set or name in self._lists.skipped_names:
            work.is_list_removed = True
            if record.is_set:
                work.ends_on = min(work.ends_on or date.max, max(work.starts_on, self._today))
        return work

    def _take_twin(self, theirs: Assignment, unpaired: list[Assignment]) -> Assignment | None:
        """The same work, made on both computers."""
        for ours in unpaired:
            digests = ours.digest, theirs.digest
            is_corrected = self._deleted.is_corrected_here, self._deleted.is_corrected_there
            if ours.digest == theirs.digest or (
                ours.is_set and any(f(*digests) for f in is_corrected)
            ):
                unpaired.remove(ours)
                return ours
        return None

    def _may_change(self, work: Assignment) -> bool:
        group = next((g for g in self._groups.here.values() if g and g.id == work.group_id), None)
        return self._groups.may_decide_for(group)

    def _may_set(self, work: Assignment) -> bool:
        before = self._before
        is_taken = before.running(work.group_id) if work.group_id else before.rivals(EVERYONE)
        return self._may_change(work) or not is_taken

    def _add(self, uuid: str, work: Assignment) -> None:
        self._here[uuid] = work
        self._session.add(work)
        self._session.flush()

    def _catch_up(self, ours: Assignment, theirs: Assignment) -> None:
        before = _state(ours)
        if ours.digest and theirs.digest:
            self._agree_on_words(ours, theirs, ours.digest, theirs.digest)
        if not self._may_change(theirs if theirs.is_set else ours):
            return
        if theirs.is_set and not (ours.is_set or ours.is_list_removed or theirs.is_list_removed):
            ours.is_set, ours.group_id = True, theirs.group_id
        if theirs.group_id and ours.is_set and not ours.group_id:  # Its group is back.
            ours.group_id, ours.ends_on = theirs.group_id, theirs.ends_on
        if (ours.is_set, ours.group_id) == (theirs.is_set, theirs.group_id):
            ours.starts_on = min(ours.starts_on, theirs.starts_on)
            ours.ends_on = self._deleted.ending(self._uuids_of(ours), ours.ends_on, theirs.ends_on)
        if _stage_of_test(theirs) > _stage_of_test(ours):
            for name in _TEST:
                setattr(ours, name, getattr(theirs, name))
        if ours.is_set and _state(ours) != before:
            self._report.updated["assignments"] += 1

    def _agree_on_words(self, ours: Assignment, theirs: Assignment, here: str, there: str) -> None:
        if self._deleted.is_corrected_here(here, there):
            stale, corrected, old, new = theirs, ours, there, here
        elif self._deleted.is_corrected_there(here, there):
            stale, corrected, old, new = ours, theirs, here, there
        else:
            return
        # A test keeps its words against an edit that was made without knowing of it.
        is_tested = stale.test_opened_at and not corrected.test_opened_at
        if is_tested and not self._edited(old, new).edit.keeps_the_words:
            ours.digest = old
            return
        self._misspelt.append((ours, old))
        if stale is ours:
            self._follow_correction(ours, theirs)

    def _follow_correction(self, ours: Assignment, theirs: Assignment) -> None:
        ours.digest = theirs.digest
        if not theirs.is_list_removed and ours.list_name != theirs.list_name:
            ours.list_name, ours.title = theirs.list_name, theirs.title
            tries = update(SpellingTry).filter_by(assignment_id=ours.id)
            self._session.execute(tries.values(list_name=ours.list_name))

    def _keep_one_for_each_day(self) -> None:
        """If the two computers set different lists from one day, the same must stand on both."""
        taken = set[tuple[int | None, date]]()
        works = self._session.scalars(select(Assignment).filter_by(is_set=True))
        for work in sorted(works, key=lambda w: (w.digest or "", w.uuid)):
            if work.ends_on == work.starts_on or _lasted_a_day_for_its_test(work):
                continue
            if (work.group_id, work.starts_on) in taken:
                work.ends_on = day_after(work.starts_on) if work.test_opened_at else work.starts_on
                case = f"{work.title} ({work.starts_on})"
                self._report.note("Cancelled, since another list is set from the same day", case)
            taken.add((work.group_id, work.starts_on))
        self._session.flush()


def _lasted_a_day_for_its_test(work: Assignment) -> bool:
    return work.test_opened_at is not None and work.ends_on == day_after(work.starts_on)


def _occasion(work: Assignment) -> tuple[object, ...]:
    """With its words, this shows work that was made on two computers to be the same."""
    when = (work.group_id, work.starts_on) if work.is_set else ()
    return work.list_name, work.is_list_removed, work.ends_on == work.starts_on, *when


def _state(work: Assignment) -> tuple[object, ...]:
    return work.digest, work.is_set, work.starts_on, work.ends_on, _stage_of_test(work)


def _stage_of_test(work: Assignment) -> list[datetime]:
    """What happened to it last decides, and a test that has been closed can be opened again."""
    return sorted(filter(None, (work.test_opened_at, work.test_closed_at)), reverse=True)
