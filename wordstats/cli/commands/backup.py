from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household
from wordstats.cli.output import say
from wordstats.cli.progress import bar_if_slow
from wordstats.common.text import shown
from wordstats.household.upkeep import back_up

app = new_app()


@app.command()
def backup(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE", "The copy to make.")],
    force: options.Force = False,
    db: options.Db = None,
) -> None:
    """Copy the database. This is safe while others are playing.

    Example: wordstats backup wordstats-backup.db
    """
    household = open_household(ctx, db)
    with bar_if_slow("Backing up"):
        back_up(household, file, overwrite=force)
    say(f"Backed up to {shown(file, 200)}. It opens as it is, with --db.")
