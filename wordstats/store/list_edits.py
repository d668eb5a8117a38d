"""What an edit to a list does to its set work, its tests and its practice."""

from datetime import date
from functools import cached_property, partial

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.lexicon.known_words import is_a_word
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import WordList
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.set_work import ListEdit
from wordstats.rules.spelling.checking import comparable
from wordstats.store.assignments import SetWork, assign, has_answers, of_list, unset_work
from wordstats.store.marking import mark_again


class EditedList:
    def __init__(self, session: Session, library: Library, old: WordList, new: WordList) -> None:
        self._session, self._library, self._old, self._new = session, library, old, new
        self._key = partial(comparable, alphabet=new.alphabet)

    @cached_property
    def edit(self) -> ListEdit:
        old, alphabet = {self._key(item.written) for item in self._old.items()}, self._new.alphabet
        return ListEdit.between(
            old, self._new_words, alphabet, partial(is_a_word, self._library, alphabet)
        )

    @cached_property
    def _new_words(self) -> set[str]:
        return {self._key(item.written) for item in self._new.items()}

    def follow(self, named: ListName, today: date) -> None:
        """A correction reaches the work that is under way, unless its test has answers. Otherwise
        the new words become new work for the same pupils, and the old work keeps its own."""
        session = self._session
        on_old_words = select(Assignment).where(of_list(named.name))
        works = session.scalars(on_old_words.filter_by(digest=self._old.digest)).all()
        timetable, to_set_for = SetWork(session, today), []
        for work in works:
            is_running = timetable.is_running(work)
            may_change = (is_running or not work.is_set) and not has_answers(session, work)
            is_corrected = may_change and self.edit.is_a_correction
            if self.edit.keeps_the_words or is_corrected or work.starts_on > today:
                work.digest = self._new.digest
                self.remark(work)
            elif is_running or (timetable.gave_way_today(work) and not self.edit.is_a_correction):
                # A teacher who renews each list's words on Monday may begin with everyone's.
                to_set_for.append(work)
            elif not work.is_set and (staying := self._staying(work)):
                heir = unset_work(session, named.name, named.title, named.digest, today)
                self._carry_practice(work, heir, staying)
        for work in to_set_for:
            staying = self._staying(work)
            heir = assign(session, named, work.group, today, today)
            # If that has cancelled it, there is no earlier week to keep the practice for.
            if staying and work.ends_on == work.starts_on:
                self._carry_practice(work, heir, staying)

    def remark(self, work: Assignment) -> None:
        """A test that is closed can only gain marks: its pupils had learnt the old spelling."""
        is_closed = work.test_closed_at is not None
        mark_again(self._session, work, self._new, self.edit.respelt, keeps_marks=is_closed)

    def _staying(self, work: Assignment) -> list[str]:
        """The words that were practised and are still in the list."""
        tried = select(SpellingTry.word).filter_by(assignment_id=work.id, is_test=False).distinct()
        return [word for word in self._session.scalars(tried) if self._key(word) in self._new_words]

    def _carry_practice(self, work: Assignment, heir: Assignment, staying: list[str]) -> None:
        """The tries at the few words that stay go with them. The rest keep the old words."""
        practice = update(SpellingTry).filter_by(assignment_id=work.id, is_test=False)
        moving = practice.where(SpellingTry.word.in_(staying))
        self._session.execute(moving.values(assignment_id=heir.id))
