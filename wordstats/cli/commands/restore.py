from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, location_of, new_app
from wordstats.cli.output import print_json, print_sections, say
from wordstats.cli.progress import bar_if_slow
from wordstats.common.text import shown
from wordstats.household import backups, restoring
from wordstats.household.clock import Clock
from wordstats.statistics.sections import Table, columns
from wordstats.store.backup_folder import DAMAGED
from wordstats.store.failures import restore_command
from wordstats.store.location import Location

app = new_app()


@app.command()
def restore(
    ctx: typer.Context,
    file: Annotated[
        str | None, argument("[FILE]", "A backup's file, or its number in the list.")
    ] = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """List the automatic backups, or restore one. The database that it replaces is kept.

    Example: wordstats restore
    """
    location = location_of(ctx, db)
    if file is None:
        _list(location, as_json)
    else:
        _restore(location, file, as_json)


def _list(location: Location, as_json: bool) -> None:
    state = backups.state_of(location)
    if as_json:
        print_json([backup._asdict() for backup in state.backups])
        return
    rows = [
        (
            backup.number,
            backup.made_at.replace("T", " "),
            backup.kind.replace("-", " "),
            *("?" if count is None else count for count in (backup.players, backup.games)),
            backup.expires_on,
        )
        for backup in state.backups
    ]
    headings = columns(">No.", "Made", "Kind", ">Players", ">Games", "Expires")
    notes = [
        f"They are in {shown(state.folder, 300)}",
        f"To restore one: {restore_command(location, 'NUMBER')}",
    ]
    none_yet = ["There are no backups yet. One is made on each day that you use wordstats."]
    print_sections(
        [Table("Backups", headings, rows, (notes if rows else none_yet) + state.warnings)]
    )


def _restore(location: Location, file: str, as_json: bool) -> None:
    with bar_if_slow("Restoring"):
        contents, replaced, notes = restoring.restore(location, file, Clock().now())
    if as_json:
        print_json(
            {
                "players": len(contents.players),
                "games": contents.games,
                "spelling_tries": contents.spelling_tries,
                "replaced": str(replaced.file) if replaced else None,
                "notes": notes,
            }
        )
        return
    say(f"Restored {contents}.", *notes)
    if replaced:
        say(f"The database that it replaced is kept as {shown(replaced.file, 400)}")
        if replaced.kind != DAMAGED:
            say(f"To go back to it: {restore_command(location, str(replaced.number))}")
