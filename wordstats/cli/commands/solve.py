from itertools import groupby
from textwrap import fill
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app, option
from wordstats.cli.output import print_json, say
from wordstats.cli.players_words import players_dictionary
from wordstats.common.errors import InputError
from wordstats.common.text import counted
from wordstats.engine import solver
from wordstats.lexicon.reading.text_file import read_text
from wordstats.rules.checks import check_choice, check_number
from wordstats.rules.grid import MAX_TILES
from wordstats.rules.notation import parse_grid, parse_grid_file
from wordstats.rules.scoring import SCORINGS
from wordstats.rules.settings import CHILD, DEFAULT_SETTINGS

app = new_app()

_MAX_BOARD_BYTES = 50_000


@app.command()
def solve(
    ctx: typer.Context,
    board: Annotated[list[str] | None, argument("BOARD", "Rows of letters.")] = None,
    file: Annotated[str | None, option("--file", "FILE", "Read the board from a file.")] = None,
    player: options.PlayerName = None,
    dictionary: options.DictionaryName = None,
    min_length: Annotated[
        int, option("--min-length", "N", "The shortest word; 3 by default.")
    ] = DEFAULT_SETTINGS.min_length,
    scoring: Annotated[
        str, option("--scoring", "letters|classic", "A point a letter, or as on a real tray.")
    ] = "letters",
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """List every word on a board: any rectangle of up to 144 tiles.

    The player's language applies. A child is shown only words that are known to be fit.

    Example: wordstats solve pers/latg/sine/ters --scoring classic
    """
    if bool(board) == (file is not None):
        raise InputError("Give a board or --file, one of them: wordstats solve pers/latg/sine/ters")
    check_choice("The scoring", scoring, list(SCORINGS))
    check_number("The minimum length", min_length, range(1, MAX_TILES + 1))
    text = " ".join(board or ()) if file is None else read_text(file, _MAX_BOARD_BYTES)
    words = players_dictionary(ctx, db, player, dictionary)
    grid = (parse_grid if file is None else parse_grid_file)(text, alphabet=words.alphabet)
    solutions = solver.solve(grid, words.lexicon(), min_length)
    if words.vocabulary == CHILD:
        solutions = [found for found in solutions if words.is_vetted(found.word)]
    points = SCORINGS[scoring]
    score = sum(points(found.word) for found in solutions)
    if as_json:
        listing = [
            {
                "word": found.word,
                "points": points(found.word),
                "common": found.common,
                "path": [grid.position(place) for place in found.path],
            }
            for found in solutions
        ]
        print_json({"score": score, "rows": grid.rows, "words": listing})
        return
    say(*grid.lines(), "")
    for length, group in groupby(solutions, key=lambda found: len(found.word)):
        alike = list(group)
        names = " ".join(
            words.spelling(found.word) + ("" if found.common else "*") for found in alike
        )
        say(f"{counted(length, 'letter')}, {counted(points(alike[0].word), 'point')} each:")
        say(fill(names, 79, initial_indent="  ", subsequent_indent="  "))
    bonus = sum(not found.common for found in solutions)
    aside = f" ({bonus:,} of them less common, marked *)" if bonus else ""
    say(f"{counted(len(solutions), 'word')}{aside}. Score: {score}")
