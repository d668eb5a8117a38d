"""What an import gives to a player because another was merged into them.

It is added to the merge's entry, so that undoing the merge, or erasing the player who was merged,
takes it from the one who was kept.
"""

from collections.abc import Mapping, Set

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.store.families import family_of
from wordstats.store.undo.change import Change, RowChange
from wordstats.store.undo.tables import Row

_PLAYED = "games", "guessing_games", "spelling_tries", "oxo_seats"


def add_to_merges(session: Session, imported: UndoEntry, owners: Mapping[str, Set[str]]) -> None:
    """`owners` gives the UUIDs of a player in the file, by the UUID of their game or try. For a
    seat, its mark follows its game's UUID."""
    # A game that was also played on here has been given another UUID of its family.
    owners = {family_of(key): uuids for key, uuids in owners.items()}
    brought = Change.unpacked(imported.packed)
    for entry in session.scalars(select(UndoEntry).filter_by(kind=ChangeKind.MERGE_PLAYERS)).all():
        merge = Change.unpacked(entry.packed)
        players = {bool(each.after): each.row for each in merge.rows_of("players")}
        if not ((old := players.get(False)) and (kept := players.get(True))):
            continue  # One of them has been erased.
        was, now = {"player_id": old["uuid"]}, {"player_id": kept["uuid"]}
        old_uuids = {old["uuid"], *old["other_uuids"].split()}
        for table in _PLAYED:
            merge.tables.setdefault(table, []).extend(
                RowChange(each.row | was, each.row | now)
                for each in brought.rows_of(table)
                if not each.before and (uuids := owners.get(_key(each.row)))
                if uuids & old_uuids and kept["uuid"] not in uuids
            )
        entry.packed = merge.packed()


def _key(row: Row) -> str:
    return family_of(row.get("uuid") or row["game_id"] + row["mark"])
