"""Marking tries again when their list is corrected, or its rule for accents changes."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.lexicon.word_list import WordList
from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import ListName
from wordstats.rules.spelling.checking import CheckedTry, comparable
from wordstats.store.assignments import SetWork, handed_in, of_list
from wordstats.store.word_lists import list_in


def ignores_accents(session: Session, work: Assignment) -> bool:
    named = None if work.is_list_removed else session.get(ListName, work.list_name)
    return bool(named and named.ignores_accents)


def may_have_ignored_accents(session: Session, work: Assignment) -> bool:
    """For explaining an old mark. A list that is removed takes its rule with it."""
    return work.is_list_removed or ignores_accents(session, work)


def mark_for_accents(session: Session, named: ListName, today: date) -> None:
    """Its tests are marked again, but work that is over loses no marks."""
    on_its_words = select(Assignment).where(of_list(named.name)).filter_by(digest=named.digest)
    timetable, words = SetWork(session, today), list_in(session, named.digest)
    for work in session.scalars(on_its_words).all():
        is_over = not (timetable.is_running(work) or work.is_test_open)
        mark_again(session, work, words, {}, keeps_marks=is_over)


def mark_again(
    session: Session,
    work: Assignment,
    word_list: WordList,
    respelt: Mapping[str, str],
    *,
    keeps_marks: bool,
) -> None:
    """After a correction, whose `respelt` has each `comparable` old spelling with the new.

    Every answer in a test is marked by the new spelling, but with `keeps_marks` a right one stays
    right, as does one from before the test was opened again. In practice, whoever wrote it was
    right all along, but other tries were copied from a wrong word, so they stay with that word.
    """
    tries = select(SpellingTry).filter_by(assignment_id=work.id)
    if not (found := session.scalars(tries if respelt else tries.filter_by(is_test=True)).all()):
        return
    alphabet, is_lenient = word_list.alphabet, ignores_accents(session, work)
    items = {comparable(item.written, alphabet): item for item in word_list.items()}
    marked = handed_in(session, work) if respelt and work.is_test_open else ()
    for tried in found:
        key = comparable(tried.word, alphabet)
        if (tried.is_test or key in respelt) and (item := items.get(respelt.get(key, key))):
            checked = CheckedTry(item.written, tried.typed, alphabet, is_lenient, shown=item.shown)
            if tried.is_test or checked.is_right:
                is_kept = tried.is_right and (keeps_marks or tried.player_id in marked)
                tried.word, tried.is_right = item.written, checked.is_right or is_kept
