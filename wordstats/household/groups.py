"""Making groups, and putting pupils in them."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy.orm import Session

from wordstats.model.group import Group
from wordstats.rules.names import clean_name
from wordstats.store import groups as stored


def add_to_group(session: Session, name: str, player_ids: Iterable[int], today: date) -> Group:
    """The group is made if none in use has this name."""
    group = stored.find_group(session, name)
    if group is None or group.archived_on:
        session.add(group := Group(name=clean_name(name)))
        session.flush()
    stored.join(session, group, player_ids, today)
    return group
