"""The root command. It finds the others, and is the one place where errors are shown."""

import errno
from collections.abc import Iterator
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any

import typer

from wordstats import __version__
from wordstats.cli.help import CommandGroup
from wordstats.cli.options import Db, Plain, new_app
from wordstats.cli.wording import with_flags
from wordstats.common.errors import WordstatsError

COMMANDS = (
    "play",
    "apples",
    "hangman",
    "oxo",
    "spell",
    "serve",
    "stats",
    "report",
    "settings",
    "players",
    "groups",
    "games",
    "undo",
    "links",
    "words",
    "solve",
    "deal",
    "define",
    "export",
    "import",
    "backup",
    "restore",
    "doctor",
    "credits",
)


class _LazyCommands(dict[str, Any]):
    """Imports a command's module when it is asked for, which keeps start-up short."""

    def __missing__(self, name: str) -> Any:
        command = typer.main.get_command(
            import_module(f"wordstats.cli.commands.{name}{'_' * iskeyword(name)}").app
        )
        command.name = name
        self[name] = command
        return command

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in COMMANDS else default

    def keys(self) -> Any:
        return COMMANDS

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)


class _Root(CommandGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "commands": _LazyCommands()})

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except WordstatsError as error:
            typer.echo(with_flags(error.notice), err=True)
        except OSError as error:
            if error.errno == errno.EPIPE:  # The reader has left; Typer exits quietly.
                raise
            typer.echo(f"The system reported a fault: {error}. Put it right and retry.", err=True)
        raise typer.Exit(1)


def _show_version(wanted: bool) -> None:
    if wanted:
        from wordstats.engine.search import IS_COMPILED

        solver = "compiled" if IS_COMPILED else "interpreted"
        typer.echo(f"wordstats {__version__} (solver: {solver})")
        raise typer.Exit


app = new_app(cls=_Root, add_completion=True)


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    plain: Plain = False,
    db: Db = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Word games with profiles and statistics. With no command, this opens the menu.

    Example: wordstats play --player alice
    """
    if ctx.invoked_subcommand is None:
        from wordstats.cli.launch import open_menu

        open_menu(ctx, db, plain)
