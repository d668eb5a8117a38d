from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import dictionary_for
from wordstats.cli.options import new_app, option
from wordstats.cli.output import print_json, remark, say
from wordstats.play.word_game.aids import LongWordStatus
from wordstats.play.word_game.dealing import deal_boards
from wordstats.rules.settings import DEFAULT_SETTINGS, RICH, RICH_BENDS_WEIGHTS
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
    vocabulary: options.Vocabulary = None,
    dictionary: options.DictionaryName = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Print boards, to play on paper or to share by their codes.

    Example: wordstats deal --size 5 --count 3
    """
    chosen = dictionary_for(ctx, dictionary, db)
    settings = DEFAULT_SETTINGS.using(chosen.name, chosen.weights, DEFAULT_SETTINGS.weights)
    settings = settings.changed(size=size, weights=weights, deal=deal, vocabulary=vocabulary)
    boards = deal_boards(settings, chosen.suited_to(settings.vocabulary).lexicon(), count, seed)
    if settings.deal == RICH:
        remark(RICH_BENDS_WEIGHTS)
    if as_json:
        print_json(
            [
                {
                    "rows": grid.rows,
                    "common_words": len(words),
                    "code": code,
                    "words": words,
                    "long_word": long_word,
                }
                for grid, words, long_word, code in boards
            ]
        )
        return
    for grid, words, long_word, code in boards:
        lines = [counted(len(words), "common word") + (f". Code: {code}" if code else "")]
        if long_word:
            lines.append(LongWordStatus(len(long_word)).line)
        say(*grid.lines(), *lines, "")
