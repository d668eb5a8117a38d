"""What pupils did with set work. Whoever calls these has settled who may see it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.spelling.checking import CheckedTry, comparable
from wordstats.rules.spelling.mastery import WordRecord
from wordstats.store.assignments import IS_MARKED, SetWork
from wordstats.store.database import Database
from wordstats.store.marking import may_have_ignored_accents
from wordstats.store.word_lists import stored_list

_NOT_SHOWN = "another word"
_UNTRIED = WordRecord()

# A try's assignment, player, word, what was typed, whether it was right, its day, and `is_test`.
TryRow = tuple[int | None, int, str, str, bool, date, bool]


@dataclass(frozen=True)
class ChosenWork:
    """One piece of work, or by a list's name, all the work on its words."""

    title: str
    words: Dictionary | None  # None if they were lost, which leaves those that were tried.
    works: Sequence[Assignment]
    is_by_name: bool = True
    other_weeks: Sequence[Assignment] = ()  # With the same name, but other words.

    @property
    def alphabet(self) -> Alphabet:
        return self.words.alphabet if self.words else PLAIN

    @property
    def own_tries(self) -> ColumnElement[bool]:
        return SpellingTry.assignment_id.in_([work.id for work in self.works])

    def tries(self, timetable: SetWork) -> ColumnElement[bool]:
        """With the practice that counts for it although it was done for another group."""
        if self.is_by_name:
            return self.own_tries
        return self.own_tries | timetable.practice_at(self.works[0])


class Answer(NamedTuple):
    """In a test. A word that was passed, or never reached, has nothing `typed`."""

    typed: str
    is_right: bool
    day: date
    is_reached: bool = True
    is_old_spelling: bool = False  # It keeps its mark, though the list has since been corrected.

    @property
    def outcome(self) -> str:
        if self.is_right:
            return "right"
        if not self.is_reached:
            return "not reached"
        return "wrong" if self.typed else "passed"


class Mark(NamedTuple):
    right: int
    out_of: int

    def __str__(self) -> str:
        return f"{self.right:,} of {self.out_of:,}"


def words_of(
    db: Database, session: Session, library: Library, work: Assignment
) -> Dictionary | None:
    if work.digest is None:
        return None
    words = library.dictionary(work.list_name, stored_list(db, session, work.digest))
    return words.as_stored(words.title, may_have_ignored_accents(session, work))


def read_tries(session: Session, *which: ColumnElement[bool]) -> Sequence[TryRow]:
    """The earliest first, less any in a test that are not yet marked."""
    tried = SpellingTry
    query = select(
        tried.assignment_id,
        tried.player_id,
        tried.word,
        tried.typed,
        tried.is_right,
        tried.local_date,
        tried.is_test,
    )
    in_order = query.where(IS_MARKED, *which).order_by(tried.made_at, tried.id)
    return session.connection().execute(in_order).all()


class WorkResults:
    """Practice, and the answers in tests, from `read_tries`."""

    def __init__(
        self,
        chosen: ChosenWork,
        tries: Iterable[TryRow],
        may_show: Callable[[str], bool] = lambda _: True,
        listed: Sequence[str] | None = None,
    ) -> None:
        """A wrong try that fails `may_show` counts, but not with what was typed. `listed` is what
        `words_listed` gives, if that is at hand."""
        self.chosen, self._listed, self._may_show = chosen, listed, cache(may_show)
        # So that putting a capital right in the list loses nothing.
        self._key = cache(partial(comparable, alphabet=chosen.alphabet))
        self._as_written: dict[str, str] = {}
        self._practice: dict[int, dict[str, WordRecord]] = defaultdict(dict)
        given = sorted(
            (w.test_closed_at or w.test_opened_at, w.id) for w in chosen.works if w.test_opened_at
        )
        self._tests: dict[int | None, dict[int, dict[str, Answer]]] = {
            work_id: defaultdict(dict) for _, work_id in given
        }
        for row in tries:
            self._add(*row)

    def _add(
        self,
        work_id: int | None,
        player_id: int,
        word: str,
        typed: str,
        is_right: bool,
        day: date,
        is_test: bool,
    ) -> None:
        if is_test and work_id not in self._tests:
            return
        key = self._key(word)
        self._as_written[key] = word
        typed = typed if is_right or self._may_show(typed) else _NOT_SHOWN
        if is_test:
            is_old = is_right and self._key(typed) != key and self._is_now_wrong(word, typed)
            self._tests[work_id][player_id][key] = Answer(typed, is_right, day, True, is_old)
        else:
            records = self._practice[player_id]
            records[key] = records.get(key, _UNTRIED).after(typed, is_right, day)

    def _is_now_wrong(self, word: str, typed: str) -> bool:
        words, shown = self.chosen.words, self._shown.get(word)
        if words is None or shown is None:
            return False
        checked = CheckedTry(word, typed, words.alphabet, words.ignores_accents, shown=shown)
        return not checked.is_right

    @cached_property
    def _shown(self) -> dict[str, str]:
        word_list = self.chosen.words and self.chosen.words.word_list
        return {item.written: item.shown for item in word_list.items()} if word_list else {}

    @cached_property
    def words(self) -> Sequence[str]:
        """All of a spelling list, in its order. Of one that is more like a dictionary, or whose
        words were lost, those that were tried."""
        words = self.chosen.words
        if listed := self._listed or words_listed(words):
            return listed
        tried = [self._as_written[key] for key in sorted(self._as_written)]
        if words is None or words.word_list is None or not tried:
            return tried
        written = (item.written for item in words.word_list.in_order())
        found = (word for word in written if comparable(word, words.alphabet) in self._as_written)
        return [word for _, word in zip(tried, found, strict=False)]

    @property
    def has_test(self) -> bool:
        return any(self._tests.values()) or any(w.test_closed_at for w in self.chosen.works)

    @property
    def players(self) -> Collection[int]:
        """Those who did anything with it."""
        return set(self._practice).union(*self._tests.values())

    def record(self, player_id: int, word: str) -> WordRecord:
        return self._practice.get(player_id, {}).get(self._key(word), _UNTRIED)

    def answer(self, player_id: int, word: str) -> Answer | None:
        """In the latest test that they took. Every word of it has one, since each has a mark."""
        if not (papers := self._papers(player_id)):
            return None
        if answer := papers[-1].get(self._key(word)):
            return answer
        return Answer("", False, max(each.day for each in papers[-1].values()), is_reached=False)

    def marks(self, player_id: int) -> list[Mark]:
        """One for each test that they took, the earliest first."""
        keys = list(map(self._key, self.words))
        return [
            Mark(sum(paper[key].is_right for key in keys if key in paper), len(keys))
            for paper in self._papers(player_id)
        ]

    def _papers(self, player_id: int) -> list[dict[str, Answer]]:
        return [test[player_id] for test in self._tests.values() if player_id in test]


def words_listed(words: Dictionary | None) -> list[str]:
    """None of a list that is too long to be reported whole."""
    if words and words.word_list and words.word_list.is_short:
        return [item.written for item in words.word_list.in_order()]
    return []
