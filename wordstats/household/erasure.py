"""Erasing a player's data, so that nothing can bring it back."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, MoveError
from wordstats.common.files import quoted
from wordstats.common.text import listed
from wordstats.household.actor import Actor
from wordstats.household.backups import last_expiry
from wordstats.household.household import Household
from wordstats.household.undo import Undo, undo_entry
from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.rules.names import name_key
from wordstats.store import deletions
from wordstats.store import players as stored
from wordstats.store.profiles import belongings, remove_player
from wordstats.store.transfer.report import contents
from wordstats.store.undo.change import Change
from wordstats.store.undo.erasing import erase_traces, overwrite_free_space
from wordstats.store.undo.recording import Recording

ERASE_COMMAND = "wordstats players remove {} --forever"  # For a restore, which no page can do.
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
                name, notes = self._erase(session, stored.player_with_id(session, player_id))
            else:
                name, notes = self._erase_by_entry(session, entry_id or 0)
            has_a_namesake = _entry_named(session, name) is not None
        if not overwrite_free_space(self._household.db):
            notes.append(_STILL_IN_THE_LOG)
        if has_a_namesake:
            notes.append(f"Another {name} was removed or merged earlier, and has not been erased.")
        expiry = last_expiry(self._household)
        return Erased(name, expiry, [*notes, self._about_backups(expiry)])

    def erase_again(self, keys: set[str]) -> list[str]:
        """For a backup that has been restored. `keys` are those of the erasures since it was made.
        Returns what to say of it."""
        with self._household.db.writing(is_long=True) as session:
            deletions.remember(session.connection(), Kind.ERASURE, keys)
        notes, failed, last = [], set[Erasable](), None
        while found := next((each for each in self._among(keys) if each not in failed), None):
            try:
                last = self.erase(player_id=found.player_id, entry_id=found.entry_id)
            except MoveError as error:
                failed.add(found)
                command = ERASE_COMMAND.format(quoted(found.name))
                notes.append(f"{found.name} was erased, and is back. {error} Then: {command}")
            else:
                notes.append(f"{found.name} was erased after this backup, and is erased again.")
                notes += last.notes[:-1]
        with self._household.db.reading() as session:
            notes += [
                f"In this backup, {player.name} is merged with someone else, and one of them was "
                "erased since. Nothing of that profile has been erased."
                for player in stored.all_players(session)
                if not failed and not keys.isdisjoint(player.uuids)
            ]
        return notes + last.notes[-1:] if last else notes

    def _among(self, uuids: set[str]) -> list[Erasable]:
        """Not a profile that someone else is merged into, who would go with it."""
        with self._household.db.reading() as session:
            present = [p for p in stored.all_players(session) if p.uuids <= uuids]
            gone = [entry for entry in _entries(session) if entry.player_uuid in uuids]
            return [Erasable(player.name, "", player_id=player.id) for player in present] + [
                Erasable(entry.name, "", entry_id=entry.id) for entry in gone
            ]

    def _erase(self, session: Session, player: Player) -> tuple[str, list[str]]:
        name, uuid = player.name, player.uuid
        with Recording(session) as recording:
            remove_player(session, player, self._household.clock.now())
        return name, _erase_traces(session, recording.change(), uuid)

    def _erase_by_entry(self, session: Session, entry_id: int) -> tuple[str, list[str]]:
        # One that has expired is hidden, but may not have been dropped yet.
        entry = next((e for e in _entries(session) if e.id == entry_id), None)
        if entry is None or entry.player_uuid is None:
            Undo(self._household).entry(session, entry_id, self._household.clock.now())
            raise InputError("Only a player who was removed or merged can be erased.")
        name, uuid = entry.name, entry.player_uuid
        notes, kept_id = [], None
        if entry.kind is ChangeKind.MERGE_PLAYERS:  # What was theirs is parted from the rest.
            kept_id = next((p.id for p in stored.all_players(session) if uuid in p.uuids), None)
            notes += undo_entry(self._household, session, entry, self._actor).notes
        if player := session.scalar(select(Player).filter_by(uuid=uuid)):
            notes += self._erase(session, player)[1]
        else:
            notes += _erase_traces(session, Change.unpacked(entry.packed), uuid)
        if kept_id:
            notes += _left_by_a_merge(session, name, session.get_one(Player, kept_id), entry_id)
        return name, notes

    def _about_backups(self, expiry: date | None) -> str:
        own = (
            "Exports and backups that you made yourself are not changed. "
            "If the player is on any other computer, erase them there too."
        )
        if self._household.db.location.file is None:
            return f"The database server's own logs and backups may still hold the data. {own}"
        if expiry is None:
            return f"No automatic backup holds the data. {own}"
        return f"The last automatic backup that holds the data expires on {expiry}. {own}"


def _erase_traces(session: Session, removal: Change, uuid: str) -> list[str]:
    if others := erase_traces(session, removal, uuid):
        return [f"The name is also in a note on a link for {listed(others)}, which is not changed."]
    return []


def _left_by_a_merge(session: Session, name: str, kept: Player, merge_id: int) -> list[str]:
    """Nothing shows which of the two a later game belongs to."""
    notes = [
        f"{name} had been merged into {kept.name}, who keeps what has been played as {kept.name} "
        "since then."
    ]
    later = select(UndoEntry).where(UndoEntry.kind == ChangeKind.IMPORT, UndoEntry.id > merge_id)
    for entry in session.scalars(later.order_by(UndoEntry.id.desc())):
        gained = Counter(
            "oxo_games" if table == "oxo_seats" else table
            for table, rows in Change.unpacked(entry.packed).tables.items()
            for change in rows
            if not change.before and change.row.get("player_id") == kept.uuid
        )
        if (what := contents(gained)) != contents({}):
            notes.append(
                f'Not erased: {what} that went to {kept.name} with "{entry.title}", and may have '
                f"been {name}'s. To take out whatever was, undo that import (number {entry.id}) "
                "and import the file again."
            )
    return notes


def _entries(session: Session) -> list[UndoEntry]:
    entries = select(UndoEntry).where(UndoEntry.kind.in_(_OF_A_PLAYER))
    return list(session.scalars(entries.order_by(UndoEntry.id.desc())))


def _entry_named(session: Session, name: str) -> UndoEntry | None:
    return next((e for e in _entries(session) if name_key(e.name) == name_key(name)), None)
