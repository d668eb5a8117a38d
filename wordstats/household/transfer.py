"""Taking players' history out, and bringing it in."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from wordstats.common.batches import Progress
from wordstats.common.errors import StorageError
from wordstats.common.files import replacing
from wordstats.household.backup_checks import ask_for_a_fresh_backup
from wordstats.household.household import Household
from wordstats.household.new_file import new_file
from wordstats.household.overdue import settle_overdue
from wordstats.household.undo import undoable_import
from wordstats.rules.checks import check_choice
from wordstats.rules.settings import ADULT
from wordstats.store.players import current_player, player_named
from wordstats.store.transfer.report import ImportReport, contents

__all__ = ["FORMATS", "ImportReport", "contents", "export_to", "import_from", "write_export"]

FORMATS = ("json", "csv", "xlsx")


def export_to(
    household: Household,
    path: str | Path,
    *,
    player: str | None = None,
    format: str | None = None,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Mapping[str, int]:
    """Everyone's history, or one player's. With no `format`, the name's ending decides, or it is
    JSON. The others are for reading, so they suit that player, or else the current one."""
    from wordstats.store.transfer.spreadsheet import ENCODING

    format = format or next((f for f in FORMATS if str(path).lower().endswith(f".{f}")), "json")
    encoding = ENCODING if format == "csv" else "utf-8"
    with (
        new_file(household, path, overwrite) as target,
        replacing(target) as draft,
        draft.open("w", encoding=encoding, newline="") as file,
    ):
        return write_export(household, file, player=player, format=format, progress=progress)


def write_export(
    household: Household,
    file: TextIO,
    *,
    player: str | None = None,
    format: str = "json",
    progress: Progress | None = None,
) -> Mapping[str, int]:
    """As `export_to`, for a file that is open. A workbook goes to its `buffer`."""
    from wordstats.statistics.shown_words import ShownWords
    from wordstats.store.transfer import exporting, spreadsheet

    check_choice("The format", format, FORMATS)
    with suppress(StorageError):  # An export is the rescue when nothing can be written.
        settle_overdue(household)
    with household.db.reading() as session:
        reader = current_player(session) if player is None else player_named(session, player)
        player_id = reader.id if reader and player is not None else None
        archive = exporting.Archive(session, player_id, household.clock.now().date(), progress)
        if format == "json":
            return exporting.write_json(archive, file)
        vocabulary = reader.vocabulary if reader else ADULT
        shown = ShownWords(household.db, household.library, vocabulary, player_id)
        if format == "xlsx":
            return spreadsheet.write_xlsx(archive, file.buffer, shown)
        return spreadsheet.write_csv(archive, file, shown)


def import_from(
    household: Household,
    path: str | Path,
    progress: Progress | None = None,
    *,
    dry_run: bool = False,
    restore_deleted: bool = False,
    name: str | None = None,
) -> ImportReport:
    """A dry run gives the same report, changes nothing and holds up nobody. What was deleted here
    is skipped, unless it is to `restore_deleted`. `name` is what to call a temporary file."""
    from wordstats.household.earlier_imports import ways_out
    from wordstats.store.transfer.checked_export import checked
    from wordstats.store.transfer.export_file import ExportFile
    from wordstats.store.transfer.importing import merge
    from wordstats.store.transfer.rehearsal import throwaway_copy

    with checked(ExportFile(path, name), progress) as file:
        today = household.clock.now().date()
        work = partial(
            merge,
            file=file,
            library=household.library,
            today=today,
            restore_deleted=restore_deleted,
        )
        if dry_run:
            with throwaway_copy(household.db) as session:
                report = work(session)
        else:
            with household.db.writing(is_long=True) as session:
                file_name = name or Path(path).name
                report = undoable_import(household, session, file_name, lambda: work(session))
    if report.undo_id:
        ask_for_a_fresh_backup(household.db.location)
    report.ways_out += ways_out(household, report)
    return report
