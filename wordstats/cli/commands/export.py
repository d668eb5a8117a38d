import sys
from io import TextIOWrapper
from tempfile import TemporaryFile
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, option
from wordstats.cli.output import say
from wordstats.cli.progress import bar_if_slow
from wordstats.common.errors import InputError
from wordstats.common.text import shown
from wordstats.household.household import Household
from wordstats.household.transfer import contents, export_to, write_export

app = new_app()


@app.command()
def export(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "The file to write, or - to print it.")],
    player: Annotated[str | None, option("--player", "NAME", "Just one; by default, all.")] = None,
    format: Annotated[
        str | None, option("--format", "json|csv|xlsx", "By default as FILE ends, or else JSON.")
    ] = None,
    force: options.Force = False,
    db: options.Db = None,
) -> None:
    """Write out your history: whole as JSON, or for a spreadsheet as CSV or .xlsx.

    Example: wordstats export --player alice alice.json
    """
    household = open_household(ctx, db)
    if file == "-":
        _print_export(household, player, format or "json")
        return
    with bar_if_slow("Exporting") as report:
        counts = export_to(
            household, file, player=player, format=format, overwrite=force, progress=report
        )
    say(f"Exported {contents(counts)} to {shown(file, 200)}.")


def _print_export(household: Household, player: str | None, format: str) -> None:
    """By way of a file, so that a slow reader such as a pager keeps no transaction open."""
    if format == "xlsx" and sys.stdout.isatty():
        raise InputError("A workbook cannot be shown here. Name a file, such as history.xlsx.")
    with TemporaryFile() as draft, TextIOWrapper(draft, "utf-8", newline="") as text:
        with bar_if_slow("Exporting") as report:
            write_export(household, text, player=player, format=format, progress=report)
        text.seek(0)
        sys.stdout.buffer.writelines(draft)  # Whatever the terminal's encoding.
    sys.stdout.buffer.flush()
