"""Which tests are open, and what they hide from a pupil meanwhile."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import MoveError
from wordstats.model.assignment import Assignment
from wordstats.rules.letters import spellings_of
from wordstats.store.database import Database
from wordstats.store.word_lists import stored_list

IS_OPEN = Assignment.test_opened_at.is_not(None) & Assignment.test_closed_at.is_(None)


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
        raise MoveError(
            f"This is put away while you have a test on {work.title}, because it could show the "
            "answers. It comes back when your teacher closes the test."
        )
