"""Set work: looking it up for a pupil, setting it, and following changes to its list."""

from datetime import date, timedelta

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from wordstats.lexicon.word_list import WordList
from wordstats.model import Player
from wordstats.model.assignment import Assignment
from wordstats.model.group import Group, Membership
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.set_work import ListEdit, Period, PlannedWork, Timetable
from wordstats.rules.spelling.checking import comparable
from wordstats.store import deletions
from wordstats.store.groups import HAS_LEFT, attendance, groups_of
from wordstats.store.marking import mark_again

_HAS_TRIES = select(SpellingTry.id).where(SpellingTry.assignment_id == Assignment.id).exists()


class SetWork:
    """All that has been set, as it stands on one day. It lasts as long as its session."""

    def __init__(self, session: Session, today: date) -> None:
        self._session, self._today = session, today
        self.by_id = {w.id: w for w in session.scalars(select(Assignment).filter_by(is_set=True))}
        self._timetable = Timetable(
            PlannedWork(w.id, w.group_id, w.starts_on, w.ends_on) for w in self.by_id.values()
        )

    def period(self, work: Assignment) -> Period:
        return self._timetable.periods[work.id] if work.is_set else Period()

    def running(self, group_id: int | None) -> Assignment | None:
        """A group's, or with none, everyone's."""
        work_id = self._timetable.running(group_id, self._today)
        work = None if work_id is None else self.by_id[work_id]
        return None if work is None or work.is_list_removed else work

    def now_for(self, player_id: int) -> list[Assignment]:
        """The latest first."""
        theirs = self._days(Player.id == player_id).get(player_id, {})
        now = (self.by_id[w] for w, days in theirs.items() if any(d.has(self._today) for d in days))
        return [work for work in now if not work.is_list_removed]

    def so_far(self, *players: ColumnElement[bool]) -> dict[int, list[Assignment]]:
        """For each of these players, all that has been theirs up to today, the latest first."""
        return {
            player_id: [self.by_id[w] for w, days in theirs.items() if min(days)[0] <= self._today]
            for player_id, theirs in self._days(*players).items()
        }

    def so_far_for(self, player_id: int) -> list[Assignment]:
        return self.so_far(Player.id == player_id).get(player_id, [])

    def lists_open_to(self, player_id: int) -> set[str]:
        """A pupil in a group has the lists that were set for them, and their own dictionary.
        Anyone else also has those that were never set for a group."""
        session = self._session
        names = {w.list_name for w in self.so_far_for(player_id) if not w.is_list_removed}
        if player := session.get(Player, player_id):
            names.add(player.stored_settings.get("dictionary", ""))
        stored = set(session.scalars(select(ListName.name)))
        is_a_pupil = groups_of(player_id).exists() | HAS_LEFT
        if session.scalar(select(Player.id).filter_by(id=player_id).where(is_a_pupil)):
            return stored & names
        for_groups = (w for w in self.by_id.values() if w.group_id and not w.is_list_removed)
        return stored - ({work.list_name for work in for_groups} - names)

    def open_tests_for(self, player_id: int) -> list[Assignment]:
        if not any(work.is_test_open for work in self.by_id.values()):
            return []
        return [work for work in self.so_far_for(player_id) if work.is_test_open]

    def practice_at(self, work: Assignment) -> ColumnElement[bool]:
        """Its tries, other than its test's. A pupil may have one list from two groups at once,
        and their practice then counts for both."""
        same_words = select(Assignment.id).filter_by(
            list_name=work.list_name, digest=work.digest, is_set=work.is_set
        )
        start, end = self.period(work)
        is_meanwhile = (SpellingTry.local_date >= start) & (SpellingTry.local_date < end)
        is_its_own = SpellingTry.assignment_id == work.id
        is_alike = SpellingTry.assignment_id.in_(same_words.correlate(None))
        return is_alike & (is_its_own | is_meanwhile) & ~SpellingTry.is_test

    def _days(self, *players: ColumnElement[bool]) -> dict[int, dict[int, list[Period]]]:
        if not self.by_id:
            return {}
        pupils = attendance(self._session, *players)
        return {player_id: self._timetable.of(pupil) for player_id, pupil in pupils.items()}


def of_list(name: str) -> ColumnElement[bool]:
    """All the work on the list that has this name now, whichever words it had at the time."""
    return (Assignment.list_name == name) & ~Assignment.is_list_removed


def work_to_practise(
    session: Session, player_id: int, name: str, title: str, digest: str, today: date
) -> Assignment:
    """What a pupil's tries at these words belong to. The words must be stored."""
    timetable = SetWork(session, today)
    for work in (*timetable.now_for(player_id), *timetable.so_far_for(player_id)):
        if (work.list_name, work.digest, work.is_list_removed) == (name, digest, False):
            return work
    unset = select(Assignment).where(of_list(name)).filter_by(is_set=False, digest=digest)
    if found := session.scalar(unset.order_by(Assignment.id).limit(1)):
        return found
    work = Assignment(list_name=name, title=title, digest=digest, is_set=False, starts_on=today)
    session.add(work)
    session.flush()
    return work


def assign(
    session: Session, named: ListName, group: Group | None, starts_on: date, today: date
) -> Assignment:
    """In place of whatever was to start for them on that day."""
    group_id = group.id if group else None
    running = SetWork(session, today).running(group_id)
    if running and running.starts_on <= starts_on <= today and _is_on(running, named):
        return running
    that_day = select(Assignment).filter_by(is_set=True, group_id=group_id, starts_on=starts_on)
    others = session.scalars(that_day).all()
    work = next((other for other in others if _is_on(other, named)), None)
    for other in others:
        if other is not work:
            cancel(session, other)
    if work:
        deletions.remember_ending(session, work.uuid, work.ends_on)
    work = work or Assignment(list_name=named.name, title=named.title, digest=named.digest)
    work.is_set, work.group_id, work.starts_on, work.ends_on = True, group_id, starts_on, None
    session.add(work)
    session.flush()
    if starts_on <= today:
        _take_over_practice(session, work)
    return work


def _is_on(work: Assignment, named: ListName) -> bool:
    return (work.list_name, work.digest, work.is_list_removed) == (named.name, named.digest, False)


def _take_over_practice(session: Session, work: Assignment) -> None:
    """What its pupils did with these words before they were set."""
    unset = select(Assignment.id).where(of_list(work.list_name))
    unset = unset.filter_by(is_set=False, digest=work.digest)
    tries = update(SpellingTry).where(SpellingTry.assignment_id.in_(unset))
    if work.group_id:
        pupils = select(Membership.player_id).filter_by(group_id=work.group_id, left_on=None)
        tries = tries.where(SpellingTry.player_id.in_(pupils))
    session.execute(tries.values(assignment_id=work.id))


def _has_tries(session: Session, work: Assignment) -> bool:
    return bool(session.scalar(select(SpellingTry.id).filter_by(assignment_id=work.id).limit(1)))


def cancel(session: Session, work: Assignment) -> None:
    """As if it had never been set, but whatever pupils did with it is kept."""
    if _has_tries(session, work):
        work.ends_on = work.starts_on
    else:
        deletions.remember_work(session, work)
        session.delete(work)
    session.flush()


def stop(session: Session, group_id: int | None, today: date) -> None:
    """They have no list until the next that is planned begins."""
    timetable = SetWork(session, today)
    # Work that began today may have hidden earlier work, which would then be running again.
    while (work := timetable.running(group_id)) and work.starts_on == today:
        cancel(session, work)
        timetable = SetWork(session, today)
    if work:
        work.ends_on = today
        session.flush()


def cancel_planned(session: Session, which: ColumnElement[bool], today: date) -> None:
    planned = select(Assignment).where(which, Assignment.starts_on > today, ~_HAS_TRIES)
    for work in session.scalars(planned).all():
        cancel(session, work)


def follow_rename(session: Session, old_name: str, named: ListName) -> None:
    theirs = select(Assignment.id).where(of_list(old_name))
    tries = update(SpellingTry).where(SpellingTry.assignment_id.in_(theirs))
    session.execute(tries.values(list_name=named.name))
    works = update(Assignment).where(of_list(old_name))
    session.execute(works.values(list_name=named.name, title=named.title))


def follow_removal(session: Session, name: str, today: date) -> None:
    cancel_planned(session, of_list(name), today)
    timetable = SetWork(session, today)
    for work in session.scalars(select(Assignment).where(of_list(name))).all():
        is_running = work.is_set and timetable.period(work).has(today)
        if is_running and work.starts_on == today and _has_tries(session, work):
            work.ends_on = today + timedelta(days=1)  # It was set, if only for the day.
        elif is_running:
            stop(session, work.group_id, today)
    session.execute(update(Assignment).where(of_list(name)).values(is_list_removed=True))


def follow_edit(
    session: Session, named: ListName, old: WordList, new: WordList, today: date
) -> None:
    """A correction reaches the work that is under way. New words for a new week become new work
    for the same pupils, and past weeks keep theirs."""
    on_old_words = select(Assignment).where(of_list(named.name)).filter_by(digest=old.digest)
    if not (affected := session.scalars(on_old_words).all()):
        return
    timetable, edit = SetWork(session, today), _edit_between(old, new)
    for work in affected:
        period = timetable.period(work)
        is_corrected = period.has(today) and edit.is_a_correction(work.starts_on, today)
        if edit.keeps_the_words or is_corrected or work.starts_on > today:
            work.digest = new.digest
            remark(session, work, old, new)
        elif work.is_set and period.has(today):
            assign(session, named, work.group, today, today)


def _edit_between(old: WordList, new: WordList) -> ListEdit:
    def words(word_list: WordList) -> set[str]:
        return {comparable(item.written, new.alphabet) for item in word_list.items()}

    return ListEdit.between(words(old), words(new))


def remark(session: Session, work: Assignment, old: WordList, new: WordList) -> None:
    mark_again(session, work, new, _edit_between(old, new).respelt)
