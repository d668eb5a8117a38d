from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import dictionary_for, prepare
from wordstats.cli.options import argument, inherited, new_app, open_household
from wordstats.cli.output import print_json, say
from wordstats.common.files import Folders
from wordstats.common.text import shown
from wordstats.household.actor import OWNER
from wordstats.lexicon.dictionary import Dictionary
from wordstats.rules.settings import DEFAULT_SETTINGS, VOCABULARY

if TYPE_CHECKING:
    from wordstats.household.household import Household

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

    The player's language, house rules and vocabulary apply.

    Example: wordstats define plaster qi
    """
    if vocabulary is not None:
        VOCABULARY.check(vocabulary)
    chosen = dictionary_for(ctx, dictionary, db) if dictionary is not None else None
    if household := _household(ctx, db, player):
        chosen, allowed, blocked = _as_for_player(household, player, chosen)
    else:
        chosen, allowed, blocked = chosen or dictionary_for(ctx, dictionary, db), [], []
    chosen = chosen.suited_to(vocabulary or chosen.vocabulary)
    entries = [chosen.look_up(word, allowed, blocked) for word in words]
    if as_json:
        print_json([entry._asdict() for entry in entries])
        return
    for entry in entries:
        say(f"{shown(entry.word)}: {entry.standing}")
        if entry.accepted:
            say(*(f"  {sense}" for sense in entry.definitions or [chosen.no_definition]))


def _household(ctx: typer.Context, db: str | None, name: str | None) -> "Household | None":
    """Looking a word up is no reason to create a database."""
    place = db or inherited(ctx, "db") or Folders.from_environment().database_place()
    is_absent = name is None and isinstance(place, Path) and not place.exists()
    return None if is_absent else open_household(ctx, db)


def _as_for_player(
    household: "Household", name: str | None, chosen: Dictionary | None
) -> tuple[Dictionary, list[str], list[str]]:
    """The dictionary in their vocabulary, and the words that are allowed and blocked."""
    from wordstats.household.house_rules import rules_binding
    from wordstats.household.players import Players

    players = Players(household, OWNER)
    player = players.current() if name is None else players.named(name)
    settings = player.settings if player else DEFAULT_SETTINGS
    if chosen is None:
        own = players.dictionary_of(settings)
        prepare(chosen := own if own.is_ready_made else household.library.dictionary())
    allowed, blocked = rules_binding(household, OWNER, name, chosen.alphabet)
    return chosen.suited_to(settings.vocabulary), allowed, blocked
