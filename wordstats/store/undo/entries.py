"""Keeping the entries that can be undone, and dropping them when their time is up."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from wordstats.common.errors import LockedError
from wordstats.model import Game, Player
from wordstats.model.undo import ChangeKind as ChangeKind
from wordstats.model.undo import UndoEntry
from wordstats.store.database import IN_PASSING_SECONDS, Database
from wordstats.store.undo.change import Change
from wordstats.store.undo.recording import Recording

KEPT_FOR = timedelta(days=30)

_TITLES = {
    ChangeKind.REMOVE_PLAYER: "Removed {name}",
    ChangeKind.MERGE_PLAYERS: "Merged {name} into {other}",
    ChangeKind.DELETE_GAME: "Deleted game {name}",
    ChangeKind.MOVE_GAME: "Moved game {name} to {other}",
    ChangeKind.REMOVE_LIST: "Removed the list {name}",
    ChangeKind.REPLACE_LIST: "Changed the words of {name}",
    ChangeKind.REMOVE_GROUP: "Removed the group {name}",
    ChangeKind.ARCHIVE_GROUP: "Archived {name}",
    ChangeKind.MOVE_UP: "Moved {name} up to {other}",
    ChangeKind.DELETE_TRY: "Deleted a try at {name}",
    ChangeKind.IMPORT: "Imported {name}",
}


@contextmanager
def undoable(
    session: Session,
    now: datetime,
    kind: ChangeKind,
    name: str,
    contents: str = "",
    *,
    player: Player | None = None,
    other: str = "",
) -> Iterator[UndoEntry]:
    """What is done inside can be undone. If that is nothing, the entry is not kept and has no id.

    `player` is whose profile or game it is, and `other` is who gains it.
    """
    entry = UndoEntry(
        kind=kind,
        made_at=now,
        name=name,
        title=_TITLES[kind].format(name=name, other=other),
        contents=contents,
        player_uuid=player.uuid if player else None,
    )
    with Recording(session) as recording:
        yield entry
    change = recording.change()
    if change.tables:
        drop_expired(session, now)
        entry.packed = change.packed()
        entry.last_chosen = session.scalar(select(func.max(Player.chosen_order))) or 0
        session.add(entry)
        session.flush()


def entries_in_date(session: Session, now: datetime) -> list[UndoEntry]:
    """The latest first."""
    in_date = select(UndoEntry).where(UndoEntry.made_at > now - KEPT_FOR)
    return list(session.scalars(in_date.order_by(UndoEntry.id.desc())))


def drop_expired(session: Session, now: datetime) -> None:
    session.execute(delete(UndoEntry).where(UndoEntry.made_at <= now - KEPT_FOR))


def drop_what_has_surely_expired(db: Database, now: datetime) -> None:
    """For a mere look, which must not trust a system clock that may be wrong. Games played on
    two later days bear the clock out."""
    with db.reading() as session:
        oldest = session.scalar(select(func.min(UndoEntry.made_at)))
        if oldest is None or oldest > now - KEPT_FOR:
            return
        latest = select(func.max(Game.started_at)).where(Game.started_at <= now)
        last = session.scalar(latest)
        earlier = last and session.scalar(latest.where(Game.started_at <= last - timedelta(days=1)))
    if earlier and oldest <= earlier - KEPT_FOR:
        with suppress(LockedError), db.writing(wait=IN_PASSING_SECONDS) as session:
            drop_expired(session, earlier)


def to_undo_first(session: Session, entry: UndoEntry, now: datetime) -> list[UndoEntry]:
    """The later entries that are built on this one, in the order in which to undo them."""
    later = [other for other in reversed(entries_in_date(session, now)) if other.id > entry.id]
    changes = [Change.unpacked(entry.packed)] if later else []
    first: list[UndoEntry] = []
    for other in later:
        change = Change.unpacked(other.packed)
        if any(map(change.is_built_on, changes)):
            changes.append(change)
            first.insert(0, other)
    return first
