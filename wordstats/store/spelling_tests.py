"""A test's words and answers, and marking them again when its list is corrected."""

from collections.abc import Iterable, Mapping
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import MoveError
from wordstats.lexicon.word_list import WordList
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.spelling.checking import CheckedTry, comparable, spellings_of
from wordstats.store.database import Database
from wordstats.store.word_lists import stored_list

IS_OPEN = Assignment.test_opened_at.is_not(None) & Assignment.test_closed_at.is_(None)


def ignores_accents(session: Session, work: Assignment) -> bool:
    named = None if work.is_list_removed else session.get(ListName, work.list_name)
    return bool(named and named.ignores_accents)


def open_tests(session: Session, player_id: int, today: date) -> list[Assignment]:
    """There is usually none at all, and that takes one small query."""
    if not session.scalar(select(Assignment.id).where(IS_OPEN).limit(1)):
        return []
    from wordstats.store.assignments import SetWork

    return SetWork(session, today).open_tests_for(player_id)


def check_not_being_tested(
    db: Database, session: Session, player_id: int, today: date, words: Iterable[str] | None = None
) -> None:
    """Before a pupil is shown these words; or, with None, something that could name any word."""
    tests, to_show = open_tests(session, player_id, today), None
    for work in tests:
        if words is not None and work.digest:
            word_list = stored_list(db, session, work.digest)
            to_show = to_show or [each for word in words for each in spellings_of(word)]
            tested = {each for item in word_list.items() for each in spellings_of(item.word)}
            if tested.isdisjoint(map(word_list.alphabet.fold, to_show)):
                continue
        raise MoveError(f"This is put away until the test on {work.title} is over.")


def mark_again(
    session: Session, work: Assignment, word_list: WordList, respelt: Mapping[str, str]
) -> None:
    """After a correction, whose `respelt` has each `comparable` old spelling with the new.

    Every answer in a test is marked by the new spelling. In practice, whoever wrote it was right
    all along, but other tries were copied from a wrong word, so they stay with that word.
    """
    tries = select(SpellingTry).filter_by(assignment_id=work.id)
    if not (found := session.scalars(tries if respelt else tries.filter_by(is_test=True)).all()):
        return
    alphabet, is_lenient = word_list.alphabet, ignores_accents(session, work)
    written = {comparable(item.written, alphabet): item.written for item in word_list.items()}
    for tried in found:
        key = comparable(tried.word, alphabet)
        if (tried.is_test or key in respelt) and (word := written.get(respelt.get(key, key))):
            is_right = CheckedTry(word, tried.typed, alphabet, is_lenient).is_right
            if tried.is_test or is_right:
                tried.word, tried.is_right = word, is_right
