"""Set work and its tries, as they are stored."""

from sqlalchemy import select

from wordstats.model.assignment import Assignment
from wordstats.model.spelling import SpellingTry
from wordstats.store.word_lists import list_in


def filed(household):
    """Each assignment's list, standing and words, and the words that were tried under it."""
    with household.db.reading() as session:
        return sorted(_described(session, work) for work in session.scalars(select(Assignment)))


def _described(session, work):
    items = list_in(session, work.digest).items() if work.digest else ()
    tried = session.scalars(select(SpellingTry.word).filter_by(assignment_id=work.id))
    standing = "set" if work.is_set else "removed" if work.is_list_removed else "unset"
    words = " ".join(item.written for item in items)
    return work.list_name, standing, words, " ".join(sorted(set(tried)))
