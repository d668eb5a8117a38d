"""What an edit to a list does to its set work, its tests and its practice."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from functools import cached_property, partial

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.text import some_of
from wordstats.lexicon.known_words import is_a_word
from wordstats.lexicon.library import Library
from wordstats.lexicon.word_list import WordList
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.set_work import EditEffect, ListEdit
from wordstats.rules.spelling.checking import comparable
from wordstats.store.assignments import SetWork, answers_in, assign, has_tries, of_list, unset_work
from wordstats.store.marking import mark_again

_MOST_NAMED = 10


class _Fate(Enum):
    """Of a piece of work on the old words, as the teacher is told it."""

    CHANGED = "The work takes the new words, and pupils keep their tries at the words that stay."
    RENEWED = (
        "The new words become new work from today. The work so far keeps the old words and its "
        "results, and no test is marked again."
    )
    CARRIED = "Pupils keep their tries at the words that stay. The rest become an earlier list."
    LEFT = "Earlier weeks keep the old words and their results, and no test is marked again."


class EditedList:
    def __init__(self, session: Session, library: Library, old: WordList, new: WordList) -> None:
        self._session, self._library, self._old, self._new = session, library, old, new
        self._key = partial(comparable, alphabet=new.alphabet)

    @cached_property
    def edit(self) -> ListEdit:
        alphabet = self._new.alphabet
        return ListEdit.between(
            self._old_words, self._new_words, alphabet, partial(is_a_word, self._library, alphabet)
        )

    @cached_property
    def _as_corrections(self) -> ListEdit | None:
        return self.edit.as_corrections(list(self._old_words), list(self._new_words))

    @cached_property
    def _old_words(self) -> dict[str, str]:
        return self._words_of(self._old)

    @cached_property
    def _new_words(self) -> dict[str, str]:
        return self._words_of(self._new)

    def _words_of(self, word_list: WordList) -> dict[str, str]:
        return {self._key(item.written): item.written for item in word_list.in_order()}

    def take_as_corrections(self) -> None:
        """Only the teacher knows whether "form" was a slip for "from"."""
        if self._as_corrections is None:
            raise InputError(
                "Nothing was saved. For corrections, each word that goes needs one new word in "
                "its place. Correct the words first, and then make any other change."
            )
        self.edit = self._as_corrections

    def effect(self, named: ListName, today: date) -> EditEffect:
        """What `follow` will do to the results."""
        timetable = SetWork(self._session, today)
        tried = [work for work in self._works(named) if has_tries(self._session, work)]
        if not tried:
            return EditEffect("Nobody has tried the old words, so no results change.")
        if self.edit.keeps_the_words:
            return EditEffect(self._in_words(self.edit))
        fates = {self._fate(work, timetable, today) for work in tried}
        text = " ".join(fate.value for fate in _Fate if fate in fates)
        return EditEffect(text, True, self._as_corrections and self._in_words(self._as_corrections))

    def _in_words(self, correction: ListEdit) -> str:
        if not correction.respelt:
            return "The words are the same, so pupils keep all their results."
        old, new = self._old_words, self._new_words
        pairs = [f"{old[word]} to {new[other]}" for word, other in correction.respelt.items()]
        return (
            f"Correcting {some_of(pairs, _MOST_NAMED)} reaches every week that had these words. "
            "Whoever wrote the new spelling is marked right, and a closed test loses no marks."
        )

    def _works(self, named: ListName) -> Sequence[Assignment]:
        works = select(Assignment).where(of_list(named.name)).filter_by(digest=self._old.digest)
        return self._session.scalars(works).all()

    def _fate(self, work: Assignment, timetable: SetWork, today: date) -> _Fate:
        """A correction reaches the work that is under way, unless its test has answers. Otherwise
        the new words become new work for the same pupils, and the old work keeps its own."""
        edit, is_running, answered = self.edit, timetable.is_running(work), self._answered(work)
        may_change = (is_running or not work.is_set) and not answered
        if edit.keeps_the_words or (may_change and edit.is_a_correction) or work.starts_on > today:
            return _Fate.CHANGED
        # Undoing a teacher's correction has already put the test's answers back.
        if any(word in self._new_words and word not in self._old_words for word in answered):
            return _Fate.CHANGED
        # A teacher who renews each list's words on Monday may begin with everyone's.
        if is_running or (timetable.gave_way_today(work) and not edit.is_a_correction):
            return _Fate.RENEWED
        return _Fate.LEFT if work.is_set else _Fate.CARRIED

    def follow(self, named: ListName, today: date) -> None:
        session, timetable = self._session, SetWork(self._session, today)
        fates = {work: self._fate(work, timetable, today) for work in self._works(named)}
        for work, fate in fates.items():
            if fate is _Fate.CHANGED:
                work.digest = self._new.digest
                self.remark(work)
            elif fate is _Fate.CARRIED and (staying := self._staying(work)):
                heir = unset_work(session, named.name, named.title, named.digest, today)
                self._carry_practice(work, heir, staying)
        for work in (work for work in fates if fates[work] is _Fate.RENEWED):
            staying = self._staying(work)
            heir = assign(session, named, work.group, today, today)
            # If that has cancelled it, there is no earlier week to keep the practice for.
            if staying and work.ends_on == work.starts_on:
                self._carry_practice(work, heir, staying)

    def remark(self, work: Assignment) -> None:
        """A test that is closed can only gain marks: its pupils had learnt the old spelling."""
        # Only a correction takes an answered word away, though it was made on another computer.
        has_lost_a_word = not self._answered(work) <= self._new_words.keys()
        edit = (has_lost_a_word and self._as_corrections) or self.edit
        is_closed = work.test_closed_at is not None
        mark_again(self._session, work, self._new, edit.respelt, keeps_marks=is_closed)

    def _answered(self, work: Assignment) -> set[str]:
        """The words that have an answer in its test."""
        words = select(SpellingTry.word).where(answers_in(work)).distinct()
        return set(map(self._key, self._session.scalars(words)))

    def _staying(self, work: Assignment) -> list[str]:
        """The words that were practised and are still in the list."""
        tried = select(SpellingTry.word).filter_by(assignment_id=work.id, is_test=False).distinct()
        return [word for word in self._session.scalars(tried) if self._key(word) in self._new_words]

    def _carry_practice(self, work: Assignment, heir: Assignment, staying: list[str]) -> None:
        """The tries at the few words that stay go with them. The rest keep the old words."""
        practice = update(SpellingTry).filter_by(assignment_id=work.id, is_test=False)
        moving = practice.where(SpellingTry.word.in_(staying))
        self._session.execute(moving.values(assignment_id=heir.id))
