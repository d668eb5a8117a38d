from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, open_household, option, switch
from wordstats.cli.progress import progress_bar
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
    group: Annotated[str | None, option("--group", "NAME", "One group, a page each.")] = None,
    force: options.Force = False,
    db: options.Db = None,
) -> None:
    """Write a one-page report on a pupil, to print for their parents.

    Example: wordstats report alice.html --player alice
    """
    if all_players and player is not None:
        remedy = Remedy(Step.CHOOSE_ONE, ("player", "everyone"))
        raise InputError("That is one pupil, or the class.", remedy)
    if group is not None and player is not None:
        raise InputError("That is one pupil, or a group. Choose one of --player and --group.")
    household = open_household(ctx, db)
    reports = Reports(household, OWNER)
    with progress_bar("Writing the reports") as progress:
        is_for_many = all_players or group is not None
        written = reports.on_the_class(group, progress) if is_for_many else [reports.on(player)]
        pages = [report_page(each) for each in written]
    names = some_of([page.report.name for page in pages], _NAMES_SHOWN)
    what = f"a page {'each ' if len(pages) > 1 else ''}on {names}"
    write_sheets(household, file, force, f"Report on {names}", pages, what)
