"""A list's test: one try at each word, which is never shown, and no mark until it is closed."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, MoveError, NotFoundError
from wordstats.household.actor import Actor
from wordstats.household.assignments import work_with_id
from wordstats.household.household import Household
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.hints import without
from wordstats.lexicon.word_list import Item
from wordstats.model import Player
from wordstats.model.assignment import Assignment, ReadBy
from wordstats.model.spelling import SpellingTry
from wordstats.rules.letters import spellings_of
from wordstats.rules.settings import CHILD
from wordstats.rules.spelling.answer_sheet import MOST_IN_A_TEST, AnswerSheet, Box
from wordstats.rules.spelling.checking import CheckedTry, clean_try, comparable
from wordstats.rules.spelling.letters import unusual_letters
from wordstats.store.assignments import SetWork, handed_in
from wordstats.store.links import signup_policy
from wordstats.store.marking import ignores_accents, may_have_ignored_accents
from wordstats.store.players import in_name_order, labels
from wordstats.store.spelling_tests import check_not_being_tested, open_tests
from wordstats.store.word_lists import stored_list

__all__ = [
    "MarkedTest",
    "OpenTest",
    "Overview",
    "PupilsSheet",
    "PupilsTest",
    "ReadBy",
    "TeachersTest",
    "marked_tests",
    "tests_to_take",
]

_MARKS_OFFERED_FOR = timedelta(days=5)  # From a Friday until after a long weekend.


class StageOfTest(StrEnum):
    NOT_OPENED = "not_opened"
    OPEN = "open"
    CLOSED = "closed"


class WordToRead(NamedTuple):
    word: str
    sentence: str


class PupilProgress(NamedTuple):
    id: int
    name: str
    done: int  # Words written or passed.
    has_stopped: bool  # The test was closed while they were part-way, so they cannot go on.


@dataclass(frozen=True)
class Overview:
    """For the teacher."""

    id: int
    title: str
    group: str | None
    stage: StageOfTest
    read_by: ReadBy | None
    language: str | None
    words: list[WordToRead]
    pupils: list[PupilProgress]


class WordWithMark(NamedTuple):
    word: str
    typed: str | None  # Empty if it was passed, and None if it was not reached.
    is_right: bool
    is_old_spelling: bool  # It keeps its mark, though the list has since been corrected.


@dataclass(frozen=True)
class PupilsSheet:
    """Until the test is closed it has no mark, and no word but the one that the device says."""

    id: int
    title: str
    stage: StageOfTest
    read_by: ReadBy | None
    language: str | None
    edition: str  # It changes when the words are numbered differently.
    boxes: tuple[Box, ...]
    number: int | None  # The word to write now. None when there is none left.
    to_say: WordToRead | None
    unusual_letters: list[str]
    marks: list[WordWithMark]


class OpenTest(NamedTuple):
    id: int
    title: str
    is_begun: bool
    is_finished: bool


class MarkedTest(NamedTuple):
    id: int
    title: str


def _box(tried: SpellingTry | None, is_handed_in: bool) -> Box:
    if tried and tried.typed:
        return Box.WRITTEN
    if is_handed_in:
        return Box.MISSED
    return Box.PASSED if tried else Box.EMPTY


class _Test:
    """One piece of work's test, for as long as a session lasts."""

    def __init__(self, household: Household, session: Session, work: Assignment) -> None:
        if not work.digest:
            raise InputError(f"The words of {work.title} are gone, so it can have no test.")
        word_list = stored_list(household.db, session, work.digest)
        self.items = list(word_list.in_order()) if word_list.is_short else []
        if not 0 < len(self.items) <= MOST_IN_A_TEST:
            raise InputError(f"A test can have {MOST_IN_A_TEST} words. Set a shorter list.")
        self.work, self.session = work, session
        self.words = household.library.dictionary(work.list_name, word_list, CHILD)

    @property
    def stage(self) -> StageOfTest:
        if self.work.test_opened_at is None:
            return StageOfTest.NOT_OPENED
        return StageOfTest.OPEN if self.work.is_test_open else StageOfTest.CLOSED

    @property
    def edition(self) -> str:
        return own_list_of(self.words).digest[:4]

    def answers(self, player_id: int | None = None) -> dict[int, list[SpellingTry | None]]:
        """Each pupil's, in the order of the words."""
        tries = select(SpellingTry).filter_by(assignment_id=self.work.id, is_test=True)
        alphabet = self.words.alphabet
        places = {comparable(item.written, alphabet): at for at, item in enumerate(self.items)}
        found: dict[int, list[SpellingTry | None]] = defaultdict(lambda: [None] * len(self.items))
        for tried in self.session.scalars(
            tries.filter_by(player_id=player_id) if player_id else tries
        ):
            if (place := places.get(comparable(tried.word, alphabet))) is not None:
                found[tried.player_id][place] = tried
        return found

    @cached_property
    def handed_in(self) -> set[int]:
        return handed_in(self.session, self.work)

    def sheet(self, answers: list[SpellingTry | None]) -> AnswerSheet:
        is_handed_in = any(tried.player_id in self.handed_in for tried in answers if tried)
        return AnswerSheet(tuple(_box(tried, is_handed_in) for tried in answers))

    def progress(self, player_id: int, name: str, done: int) -> PupilProgress:
        is_over = self.stage is StageOfTest.CLOSED or player_id in self.handed_in
        return PupilProgress(player_id, name, done, is_over and 0 < done < len(self.items))

    def checked(self, item: Item, typed: str, is_lenient: bool) -> CheckedTry:
        return CheckedTry(item.written, typed, self.words.alphabet, is_lenient, shown=item.shown)

    def to_read(self, item: Item) -> WordToRead:
        return WordToRead(item.written, item.definition or self.words.clue(item.word))

    def to_say(self, item: Item) -> WordToRead:
        """Its sentence is shown, so it has none of the test's words."""
        tested = [word for each in self.items for word in spellings_of(each.written)]
        return WordToRead(
            spellings_of(item.written)[0], without(self.words.clue(item.word), tested)
        )


class TeachersTest:
    def __init__(self, household: Household, actor: Actor, work_id: int) -> None:
        actor.check_owner()
        self._household, self._id = household, work_id

    def look(self) -> Overview:
        with self._household.db.reading() as session:
            return self._overview(session, self._load(session))

    def open(self, read_by: ReadBy) -> Overview:
        """Once it is open, this changes only who reads. Opening it again keeps every answer."""
        now = self._household.clock.now()
        with self._household.db.writing() as session:
            test = self._load(session)
            work, period = test.work, SetWork(session, now.date()).period(test.work)
            if not work.is_set or period.is_empty:
                raise MoveError(f"{work.title} is not set for anyone. Set it first.")
            if period.start > now.date():
                raise MoveError(f"{work.title} starts on {period.start}. Open its test after that.")
            if not work.is_test_open:
                work.test_opened_at, work.test_closed_at = now, None
            work.test_read_by = read_by
            return self._overview(session, test)

    def close(self) -> Overview:
        with self._household.db.writing() as session:
            work = work_with_id(session, self._id)
            if work.is_test_open:
                work.test_closed_at = self._household.clock.now()
        return self.look()

    def _load(self, session: Session) -> _Test:
        return _Test(self._household, session, work_with_id(session, self._id))

    def _overview(self, session: Session, test: _Test) -> Overview:
        work, answers = test.work, test.answers()
        ids = self._pupils(session, work).union(answers)
        names = labels(session)
        pupils = [test.progress(each, names[each], sum(map(bool, answers[each]))) for each in ids]
        return Overview(
            id=work.id,
            title=work.title,
            group=work.group.name if work.group else None,
            stage=test.stage,
            read_by=work.test_read_by,
            language=test.words.alphabet.language,
            words=list(map(test.to_read, test.items)),
            pupils=in_name_order(session, pupils, lambda pupil: pupil.name),
        )

    def _pupils(self, session: Session, work: Assignment) -> set[int]:
        ids = SetWork(session, self._household.clock.now().date()).in_test(work)
        teacher = signup_policy(session).owner
        return ids - {teacher.id} if teacher and teacher.vocabulary != CHILD else ids


class PupilsTest:
    def __init__(self, household: Household, actor: Actor, work_id: int) -> None:
        self._household, self._player_id, self._id = household, actor.own_id(), work_id

    def look(self, number: int | None = None) -> PupilsSheet:
        """At that word if they may still write it, and otherwise at the next."""
        with self._household.db.reading() as session:
            test = self._load(session)
            answers = test.answers(self._player_id)[self._player_id]
            sheet = test.sheet(answers)
            if not (number and 1 <= number <= len(answers) and sheet.may_write(number)):
                number = sheet.next_after(number)
            return self._see(test, answers, number)

    def answer(self, number: int, typed: str, edition: str | None = None) -> PupilsSheet:
        """Nothing typed is a pass. An answer that arrives twice is stored once."""
        text = clean_try(typed) if typed.strip() else ""
        with self._household.db.writing([self._player_id]) as session:
            test = self._load(session)
            if test.stage is not StageOfTest.OPEN:
                raise MoveError("This test is not open, so that answer was not saved.")
            if edition not in (None, test.edition):
                raise MoveError("The list has just been changed. Check the number, and try again.")
            if not 1 <= number <= len(test.items):
                raise InputError(f"This test has words 1 to {len(test.items)}.")
            answers = test.answers(self._player_id)[self._player_id]
            old = answers[number - 1]
            if old is None or text not in ("", old.typed):
                if self._player_id in test.handed_in:
                    raise MoveError("You have already taken this test.")
                if not test.sheet(answers).may_write(number):
                    raise MoveError(f"You have already answered word {number}.")
                if old:
                    session.delete(old)
                answers[number - 1] = self._stored(session, test, test.items[number - 1], text)
            return self._see(test, answers, test.sheet(answers).next_after(number))

    def _stored(self, session: Session, test: _Test, item: Item, typed: str) -> SpellingTry:
        checked = test.checked(item, typed, ignores_accents(session, test.work))
        now = self._household.clock.now()
        tried = SpellingTry.of(self._player_id, test.work.list_name, checked, now)
        tried.assignment_id, tried.is_test = test.work.id, True
        session.add(tried)
        return tried

    def _load(self, session: Session) -> _Test:
        timetable = SetWork(session, self._household.clock.now().date())
        work = timetable.by_id.get(self._id)
        if not (work and timetable.in_test(work, Player.id == self._player_id)):
            raise NotFoundError("That test is not for you.")
        return _Test(self._household, session, work)

    def _see(
        self, test: _Test, answers: list[SpellingTry | None], number: int | None
    ) -> PupilsSheet:
        work, alphabet = test.work, test.words.alphabet
        number = number if test.stage is StageOfTest.OPEN else None
        is_spoken = work.test_read_by is ReadBy.DEVICE
        return PupilsSheet(
            id=work.id,
            title=work.title,
            stage=test.stage,
            read_by=work.test_read_by,
            language=alphabet.language,
            edition=test.edition,
            boxes=test.sheet(answers).boxes,
            number=number,
            to_say=test.to_say(test.items[number - 1]) if number and is_spoken else None,
            unusual_letters=unusual_letters([i.written for i in test.items], alphabet, pad=True),
            marks=self._marks(test, answers),
        )

    def _marks(self, test: _Test, answers: list[SpellingTry | None]) -> list[WordWithMark]:
        """None for an absentee, who may yet take it, nor while its words are in another test."""
        if test.stage is not StageOfTest.CLOSED or not any(answers):
            return []
        today, written = self._household.clock.now().date(), [i.written for i in test.items]
        check_not_being_tested(self._household.db, test.session, self._player_id, today, written)
        is_lenient, marks = may_have_ignored_accents(test.session, test.work), []
        for item, tried in zip(test.items, answers, strict=True):
            typed, is_right = (tried.typed, tried.is_right) if tried else (None, False)
            is_old = is_right and not test.checked(item, typed or "", is_lenient).is_right
            marks.append(WordWithMark(item.written, typed, is_right, is_old))
        return marks


def tests_to_take(household: Household, actor: Actor) -> list[OpenTest]:
    """The actor's open tests, less any that they took before it was opened again."""
    player_id, found = actor.own_id(), []
    with household.db.reading() as session:
        for work in open_tests(session, player_id, household.clock.now().date()):
            test = _Test(household, session, work)
            answers = test.answers(player_id)[player_id]
            found.append(OpenTest(work.id, work.title, any(answers), all(answers)))
    return found


def marked_tests(household: Household, actor: Actor) -> list[MarkedTest]:
    """The closed tests that the actor took, while the work is running or the marks are new."""
    now = household.clock.now()
    answered = select(SpellingTry.assignment_id).filter_by(player_id=actor.own_id(), is_test=True)
    taken = select(Assignment).where(Assignment.id.in_(answered), Assignment.is_set)
    with household.db.reading() as session:
        if not (works := session.scalars(taken.order_by(Assignment.test_closed_at.desc())).all()):
            return []
        timetable = SetWork(session, now.date())
        return [
            MarkedTest(work.id, work.title)
            for work in works
            if work.test_closed_at
            and (timetable.is_running(work) or now - work.test_closed_at < _MARKS_OFFERED_FOR)
        ]
