"""Erasing what is left of a player who has been removed: in entries, labels and the file itself."""

import re
from collections.abc import Collection
from contextlib import closing

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model.deletion import Kind
from wordstats.model.link import Link, LinkState
from wordstats.model.oxo import OxoSeat
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.store.database import Database
from wordstats.store.failures import explained
from wordstats.store.undo.change import Address, Change, RowChange
from wordstats.store.undo.tables import TABLES, Row

_FREE_TEXT = {"oxo_seats": "label", "links": "note"}


def erase_traces(session: Session, removal: Change, player_uuid: str) -> None:
    """`removal` is what their removal did, whether just now or some time ago."""
    entries = {entry: Change.unpacked(entry.packed) for entry in session.scalars(select(UndoEntry))}
    traces = _Traces(player_uuid, removal, entries)
    for entry, change in entries.items():
        rest = traces.without_them(change)
        is_about_a_game = entry.kind in (ChangeKind.DELETE_GAME, ChangeKind.MOVE_GAME)
        lost_its_game = is_about_a_game and rest.rows_of("games") != change.rows_of("games")
        if entry.player_uuid in traces.uuids or lost_its_game or not rest.tables:
            session.delete(entry)
            continue
        entry.packed = rest.packed()
        if entry.kind is ChangeKind.IMPORT and traces.names.search(entry.name):
            entry.title, entry.name = entry.title.replace(entry.name, "a file"), "a file"
    for seat in session.scalars(select(OxoSeat).where(OxoSeat.label.is_not(None))):
        if traces.names.fullmatch(seat.label or ""):
            seat.label = "guest"
    for link in session.scalars(select(Link).where(Link.note.is_not(None))):
        if link.id in traces.link_ids or traces.names.search(link.note or ""):
            link.note = None
            if link.state is LinkState.ASKED:  # The note was the name that they asked for.
                link.state = LinkState.DECLINED


class _Traces:
    """Every UUID and name that a player has had, and the rows that were theirs."""

    def __init__(self, uuid: str, removal: Change, entries: dict[UndoEntry, Change]) -> None:
        profiles = [
            change.row
            for each in (removal, *entries.values())
            for change in each.rows_of("players")
            if not change.after
        ]
        last = next(row for row in profiles if row["uuid"] == uuid)
        self.uuids = {uuid, *last["other_uuids"].split()}
        names = {row["name"] for row in profiles if row["uuid"] in self.uuids}
        self.names = _any_of(names)
        links = (change.row for change in removal.rows_of("links"))
        self.link_ids = {row["id"] for row in links if row["player_id"] == uuid}
        self._rows: set[Address] = {("players", (each,)) for each in self.uuids}
        self._rows |= {
            (name, (change.row["uuid"],))
            for each in (removal, *(c for e, c in entries.items() if e.player_uuid in self.uuids))
            for name, rows in each.tables.items()
            for change in rows
            if TABLES[name].has_uuid and not change.after
        }

    def without_them(self, change: Change) -> Change:
        return Change(
            {
                name: [
                    RowChange(self._blanked(name, row.before), self._blanked(name, row.after))
                    for row in rows
                    if not any(self._is_theirs(name, each) for each in row if each)
                ]
                for name, rows in change.tables.items()
            }
        )

    def _is_theirs(self, name: str, row: Row) -> bool:
        if name == "deletions":  # A forgotten house rule's word can be guessed from its digest.
            is_under_their_uuid: bool = row["key"].startswith(tuple(self.uuids))
            return is_under_their_uuid and row["kind"] == Kind.HOUSE_RULE
        return (name, TABLES[name].key_of(row)) in self._rows or any(
            reference.on_delete == "CASCADE" and (reference.table, (row.get(column),)) in self._rows
            for column, reference in TABLES[name].references.items()
        )

    def _blanked(self, name: str, row: Row | None) -> Row | None:
        if row is None:
            return None
        blank: Row = {
            column: None
            for column, reference in TABLES[name].references.items()
            if (reference.table, (row.get(column),)) in self._rows
        }
        if (text := _FREE_TEXT.get(name)) and self.names.search(row.get(text) or ""):
            blank[text] = "guest" if name == "oxo_seats" else None
        return row | blank


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    """Ann is in "Ann's tablet" and "ann_2030.json", but not in "Joanna"."""
    either = "|".join(map(re.escape, names))
    return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W\d_])", re.IGNORECASE)


def overwrite_free_space(db: Database) -> bool:
    """SQLite leaves deleted rows in its free pages and its log. Returns whether they have gone:
    a long read in another program keeps the log in use."""
    if db.location.file is None:
        return True
    with explained(db.location), closing(db.engine.raw_connection()) as connection:
        cursor = connection.cursor()
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(is_busy, _, _)] = cursor.fetchall()
        return not is_busy
