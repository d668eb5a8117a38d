from contextlib import suppress
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.launch import run_app, wants_full_screen
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.plain.choosing import choose_player
from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.cli.plain.word_game import PlainWordGame
from wordstats.cli.progress import english_with_progress
from wordstats.errors import InputError, NotFoundError
from wordstats.play.household import Household
from wordstats.play.players import Players
from wordstats.play.request import GameRequest
from wordstats.play.word_game import WordGame

app = new_app()


@app.command()
def play(
    ctx: typer.Context,
    player: options.PlayerName = None,
    minutes: options.Minutes = None,
    size: options.Size = None,
    seed: options.Seed = None,
    board: Annotated[str | None, option("--board", "LETTERS", "Play these tiles.")] = None,
    daily: Annotated[bool, switch("--daily", "Today's board, the same for everyone.")] = False,
    code: Annotated[str | None, option("--code", "CODE", "Play a shared board.")] = None,
    untimed: Annotated[bool, switch("--untimed", "No clock, and hints.")] = False,
    resume: Annotated[bool, switch("--resume", "Carry on the latest unfinished game.")] = False,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Find words on the board before the clock runs out.

    These options hold for one game.

    Example: wordstats play --player alice --board pers/latg/sine/ters
    """
    request = GameRequest(minutes, size, seed, board, untimed, daily, code)
    if resume and request != GameRequest():
        raise InputError("A resumed game keeps its board and rules. Leave out the other options.")
    household = open_household(ctx, db)
    unfinished = _unfinished_game(household, player) if resume else None
    if wants_full_screen(ctx, plain):
        from wordstats.tui.pages.word_game import open_word_game

        run_app(household, player, lambda app: open_word_game(app, unfinished or request))
        return
    with Terminal() as terminal, suppress(InputEndedError):
        profile = choose_player(Players(household), player, terminal)
        english_with_progress(household.library)
        PlainWordGame(unfinished or WordGame.new(household, profile.id, request), terminal).run()


def _unfinished_game(household: Household, name: str | None) -> WordGame:
    players = Players(household)
    profile = players.current() if name is None else players.named(name)
    if profile and (game := WordGame.latest_unfinished(household, profile.id)):
        return game
    whose = f" for {profile.name}" if profile else ""
    raise NotFoundError(f"There is no unfinished game{whose}. Start one with: wordstats play")
