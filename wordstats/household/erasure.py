"""Erasing a player's data, so that nothing can bring it back."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.household.actor import Actor
from wordstats.household.backups import last_expiry
from wordstats.household.household import Household
from wordstats.household.undo import Undo, undo_entry
from wordstats.model import Player
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.rules.names import name_key
from wordstats.store import players as stored
from wordstats.store.profiles import belongings, remove_player
from wordstats.store.undo.change import Change
from wordstats.store.undo.erasing import erase_traces, overwrite_free_space
from wordstats.store.undo.recording import Recording

_OF_A_PLAYER = (ChangeKind.REMOVE_PLAYER, ChangeKind.MERGE_PLAYERS)
_STILL_IN_THE_LOG = (
    "Another program is reading the database, so its log keeps a copy until every wordstats "
    "on this computer has been closed."
)


class Erasable(NamedTuple):
    """A player who is here, or else the entry of one who was removed or merged."""

    name: str
    contents: str
    player_id: int | None = None
    entry_id: int | None = None


class Erased(NamedTuple):
    name: str
    backups_expire_on: date | None  # None if wordstats keeps no backup that holds the data.
    notes: list[str]


class Erasure:
    def __init__(self, household: Household, actor: Actor) -> None:
        actor.check_owner()
        self._household, self._actor = household, actor

    def named(self, name: str) -> Erasable:
        with self._household.db.reading() as session:
            if not stored.find_player(session, name) and (entry := _entry_named(session, name)):
                return Erasable(entry.name, entry.contents, entry_id=entry.id)
            player = stored.player_named(session, name)
            return Erasable(player.name, belongings(session, player), player_id=player.id)

    def erase(self, *, player_id: int | None = None, entry_id: int | None = None) -> Erased:
        with self._household.db.writing(is_long=True) as session:
            if player_id is not None:
                name = self._erase(session, stored.player_with_id(session, player_id))
            else:
                name = self._erase_by_entry(session, entry_id or 0)
            has_a_namesake = _entry_named(session, name) is not None
        notes = [] if overwrite_free_space(self._household.db) else [_STILL_IN_THE_LOG]
        if has_a_namesake:
            notes.append(f"Another {name} was removed or merged earlier, and has not been erased.")
        expiry = last_expiry(self._household)
        return Erased(name, expiry, [*notes, self._about_backups(expiry)])

    def _erase(self, session: Session, player: Player) -> str:
        name, uuid = player.name, player.uuid
        with Recording(session) as recording:
            remove_player(session, player, self._household.clock.now())
        erase_traces(session, recording.change(), uuid)
        return name

    def _erase_by_entry(self, session: Session, entry_id: int) -> str:
        # One that has expired is hidden, but may not have been dropped yet.
        entry = next((e for e in _entries(session) if e.id == entry_id), None)
        if entry is None or entry.player_uuid is None:
            Undo(self._household).entry(session, entry_id, self._household.clock.now())
            raise InputError("Only a player who was removed or merged can be erased.")
        name, uuid = entry.name, entry.player_uuid
        if entry.kind is ChangeKind.MERGE_PLAYERS:  # What was theirs is parted from the rest.
            undo_entry(self._household, session, entry, self._actor)
        if player := session.scalar(select(Player).filter_by(uuid=uuid)):
            self._erase(session, player)
        else:
            erase_traces(session, Change.unpacked(entry.packed), uuid)
        return name

    def _about_backups(self, expiry: date | None) -> str:
        own = "Exports and backups that you made yourself are not changed."
        if self._household.db.location.file is None:
            return f"The database server's own logs and backups may still hold the data. {own}"
        if expiry is None:
            return f"No automatic backup holds the data. {own}"
        return f"The last automatic backup that holds the data expires on {expiry}. {own}"


def _entries(session: Session) -> list[UndoEntry]:
    entries = select(UndoEntry).where(UndoEntry.kind.in_(_OF_A_PLAYER))
    return list(session.scalars(entries.order_by(UndoEntry.id.desc())))


def _entry_named(session: Session, name: str) -> UndoEntry | None:
    return next((e for e in _entries(session) if name_key(e.name) == name_key(name)), None)
