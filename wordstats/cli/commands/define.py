from typing import Annotated

from wordstats.cli import options
from wordstats.cli.options import argument, new_app
from wordstats.cli.output import print_json, say
from wordstats.cli.progress import english_with_progress, own_library
from wordstats.lexicon.library import NO_DEFINITION
from wordstats.text import shown

app = new_app()


@app.command()
def define(
    words: Annotated[list[str], argument("WORD...", "The words to look up.")],
    as_json: options.Json = False,
) -> None:
    """Say whether words are accepted and common, and what they mean.

    Example: wordstats define plaster qi
    """
    library = own_library()
    english_with_progress(library)
    entries = [library.look_up(word) for word in words]
    if as_json:
        print_json([entry._asdict() for entry in entries])
        return
    for entry in entries:
        say(f"{shown(entry.word)}: {entry.standing}")
        if entry.accepted:
            say(*(f"  {sense}" for sense in entry.definitions or [NO_DEFINITION]))
