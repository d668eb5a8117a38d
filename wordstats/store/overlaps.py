"""Putting right what doubles up when two histories meet, in a merge, an import or an undo."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.model.deletion import Kind
from wordstats.model.group import Group, Membership
from wordstats.model.spelling import SpellingTry
from wordstats.rules.set_work import Period
from wordstats.store import deletions

_BATCH = 500


def period_of(stay: Membership) -> Period:
    return Period(stay.joined_on, stay.left_on or date.max)


def stays_of(session: Session, group: Group, player_id: int) -> list[Membership]:
    return list(
        session.scalars(select(Membership).filter_by(group_id=group.id, player_id=player_id))
    )


def set_stays(
    session: Session, group: Group, player_id: int, old: list[Membership], new: Iterable[Period]
) -> bool:
    """Those that overlap become one, and none outlasts its group. Returns whether any changed."""
    last_day = group.archived_on or date.max
    joined: list[Period] = []
    for start, end in sorted(Period(min(s, last_day), min(e, last_day)) for s, e in new):
        if joined and start <= joined[-1].end:
            joined[-1] = Period(joined[-1].start, max(end, joined[-1].end))
        else:
            joined.append(Period(start, end))
    if joined == sorted(map(period_of, old)):
        return False
    by_start = {stay.joined_on: stay for stay in old}
    for start, end in joined:
        stay = by_start.pop(start, None)
        stay = stay or Membership(group_id=group.id, player_id=player_id, joined_on=start)
        stay.left_on = None if end == date.max else end
        session.add(stay)
    for stay in by_start.values():
        session.delete(stay)
    return True


def settle_stays(session: Session) -> None:
    """Everyone's, as `set_stays` would leave them."""
    stays = select(Group, Membership).join(Membership).order_by(Group.id, Membership.player_id)
    rows = session.execute(stays).all()
    for (group, player_id), theirs in groupby(rows, lambda row: (row[0], row[1].player_id)):
        old = [stay for _, stay in theirs]
        set_stays(session, group, player_id, old, map(period_of, old))
    session.flush()


def drop_second_answers(session: Session) -> dict[str, str]:
    """A test takes one answer to a word from each pupil. The first that was written stands, and
    a pass only if none was. Returns what the others had typed, by their UUIDs."""
    tried = SpellingTry
    place = func.row_number().over(
        partition_by=(tried.assignment_id, tried.player_id, tried.word),
        order_by=(tried.typed == "", tried.made_at, tried.uuid),
    )
    answers = select(tried.uuid, tried.typed, place.label("place")).where(tried.is_test).subquery()
    later = {
        row.uuid: row.typed for row in session.execute(select(answers).where(answers.c.place > 1))
    }
    deletions.remember(session.connection(), Kind.SPELLING_TRY, later)
    for batch in batches(later, _BATCH):
        session.execute(delete(SpellingTry).where(SpellingTry.uuid.in_(batch)))
    return later
