from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, switch
from wordstats.cli.sheets import write_sheets
from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import some_of
from wordstats.household.actor import OWNER
from wordstats.household.reports import Reports
from wordstats.paper.reports import report_page

app = new_app()

_NAMES_SHOWN = 3


@app.command()
def report(
    ctx: typer.Context,
    file: Annotated[str, argument("FILE.html", "The file to write.")],
    player: options.PlayerName = None,
    all_players: Annotated[bool, switch("--all-players", "The class, a page each.")] = False,
    force: options.Force = False,
    db: options.Db = None,
) -> None:
    """Write a one-page report on a pupil, to print for their parents.

    Example: wordstats report alice.html --player alice
    """
    if all_players and player is not None:
        remedy = Remedy(Step.CHOOSE_ONE, ("player", "everyone"))
        raise InputError("That is one pupil, or the class.", remedy)
    household = open_household(ctx, db)
    reports = Reports(household, OWNER)
    written = reports.on_the_class() if all_players else [reports.on(player)]
    names = some_of([each.name for each in written], _NAMES_SHOWN)
    what = f"a page {'each ' if len(written) > 1 else ''}on {names}"
    pages = [report_page(each) for each in written]
    write_sheets(household, file, force, f"Report on {names}", pages, what)
