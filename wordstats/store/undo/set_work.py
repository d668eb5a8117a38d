"""Keeping groups and set work in step with what an undo has put back."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from functools import cached_property

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import WordList
from wordstats.model import Player
from wordstats.model.assignment import Assignment
from wordstats.model.group import Group
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.set_work import EVERYONE
from wordstats.store import assignments
from wordstats.store.assignments import HAS_TRIES
from wordstats.store.earlier_tries import EarlierTries
from wordstats.store.groups import keep_names_apart
from wordstats.store.list_edits import EditedList
from wordstats.store.overlaps import drop_second_answers, settle_stays
from wordstats.store.undo.change import Change, RowChange
from wordstats.store.undo.tables import Row
from wordstats.store.word_lists import keep_list, list_in

# A list's row has this only in an entry from release 2.1, which knew nothing of set work.
_THIS_WEEK = "is_this_week"


class SetWorkUndoing:
    """Make it before the rows are reversed, and `finish` afterwards."""

    def __init__(self, session: Session, library: Library, change: Change, today: date) -> None:
        self._session, self._change, self._today = session, change, today
        self._library = library
        self.notes: list[str] = []
        self._lists = change.rows_of("list_names")
        self._undone_words = {
            named.name: list_in(session, named.digest)
            for each in self._lists
            if each.after and "digest" in each.columns
            if (named := session.get(ListName, each.row["name"]))
        }

    def lists_in_use(self, names: Collection[str]) -> set[str]:
        """Of those that came with the change, the ones that have been set or practised since."""
        came_set = [each.row["name"] for each in self._lists if each.row.get(_THIS_WEEK)]
        is_everyones = Assignment.list_name.in_(came_set) & Assignment.group_id.is_(None)
        theirs = Assignment.list_name.in_(names) & ~Assignment.is_list_removed
        unused = delete(Assignment).where(theirs, ~Assignment.is_set | is_everyones, ~HAS_TRIES)
        self._session.execute(unused)
        return set(self._session.scalars(select(Assignment.list_name).where(theirs)))

    def unused_stays(self, rows: list[Row]) -> list[Row]:
        """Those since whose first day the pupil has no tries at the group's work."""
        tried = select(Group.uuid, Player.uuid, func.max(SpellingTry.local_date))
        tried = tried.select_from(SpellingTry).join(Player).group_by(Group.uuid, Player.uuid)
        tried = tried.join(Assignment, SpellingTry.assignment_id == Assignment.id).join(Group)
        last = {(group, player): str(day) for group, player, day in self._session.execute(tried)}
        return [r for r in rows if last.get((r["group_id"], r["player_id"]), "") < r["joined_on"]]

    def try_to_restore(self, row: Row, has_its_work: bool) -> Row | None:
        """Work may have been cancelled while its only tries were away."""
        if not has_its_work:
            return row | {"assignment_id": None}
        if (
            row.get("is_test")
            and (row["assignment_id"], row["player_id"], row["word"]) in self._answers
        ):
            self.notes.append(
                f"{row['word']} has been answered again in its test, and that stands."
            )
            return None
        return row

    @cached_property
    def _answers(self) -> set[tuple[str, str, str]]:
        """Those written in tests, as they stood before any try came back."""
        answers = select(Assignment.uuid, Player.uuid, SpellingTry.word, SpellingTry.uuid)
        answers = answers.select_from(SpellingTry).join(Player)
        answers = answers.join(Assignment, SpellingTry.assignment_id == Assignment.id)
        being_undone = {each.row["uuid"] for each in self._change.rows_of("spelling_tries")}
        rows = self._session.execute(answers.where(SpellingTry.is_test, SpellingTry.typed != ""))
        return {(work, pupil, word) for work, pupil, word, uuid in rows if uuid not in being_undone}

    def finish(self, renamed_lists: Mapping[str, str]) -> None:
        """`renamed_lists` are those that came back under another name."""
        for name, undone in self._undone_words.items():
            self._follow_the_old_words(name, undone)
        for work in self._its_work(came_back=True):
            self._rejoin_its_list(work, renamed_lists)
            self._give_way_to_later_work(work)
        for each in self._lists:
            if each.before and _THIS_WEEK in each.before:
                self._follow_an_earlier_release(each, renamed_lists)
        if self._change.rows_of("spelling_tries") or self._lists:
            self._session.flush()
            EarlierTries(self._session.connection(), self._today).file_stored_tries()
            drop_second_answers(self._session)
        if self._change.rows_of("memberships"):
            settle_stays(self._session)
        came_back = {each.row["uuid"] for each in self._change.rows_of("groups") if each.before}
        for old, new in keep_names_apart(self._session, came_back):
            self.notes.append(f"Another group is called {old}, so this one is {new}.")

    def _its_work(self, *, came_back: bool) -> Iterator[Assignment]:
        """What it had changed or deleted; or else what it had made, and has been used since."""
        for each in self._change.rows_of("assignments"):
            if bool(each.before) == came_back:
                yield from self._session.scalars(
                    select(Assignment).filter_by(uuid=each.row["uuid"])
                ).all()

    def _rejoin_its_list(self, work: Assignment, renamed_lists: Mapping[str, str]) -> None:
        if work.is_list_removed:
            return
        if name := renamed_lists.get(work.list_name):
            work.list_name, work.title = name, self._session.get_one(ListName, name).title
            tries = update(SpellingTry).filter_by(assignment_id=work.id)
            self._session.execute(tries.values(list_name=name))
        elif work.is_set and not self._session.get(ListName, work.list_name):
            same_words = select(ListName).filter_by(digest=work.digest).order_by(ListName.name)
            if named := self._session.scalar(same_words):  # It has been renamed.
                work.list_name, work.title = named.name, named.title
            else:
                assignments.follow_removal(self._session, work.list_name, self._today)

    def _give_way_to_later_work(self, work: Assignment) -> None:
        """A group has one list from any day."""
        that_day = select(Assignment.id).filter_by(
            is_set=True, group_id=work.group_id, starts_on=work.starts_on, ends_on=None
        )
        if work.is_set and self._session.scalar(that_day.where(Assignment.id != work.id)):
            work.ends_on = assignments.earliest_end(self._session, work)

    def _follow_the_old_words(self, name: str, undone: WordList) -> None:
        """Work on the new words keeps its tries, but is set no longer."""
        named = self._session.get_one(ListName, name)
        if named.digest == undone.digest:
            return
        for work in self._its_work(came_back=False):
            if work.is_set and (work.list_name, work.digest) == (name, undone.digest):
                assignments.withdraw(self._session, work)
        restored = list_in(self._session, named.digest)
        self._leave_tests_their_words(restored, undone)
        EditedList(self._session, self._library, undone, restored).follow(named, self._today)

    def _leave_tests_their_words(self, restored: WordList, undone: WordList) -> None:
        """Those that have been taken since the edit."""
        session = self._session
        edited = EditedList(session, self._library, restored, undone)
        for each in self._change.rows_of("assignments"):
            if not (each.before and each.after and each.after.get("digest") == undone.digest):
                continue
            its_work = select(Assignment).filter_by(uuid=each.row["uuid"], digest=restored.digest)
            work = session.scalar(its_work)
            if not (work and assignments.has_answers(session, work)):
                continue
            if edited.edit.keeps_the_words:
                EditedList(session, self._library, undone, restored).remark(work)
            else:
                keep_list(session, undone)
                work.digest = undone.digest

    def _follow_an_earlier_release(self, each: RowChange, renamed: Mapping[str, str]) -> None:
        """The upgrade found the list without these words, and filed the tries at them apart."""
        row: Row = each.row
        if not (named := self._session.get(ListName, renamed.get(row["name"], row["name"]))):
            return
        apart = select(Assignment).filter_by(list_name=row["name"], digest=None, is_set=False)
        for work in self._session.scalars(apart.filter_by(is_list_removed=not each.after)).all():
            tries = update(SpellingTry).filter_by(assignment_id=work.id)
            self._session.execute(tries.values(assignment_id=None, list_name=named.name))
            self._session.delete(work)
        self._session.flush()
        is_chosen_since = assignments.SetWork(self._session, self._today).rivals(EVERYONE)
        if row[_THIS_WEEK] and not each.after and not is_chosen_since:
            assignments.assign(self._session, named, EVERYONE, self._today, self._today)
