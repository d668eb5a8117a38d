"""What an import gives to a player because another was merged into them.

It is added to the merge's entry, so that undoing the merge, or erasing the player who was merged,
takes it from the one who was kept.
"""

from collections.abc import Mapping, Set

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.store.undo.change import Change, RowChange

_PLAYED = "games", "guessing_games", "spelling_tries"


def add_to_merges(session: Session, imported: UndoEntry, owners: Mapping[str, Set[str]]) -> None:
    """`owners` gives a game's or a try's UUID the UUIDs of its player in the file."""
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
                if not each.before and (uuids := owners.get(each.row["uuid"]))
                if uuids & old_uuids and kept["uuid"] not in uuids
            )
        entry.packed = merge.packed()
