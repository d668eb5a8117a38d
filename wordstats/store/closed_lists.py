"""The word lists that a guest may not be told of, because they are other groups'."""

from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model.group import Group
from wordstats.rules.settings import READY_MADE
from wordstats.rules.viewer import Viewer
from wordstats.store.word_lists import list_names


def lists_closed_to(session: Session, viewer: Viewer, today: date) -> set[str]:
    """For leaving out the games that someone else has played with them, which bear their names."""
    if not (viewer.is_guest and viewer.player_id and session.scalar(select(Group.id).limit(1))):
        return set()
    from wordstats.store.assignments import SetWork

    theirs = SetWork(session, today).lists_open_to(viewer.player_id)
    return set(list_names(session)).difference(theirs, READY_MADE)
