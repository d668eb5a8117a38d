from pathlib import Path
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import dictionary_for
from wordstats.cli.options import argument, inherited, new_app, open_household
from wordstats.cli.output import print_json, say
from wordstats.files import Folders
from wordstats.household.actor import OWNER
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.settings import ADULT, VOCABULARY
from wordstats.text import shown

app = new_app()


@app.command()
def define(
    ctx: typer.Context,
    words: Annotated[list[str], argument("WORD...", "The words to look up.")],
    player: options.PlayerName = None,
    dictionary: options.DictionaryName = None,
    vocabulary: options.Vocabulary = None,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Say whether words are accepted and common, and what they mean.

    The player's house rules and vocabulary apply.

    Example: wordstats define plaster qi
    """
    if vocabulary is not None:
        VOCABULARY.check(vocabulary)
    chosen = dictionary_for(ctx, dictionary, db)
    allowed, blocked, usual = _players_rules(ctx, db, player, chosen.alphabet)
    chosen = chosen.suited_to(vocabulary or usual)
    entries = [chosen.look_up(word, allowed, blocked) for word in words]
    if as_json:
        print_json([entry._asdict() for entry in entries])
        return
    for entry in entries:
        say(f"{shown(entry.word)}: {entry.standing}")
        if entry.accepted:
            say(*(f"  {sense}" for sense in entry.definitions or [chosen.no_definition]))


def _players_rules(
    ctx: typer.Context, db: str | None, name: str | None, alphabet: Alphabet
) -> tuple[list[str], list[str], str]:
    """The words that are allowed, those that are blocked, and the vocabulary."""
    place = db or inherited(ctx, "db") or Folders.from_environment().database_place()
    if name is None and isinstance(place, Path) and not place.exists():
        return [], [], ADULT  # Looking a word up is no reason to create a database.
    from wordstats.household.house_rules import rules_binding
    from wordstats.household.players import Profiles

    household = open_household(ctx, db)
    profiles = Profiles(household, OWNER)
    player = profiles.current() if name is None else profiles.named(name)
    allowed, blocked = rules_binding(household, OWNER, name, alphabet)
    return allowed, blocked, player.settings.vocabulary if player else ADULT
