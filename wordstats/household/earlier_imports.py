"""Finding the earlier import that a file disagrees with, since undoing it is the way out.

A file from before a merge looks just like one from after the merge was undone. So only the person
who is importing can say which is right.
"""

from collections.abc import Iterator

from wordstats.household.household import Household
from wordstats.model.deletion import Kind
from wordstats.model.undo import ChangeKind
from wordstats.store.transfer.report import ImportReport
from wordstats.store.undo.change import Change
from wordstats.store.undo.entries import entries_in_date

_PLAYED = ("games", "guessing_games", "spelling_tries", "oxo_seats")


def ways_out(household: Household, report: ImportReport) -> Iterator[str]:
    if not (report.left_with_others or report.merged_uuids):
        return
    with household.db.reading() as session:
        for entry in entries_in_date(session, household.clock.now()):
            if entry.kind is not ChangeKind.IMPORT or entry.id == report.undo_id:
                continue
            change = Change.unpacked(entry.packed)
            way_out = f"undo that import (number {entry.id}) and import this file again."
            if _brought_a_merge(change, report):
                yield f"The merge came with {entry.name}. If they are two people, {way_out}"
            elif _brought_what_differs(change, report):
                yield f"What differs came with {entry.name}. If this file is right, {way_out}"


def _brought_a_merge(change: Change, report: ImportReport) -> bool:
    rows = (each.row for each in change.rows_of("deletions") if each.after)
    return any(row["kind"] == Kind.MERGE and row["key"] in report.merged_uuids for row in rows)


def _brought_what_differs(change: Change, report: ImportReport) -> bool:
    rows = (each.row for table in _PLAYED for each in change.rows_of(table) if not each.before)
    return any(
        (row.get("uuid") or row["game_id"], row.get("player_id")) in report.left_with_others
        for row in rows
    )
