"""Starting the menu or a game."""

import typer

from wordstats.cli.options import open_household
from wordstats.cli.plain.menu import Menu
from wordstats.cli.plain.terminal import Terminal


def open_menu(ctx: typer.Context, db: str | None, plain: bool) -> None:
    household = open_household(ctx, db)
    with Terminal() as terminal:
        Menu(household, terminal).run()
