"""Choosing between the full-screen app and the plain mode, and starting them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from wordstats.cli.options import inherited, open_household
from wordstats.cli.plain.terminal import Terminal, can_draw
from wordstats.cli.progress import english_with_progress
from wordstats.play.household import Household

if TYPE_CHECKING:
    from wordstats.tui.app import WordstatsApp


def wants_full_screen(ctx: typer.Context, plain: bool) -> bool:
    return can_draw() and not (plain or inherited(ctx, "plain"))


def run_app(
    household: Household, player: str | None, first: "Callable[[WordstatsApp], None] | None" = None
) -> None:
    """Open the app on its menu, or let `first` open a page once there is a player."""
    from wordstats.tui.app import WordstatsApp

    english_with_progress(household.library)
    WordstatsApp(household, player, first).run_to_the_end()


def open_menu(ctx: typer.Context, db: str | None, plain: bool) -> None:
    household = open_household(ctx, db)
    if wants_full_screen(ctx, plain):
        run_app(household, None)
        return
    from wordstats.cli.plain.menu import Menu

    with Terminal() as terminal:
        Menu(household, terminal).run()
