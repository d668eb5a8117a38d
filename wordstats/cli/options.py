"""Options that several commands share, so that they are spelled and explained alike."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordstats.cli.help import CommandApp, CommandGroup
from wordstats.cli.wording import flag
from wordstats.rules.settings import DICTIONARY, SETTINGS

if TYPE_CHECKING:
    from wordstats.household.household import Household
    from wordstats.store.location import Location


def option(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


def switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


def setting_option(name: str) -> Any:
    setting = SETTINGS[name]
    if setting.is_number:
        return option(flag(name), "N", f"{setting.help} From {setting.allowed}.")
    if setting is DICTIONARY:  # Only the command line may name a file.
        return option(
            flag(name), "NAME|FILE", f"{setting.help} It is {setting.allowed}; or a file."
        )
    return option(flag(name), "|".join(map(str, setting.choices)), setting.help)


Db = Annotated[str | None, option("--db", "PATH|URL", "The database; also WORDSTATS_DB.")]
PlayerName = Annotated[
    str | None, option("--player", "NAME", "Who; by default the current player.")
]
Minutes = Annotated[int | None, setting_option("minutes")]
Size = Annotated[int | None, setting_option("size")]
WeightsPreset = Annotated[str | None, setting_option("weights")]
Deal = Annotated[str | None, setting_option("deal")]
Vocabulary = Annotated[str | None, setting_option("vocabulary")]
Scoring = Annotated[str | None, setting_option("scoring")]
Clock = Annotated[str | None, setting_option("clock")]
Seed = Annotated[str | None, option("--seed", "TEXT", "The same seed gives the same game.")]
Plain = Annotated[bool, switch("--plain", "Line by line, for screen readers and scripts.")]
Resume = Annotated[bool, switch("--resume", "Carry on the latest unfinished game.")]
Bind = Annotated[str | None, option("--bind", "ADDRESS", "The address to listen on.")]
Port = Annotated[int | None, option("--port", "N", "The port; 0 takes any free one.")]
DictionaryName = Annotated[str | None, setting_option("dictionary")]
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
    """It is backed up when that is due, and closed when the command ends."""
    from wordstats.cli.opening import opened

    return ctx.with_resource(opened(location_of(ctx, db)))


def location_of(ctx: typer.Context, db: str | None) -> "Location":
    from wordstats.common.files import Folders
    from wordstats.store.location import Location

    return Location.parse(db or inherited(ctx, "db") or Folders.from_environment().database_place())
