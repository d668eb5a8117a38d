"""Options that several commands share, so that they are spelled and explained alike."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordstats.cli.help import CommandApp, CommandGroup

if TYPE_CHECKING:
    from wordstats.household.household import Household


def option(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


def switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


Db = Annotated[str | None, option("--db", "PATH|URL", "The database; also WORDSTATS_DB.")]
PlayerName = Annotated[
    str | None, option("--player", "NAME", "Who; by default the current player.")
]
Minutes = Annotated[int | None, option("--minutes", "N", "The length of a game, 1 to 5.")]
Size = Annotated[int | None, option("--size", "N", "Tiles a side, 4 to 8.")]
MinLength = Annotated[int | None, option("--min-length", "N", "The shortest word, 2 to 5.")]
WeightsPreset = Annotated[str | None, option("--weights", "english|flat", "Letter weights.")]
Deal = Annotated[str | None, option("--deal", "fair|random", "Arranged to be good, or as drawn.")]
Seed = Annotated[str | None, option("--seed", "TEXT", "The same seed gives the same game.")]
Plain = Annotated[bool, switch("--plain", "Line by line, for screen readers and scripts.")]
Resume = Annotated[bool, switch("--resume", "Carry on the latest unfinished game.")]
Bind = Annotated[str | None, option("--bind", "ADDRESS", "The address to listen on.")]
Port = Annotated[int | None, option("--port", "N", "The port; 0 takes any free one.")]
DictionaryName = Annotated[
    str | None, option("--dictionary", "NAME|FILE", "english, none, a stored list or a file.")
]
WordsName = Annotated[str | None, option("--words", "NAME|FILE", "A stored list or a file.")]
Practice = Annotated[bool, switch("--practice", "Work on the words that you keep missing.")]
Json = Annotated[bool, switch("--json", "Print JSON.")]
Force = Annotated[bool, switch("--force", "Replace the file if it exists.")]
Yes = Annotated[bool, switch("--yes", "Do not ask first.")]


def new_app(**options: Any) -> typer.Typer:
    settings = {"help_option_names": ["--help", "-h"]}
    defaults: dict[str, Any] = {
        "cls": CommandGroup,
        "add_completion": False,
        "pretty_exceptions_enable": False,
    }
    return CommandApp(context_settings=settings, **(defaults | options))


def inherited(ctx: typer.Context, name: str) -> Any:
    """An option that was given before the subcommand."""
    parent = ctx.parent
    while parent and not parent.params.get(name):
        parent = parent.parent
    return parent.params[name] if parent else None


def open_household(ctx: typer.Context, db: str | None) -> "Household":
    """It is closed when the command ends."""
    from wordstats.household.household import Household

    return ctx.with_resource(Household.open(db or inherited(ctx, "db")))
