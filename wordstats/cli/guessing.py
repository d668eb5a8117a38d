"""The command that `apples` and `hangman` share."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import chosen
from wordstats.cli.launch import launch, to_resume
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.plain.guessing import PlainGuessing, Watcher
from wordstats.cli.plain.terminal import Terminal
from wordstats.errors import InputError
from wordstats.files import full_path
from wordstats.play.guessing.handle import Guessing
from wordstats.play.guessing.request import GuessingRequest, pool_from
from wordstats.rules.guessing import Look
from wordstats.text import listed

if TYPE_CHECKING:
    from wordstats.tui.app import WordstatsApp

Difficulty = Annotated[str | None, option("--difficulty", "easy|medium|hard", "Medium by default.")]


def guessing_app(look: Look, help: str) -> typer.Typer:
    app = new_app()

    @app.command(help=help)
    def guess(
        ctx: typer.Context,
        player: options.PlayerName = None,
        difficulty: Difficulty = None,
        misses: Annotated[
            int | None,
            typer.Option(metavar="N", help="How many apples, 1 to 26.", hidden=look != Look.APPLES),
        ] = None,
        words: options.WordsName = None,
        practice: options.Practice = False,
        ask: Annotated[bool, switch("--ask", "A second person types a hidden secret.")] = False,
        word: Annotated[str | None, option("--word", "WORD", "Set the secret outright.")] = None,
        seed: options.Seed = None,
        resume: options.Resume = False,
        bmp: Annotated[
            str | None, option("--bmp", "DIR", "Keep a bitmap for glasses here.")
        ] = None,
        invert: Annotated[bool, switch("--invert", "Make that bitmap white on black.")] = False,
        plain: options.Plain = False,
        db: options.Db = None,
    ) -> None:
        sources = {
            "--words" if words else "--practice": words or practice or None,
            "--ask": ask or None,
            "--word": word,
        }
        if len(given := [flag for flag, value in sources.items() if value is not None]) > 1:
            raise InputError(f"{listed(given)} each choose the secret. Give only one.")
        household = open_household(ctx, db)
        own_list = chosen(household, words)
        pool = pool_from(own_list) if own_list else None
        request = GuessingRequest(look, difficulty, misses, seed, word, pool, practice)
        find = partial(Guessing.latest, look=look, playing=True)
        resumed = to_resume(household, player, find) if resume else None
        watcher = _watcher(bmp, invert)

        def in_app(app: "WordstatsApp") -> None:
            from wordstats.tui.pages.guessing import GuessingPage

            app.show(GuessingPage(request, resumed, ask=ask, watcher=watcher))

        def in_lines(terminal: Terminal, player_id: int) -> None:
            game = PlainGuessing(household, terminal, request, ask=ask, watcher=watcher)
            game.run(player_id, resumed)

        launch(ctx, household, player, in_app, in_lines, plain=plain)

    return app


def _watcher(folder: str | None, invert: bool) -> Watcher | None:
    if folder is None:
        if invert:
            raise InputError("--invert is for the bitmap. Add --bmp DIR.")
        return None
    from wordstats.glasses.frames import Frames

    return Frames(full_path(folder), invert).write
