from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import dictionary_for
from wordstats.cli.options import argument, new_app
from wordstats.cli.output import print_json, say
from wordstats.lexicon.dictionary import NO_DEFINITION
from wordstats.text import shown

app = new_app()


@app.command()
def define(
    ctx: typer.Context,
    words: Annotated[list[str], argument("WORD...", "The words to look up.")],
    dictionary: options.DictionaryName = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Say whether words are accepted and common, and what they mean.

    Example: wordstats define plaster qi
    """
    entries = list(map(dictionary_for(ctx, dictionary, db).look_up, words))
    if as_json:
        print_json([entry._asdict() for entry in entries])
        return
    for entry in entries:
        say(f"{shown(entry.word)}: {entry.standing}")
        if entry.accepted:
            say(*(f"  {sense}" for sense in entry.definitions or [NO_DEFINITION]))
