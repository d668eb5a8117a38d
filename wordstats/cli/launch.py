"""Choosing between the full-screen app and the plain mode, and starting them."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

import typer

from wordstats.cli.dictionaries import prepare
from wordstats.cli.options import inherited, open_household
from wordstats.cli.plain.choosing import choose_player
from wordstats.cli.plain.terminal import InputEndedError, Terminal, can_draw, shows_unicode
from wordstats.household.actor import OWNER, Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.play.resuming import nothing_to_resume
from wordstats.rules.settings import CHILD

if TYPE_CHECKING:
    from wordstats.tui.shell import Shell


T = TypeVar("T")
R = TypeVar("R")


def launch(
    ctx: typer.Context,
    household: Household,
    player: str | None,
    in_app: "Callable[[Shell], None]",
    in_lines: Callable[[Terminal, Actor], None],
    *,
    plain: bool,
) -> None:
    """Settle who is playing, and start a game in whichever mode suits the terminal."""
    _prepare_english(household)
    if _wants_full_screen(ctx, plain):
        from wordstats.tui.app import WordstatsApp

        WordstatsApp(household, player, in_app).run_to_the_end()
        return
    with Terminal() as terminal, suppress(InputEndedError):
        chosen = choose_player(Players(household, OWNER), player, terminal)
        in_lines(terminal, Actor.owner(chosen.id))


def open_menu(ctx: typer.Context, db: str | None, plain: bool) -> None:
    household = open_household(ctx, db)
    _prepare_english(household)
    if _wants_full_screen(ctx, plain):
        from wordstats.tui.app import WordstatsApp

        WordstatsApp(household).run_to_the_end()
        return
    from wordstats.cli.plain.menu import Menu

    with Terminal() as terminal:
        Menu(household, terminal).run()


def to_resume(
    household: Household,
    name: str | None,
    find: Callable[[Household, Actor, R], T | None],
    request: R,
) -> T:
    """The game that --resume means. Unlike starting a game, this never creates a player."""
    players = Players(household, OWNER)
    profile = players.current() if name is None else players.named(name)
    if profile and (game := find(household, Actor.owner(profile.id), request)):
        return game
    raise nothing_to_resume(profile.name if profile else None)


def _prepare_english(household: Household) -> None:
    """A child's words too: any game may come to need them, and the computer always does."""
    prepare(household.library.dictionary().suited_to(CHILD))


def _wants_full_screen(ctx: typer.Context, plain: bool) -> bool:
    return can_draw() and shows_unicode() and not (plain or inherited(ctx, "plain"))
