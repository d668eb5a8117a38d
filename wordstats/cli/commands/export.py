from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, option
from wordstats.cli.output import say
from wordstats.cli.progress import progress_bar
from wordstats.common.text import shown
from wordstats.household.transfer import contents, export_to

app = new_app()


@app.command()
def export(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "The file to write.")],
    player: Annotated[str | None, option("--player", "NAME", "Just one; by default, all.")] = None,
    format: Annotated[
        str | None, option("--format", "json|csv", "JSON, unless FILE is .csv.")
    ] = None,
    force: options.Force = False,
    db: options.Db = None,
) -> None:
    """Write out your history: whole as JSON, or for a spreadsheet as CSV.

    Example: wordstats export --player alice alice.json
    """
    household = open_household(ctx, db)
    with progress_bar("Exporting") as report:
        counts = export_to(
            household, file, player=player, format=format, overwrite=force, progress=report
        )
    say(f"Exported {contents(counts)} to {shown(file, 200)}.")
