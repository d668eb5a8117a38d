from typing import Annotated

from wordstats.cli import options
from wordstats.cli.options import new_app, option
from wordstats.cli.output import print_json, say
from wordstats.cli.progress import english_with_progress, own_library
from wordstats.play.dealing import deal_boards
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.text import counted

app = new_app()


@app.command()
def deal(
    size: options.Size = None,
    count: Annotated[int, option("--count", "N", "How many boards; one by default.")] = 1,
    seed: options.Seed = None,
    weights: options.WeightsPreset = None,
    deal: options.Deal = None,
    as_json: options.Json = False,
) -> None:
    """Print boards, to play on paper or to share by their codes.

    Example: wordstats deal --size 5 --count 3
    """
    settings = DEFAULT_SETTINGS.changed(size=size, weights=weights, deal=deal)
    boards = deal_boards(settings, english_with_progress(own_library()), count, seed)
    if as_json:
        print_json(
            [
                {"rows": grid.rows, "common_words": words, "code": code}
                for grid, words, code in boards
            ]
        )
        return
    for grid, words, code in boards:
        say(*grid.lines(), f"{counted(words, 'common word')}. Code: {code}", "")
