import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.output import say
from wordstats.cli.progress import bar_if_slow
from wordstats.common.errors import InputError
from wordstats.common.files import quoted
from wordstats.household.transfer import ImportReport, import_from

app = new_app()


@app.command()
def import_(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "A JSON export, or - to read one from a pipe.")],
    dry_run: Annotated[
        bool, switch("--dry-run", "Say what it would do, and change nothing.")
    ] = False,
    restore_deleted: Annotated[
        bool, switch("--restore-deleted", "Bring back what it has that was deleted here.")
    ] = False,
    db: options.Db = None,
) -> None:
    """Merge an export into your history, all or nothing. Importing twice adds nothing.

    Example: wordstats import alice.json
    """
    household = open_household(ctx, db)
    with _saved(file) as path, bar_if_slow("Checking" if dry_run else "Importing") as progress:
        report = import_from(
            household,
            path,
            progress,
            dry_run=dry_run,
            restore_deleted=restore_deleted,
            name="Standard input" if file == "-" else None,
        )
    say(*report.lines, report.summary(dry_run=dry_run), *_next_steps(report, restore_deleted))


@contextmanager
def _saved(file: str) -> Iterator[str | Path]:
    """An export is read more than once, which a pipe cannot be."""
    if file != "-":
        yield file
        return
    if sys.stdin.isatty():
        raise InputError("Nothing is being piped in. Give the name of an export.")
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "export.json")).open("wb") as copy:
            copyfileobj(sys.stdin.buffer, copy)
        yield path


def _next_steps(report: ImportReport, restore_deleted: bool) -> Iterator[str]:
    if report.skipped and not restore_deleted:
        what = "back any of it that was not erased" if report.erased_players else "that back"
        yield f"To bring {what}, import the file with --restore-deleted."
    for newcomer, namesake in report.namesakes:
        dashes = "-- " if namesake.startswith("-") else ""
        command = f"wordstats players merge {dashes}{quoted(newcomer)} {quoted(namesake)}"
        yield f"If {newcomer} and {namesake} are one person, merge them: {command}"
    if report.undo_id:
        yield "To take this import back: wordstats undo"
