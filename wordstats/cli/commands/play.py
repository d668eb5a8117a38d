from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import chosen
from wordstats.cli.launch import launch, to_resume
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.plain.terminal import Terminal
from wordstats.cli.plain.word_game import PlainWordGame
from wordstats.household.actor import Actor
from wordstats.play.word_game.handle import WordGameHandle
from wordstats.play.word_game.request import GameRequest

if TYPE_CHECKING:
    from wordstats.tui.shell import Shell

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
    practice: options.Practice = False,
    words: options.WordsName = None,
    dictionary: options.DictionaryName = None,
    resume: options.Resume = False,
    plain: options.Plain = False,
    db: options.Db = None,
) -> None:
    """Find words on the board before the clock runs out.

    These options hold for one game.

    Example: wordstats play --player alice --board pers/latg/sine/ters
    """
    household = open_household(ctx, db)
    request = GameRequest(
        minutes=minutes,
        size=size,
        seed=seed,
        board=board,
        untimed=untimed,
        daily=daily,
        code=code,
        practice=practice,
        dictionary=chosen(household, dictionary),
        words=chosen(household, words),
    )
    unfinished = (
        to_resume(household, player, WordGameHandle.unfinished, request) if resume else None
    )

    def in_app(app: "Shell") -> None:
        from wordstats.tui.pages.word_game import open_word_game

        open_word_game(app, unfinished or request)

    def in_lines(terminal: Terminal, actor: Actor) -> None:
        PlainWordGame(unfinished or WordGameHandle.begin(household, actor, request), terminal).run()

    launch(ctx, household, player, in_app, in_lines, plain=plain)
