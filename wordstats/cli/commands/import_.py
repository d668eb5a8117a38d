from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household
from wordstats.cli.output import say
from wordstats.cli.progress import progress_bar
from wordstats.household.transfer import contents, import_from

app = new_app()


@app.command()
def import_(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "A JSON export.")],
    db: options.Db = None,
) -> None:
    """Merge an export into your history, all or nothing. Importing twice adds nothing.

    Example: wordstats import alice.json
    """
    with progress_bar("Importing") as report:
        added = import_from(open_household(ctx, db), file, report, say)
    say(f"Added {contents(added)}.")
