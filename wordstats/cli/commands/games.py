from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.confirm import confirm, saying_how_to_undo
from wordstats.cli.options import argument, new_app, open_household, option
from wordstats.cli.output import say
from wordstats.cli.progress import bar_if_slow
from wordstats.household.actor import OWNER
from wordstats.household.corrections import delete_game, describe_game, move_game

app = new_app(no_args_is_help=True)

GameId = Annotated[int, argument("ID", "The game's number in `wordstats stats games`.")]


@app.callback()
def games(db: options.Db = None) -> None:
    """Delete a word game, or move it to the player who really played it.

    Example: wordstats games move 7 --to bob
    """


@app.command()
def delete(
    ctx: typer.Context, game_id: GameId, yes: options.Yes = False, db: options.Db = None
) -> None:
    """Delete a game and take its words out of the statistics, after asking.

    Example: wordstats games delete 7
    """
    household = open_household(ctx, db)
    game = describe_game(household, OWNER, game_id)
    confirm(f"Delete {game}?", yes=yes)
    with saying_how_to_undo(household):
        with bar_if_slow("Deleting"):
            delete_game(household, OWNER, game_id)
        say(f"Deleted {game}.")


@app.command()
def move(
    ctx: typer.Context,
    game_id: GameId,
    to: Annotated[str, option("--to", "NAME", "Who played it.")],
    db: options.Db = None,
) -> None:
    """Move a game, with its words, to another player.

    Example: wordstats games move 7 --to bob
    """
    household = open_household(ctx, db)
    with saying_how_to_undo(household):
        with bar_if_slow("Moving"):
            player = move_game(household, OWNER, game_id, to)
        say(f"Moved game {game_id} to {player}.")
