"""Choosing between the full-screen app and the plain mode, and starting them."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

import typer

from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import inherited, open_household
from wordstats.cli.plain.choosing import choose_player
from wordstats.cli.plain.terminal import InputEndedError, Terminal, can_draw
from wordstats.errors import NotFoundError
from wordstats.household.household import Household
from wordstats.household.players import Players

if TYPE_CHECKING:
    from wordstats.tui.app import WordstatsApp


T = TypeVar("T")


def launch(
    ctx: typer.Context,
    household: Household,
    player: str | None,
    in_app: "Callable[[WordstatsApp], None]",
    in_lines: Callable[[Terminal, int], None],
    *,
    plain: bool,
) -> None:
    """Settle who is playing, and start a game in whichever mode suits the terminal."""
    prepare(household.library.dictionary())
    if _wants_full_screen(ctx, plain):
        from wordstats.tui.app import WordstatsApp

        WordstatsApp(household, player, in_app).run_to_the_end()
        return
    with Terminal() as terminal, suppress(InputEndedError):
        in_lines(terminal, choose_player(Players(household), player, terminal).id)


def open_menu(ctx: typer.Context, db: str | None, plain: bool) -> None:
    household = open_household(ctx, db)
    prepare(household.library.dictionary())
    if _wants_full_screen(ctx, plain):
        from wordstats.tui.app import WordstatsApp

        WordstatsApp(household).run_to_the_end()
        return
    from wordstats.cli.plain.menu import Menu

    with Terminal() as terminal:
        Menu(household, terminal).run()


def to_resume(
    household: Household, name: str | None, find: Callable[[Household, int], T | None]
) -> T:
    """The game that --resume means. Unlike starting a game, this never creates a player."""
    players = Players(household)
    profile = players.current() if name is None else players.named(name)
    if profile and (game := find(household, profile.id)):
        return game
    whose = f" for {profile.name}" if profile else ""
    raise NotFoundError(f"There is no unfinished game{whose}. Leave out --resume to start one.")


def _wants_full_screen(ctx: typer.Context, plain: bool) -> bool:
    return can_draw() and not (plain or inherited(ctx, "plain"))
