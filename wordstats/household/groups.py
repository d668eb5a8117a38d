"""Classes and other groups: making and changing them, and the year's end."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.model.group import Group
from wordstats.store import groups as stored
from wordstats.store.players import in_name_order, labels


@dataclass(frozen=True)
class GroupView:
    id: int
    name: str
    players: list[str]  # Namesakes have their labels.
    player_ids: list[int]  # In the same order.
    archived: str | None  # The day, if it is.


class Groups:
    """For the owner."""

    def __init__(self, household: Household, actor: Actor = OWNER) -> None:
        actor.check_owner()
        self._db, self._clock = household.db, household.clock

    def all(self) -> list[GroupView]:
        """Those in use come first."""
        with self._db.reading() as session:
            names = labels(session)
            return [_view(session, group, names) for group in stored.all_groups(session)]


def _view(session: Session, group: Group, names: dict[int, str]) -> GroupView:
    ids = in_name_order(session, session.scalars(stored.members_of(group)), names.__getitem__)
    archived = group.archived_on.isoformat() if group.archived_on else None
    return GroupView(group.id, group.name, [names[i] for i in ids], ids, archived)
