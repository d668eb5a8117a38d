"""Erasing what is left of a player who has been removed: in entries, labels and the file itself."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model.deletion import BY_FAMILY, Kind
from wordstats.model.link import Link, LinkState, Role
from wordstats.model.oxo import OxoSeat
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.store import deletions
from wordstats.store.database import Database
from wordstats.store.failures import explained
from wordstats.store.families import family_of
from wordstats.store.players import all_players
from wordstats.store.undo.change import Address, Change, RowChange
from wordstats.store.undo.tables import TABLES, Row


def erase_traces(session: Session, removal: Change, player_uuid: str) -> list[str]:
    """`removal` is what their removal did, whether just now or some time ago. Returns the other
    players who have the name in a link's note."""
    entries = {entry: Change.unpacked(entry.packed) for entry in session.scalars(select(UndoEntry))}
    others = {player.id: player.name for player in all_players(session)}
    traces = _Traces(player_uuid, removal, entries, others.values())
    for entry, change in entries.items():
        if entry.kind is ChangeKind.REMOVE_PLAYER and entry.player_uuid not in traces.uuids:
            traces.spare(_pass_on_oxo_games(removal, change))
    for entry, change in entries.items():
        rest = traces.without_them(change)
        is_about_a_game = entry.kind in (ChangeKind.DELETE_GAME, ChangeKind.MOVE_GAME)
        lost_its_game = is_about_a_game and rest.rows_of("games") != change.rows_of("games")
        if entry.player_uuid in traces.uuids or lost_its_game or not rest.tables:
            session.delete(entry)
            continue
        entry.packed = rest.packed()
        if entry.kind is ChangeKind.IMPORT and traces.are_named_in(entry.name):
            entry.title, entry.name = entry.title.replace(entry.name, "a file"), "a file"
    deletions.remember(session.connection(), Kind.ERASURE, traces.keys())
    for seat in session.scalars(select(OxoSeat).where(OxoSeat.label.is_not(None))):
        if traces.names.fullmatch(seat.label or ""):
            seat.label = "guest"
    return _erase_notes(session, traces, others)


def _erase_notes(session: Session, traces: "_Traces", others: dict[int, str]) -> list[str]:
    """The note on another player's link is about them, and may well mean someone else."""
    left = set()
    for link in session.scalars(select(Link).where(Link.note.is_not(None))):
        if link.id not in traces.link_ids and not traces.are_named_in(link.note):
            continue
        is_a_request = link.state is LinkState.ASKED  # The note is the name that they asked for.
        if link.role is Role.PLAYER and link.player_id in others and not is_a_request:
            left.add(others[link.player_id])
            continue
        link.note = None
        if is_a_request:
            link.state = LinkState.DECLINED
    return sorted(left)


def _pass_on_oxo_games(removal: Change, other: Change) -> set[str]:
    """A game of Noughts and Crosses goes with the second of its players to be removed. It is
    given to the `other` removal, to come back with the first. Returns the UUIDs of those games."""
    seats = TABLES["oxo_seats"]
    left = {seats.key_of(seat.row): seat for seat in other.rows_of(seats.name) if seat.after}
    left_games = {seat.row["game_id"] for seat in left.values()}
    games = [g for g in removal.rows_of("oxo_games") if not g.after and g.row["uuid"] in left_games]
    uuids = {game.row["uuid"] for game in games}
    if not uuids:
        return uuids
    rows = [seat for seat in other.rows_of(seats.name) if seat.row["game_id"] not in uuids]
    for seat in removal.rows_of(seats.name):
        if seat.row["game_id"] in uuids:
            own = left.get(seats.key_of(seat.row))
            sitter = own.row if own else dict.fromkeys(["player_id", "holder_id", "label"])
            rows.append(RowChange(seat.row | sitter, None))
    other.tables[seats.name] = rows
    other.tables.setdefault("oxo_games", []).extend(games)
    other.tables.setdefault("deletions", []).extend(
        RowChange(None, {"kind": Kind.OXO_GAME, "key": family_of(uuid)}) for uuid in sorted(uuids)
    )
    return uuids


class _Traces:
    """Every UUID and name that a player has had, and the rows that were theirs."""

    def __init__(
        self, uuid: str, removal: Change, entries: dict[UndoEntry, Change], present: Iterable[str]
    ) -> None:
        profiles = [
            change.row
            for each in (removal, *entries.values())
            for change in each.rows_of("players")
            if not change.after
        ]
        last = next(row for row in profiles if row["uuid"] == uuid)
        self.uuids = {uuid, *last["other_uuids"].split()}
        self.names = _any_of({row["name"] for row in profiles if row["uuid"] in self.uuids})
        everyone = {*present, *(row["name"] for row in profiles)}
        self._longer_names = [
            _any_of([name])
            for name in everyone
            if self.names.search(name) and not self.names.fullmatch(name)
        ]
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

    def spare(self, oxo_games: set[str]) -> None:
        self._rows -= {("oxo_games", (uuid,)) for uuid in oxo_games}

    def keys(self) -> Iterator[str]:
        """Those by which an import knows them, their games and their tries."""
        for table, (uuid,) in self._rows:
            if table in BY_FAMILY:
                yield family_of(uuid)
            elif table in (Kind.PLAYER, Kind.SPELLING_TRY):
                yield uuid

    def are_named_in(self, text: str | None) -> bool:
        """Sam is not in "Sam B's tablet", if there is a Sam B."""
        text = text or ""
        for name in self._longer_names:
            text = name.sub(" ", text)
        return bool(self.names.search(text))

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
        if name == "oxo_seats" and self.names.fullmatch(row.get("label") or ""):
            blank["label"] = "guest"
        if name == "links" and self.are_named_in(row.get("note")):
            is_anothers = row.get("role") == Role.PLAYER and (row | blank)["player_id"]
            blank["note"] = row["note"] if is_anothers else None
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
