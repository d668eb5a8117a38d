from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import dictionary_for
from wordstats.cli.options import new_app, option
from wordstats.cli.output import print_json, say
from wordstats.play.word_game.dealing import deal_boards
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.text import counted

app = new_app()


@app.command()
def deal(
    ctx: typer.Context,
    size: options.Size = None,
    count: Annotated[int, option("--count", "N", "How many boards; one by default.")] = 1,
    seed: options.Seed = None,
    weights: options.WeightsPreset = None,
    deal: options.Deal = None,
    dictionary: options.DictionaryName = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Print boards, to play on paper or to share by their codes.

    Example: wordstats deal --size 5 --count 3
    """
    chosen = dictionary_for(ctx, dictionary, db)
    settings = DEFAULT_SETTINGS.using(chosen.name, chosen.weights, DEFAULT_SETTINGS.weights)
    settings = settings.changed(size=size, weights=weights, deal=deal)
    boards = deal_boards(settings, chosen.lexicon(), count, seed)
    if as_json:
        print_json(
            [
                {"rows": grid.rows, "common_words": words, "code": code}
                for grid, words, code in boards
            ]
        )
        return
    for grid, words, code in boards:
        say(*grid.lines(), counted(words, "common word") + (f". Code: {code}" if code else ""), "")
