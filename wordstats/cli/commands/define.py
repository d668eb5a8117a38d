from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.options import argument, new_app
from wordstats.cli.output import print_json, say
from wordstats.cli.players_words import household_if_any, players_dictionary
from wordstats.common.text import shown
from wordstats.household.actor import OWNER
from wordstats.household.look_up import look_up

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
    chosen = players_dictionary(ctx, db, player, dictionary, vocabulary)
    allowed, blocked = list[str](), list[str]()
    if household := household_if_any(ctx, db, player):
        from wordstats.household.house_rules import rules_binding

        allowed, blocked = rules_binding(household, OWNER, player, chosen.alphabet)
    entries = [look_up(chosen, word, allowed, blocked) for word in words]
    if as_json:
        print_json([entry._asdict() for entry in entries])
        return
    for entry in entries:
        say(f"{shown(entry.word)}: {entry.standing}")
        if entry.accepted:
            say(*(f"  {sense}" for sense in entry.definitions or [chosen.no_definition]))
