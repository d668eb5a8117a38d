from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.output import say
from wordstats.cli.progress import progress_bar
from wordstats.household.transfer import import_from

app = new_app()


@app.command()
def import_(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "A JSON export.")],
    dry_run: Annotated[
        bool, switch("--dry-run", "Say what it would do, and change nothing.")
    ] = False,
    db: options.Db = None,
) -> None:
    """Merge an export into your history, all or nothing. Importing twice adds nothing.

    Example: wordstats import alice.json
    """
    with progress_bar("Checking" if dry_run else "Importing") as progress:
        report = import_from(open_household(ctx, db), file, progress, dry_run=dry_run)
    say(*report.notes, report.summary(dry_run=dry_run))
