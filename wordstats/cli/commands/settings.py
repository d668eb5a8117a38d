from pathlib import Path
from typing import Annotated

import typer

from wordstats.cli import options
from wordstats.cli.dictionaries import is_file, open_dictionary
from wordstats.cli.options import new_app, open_household, option, switch
from wordstats.cli.output import print_json, print_sections, remark, say
from wordstats.cli.tables import settings_table
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists, own_list_of
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.rules.weights import parse_weights

app = new_app()


@app.command(context_settings={"allow_extra_args": True})
def settings(
    ctx: typer.Context,
    player: options.PlayerName = None,
    minutes: options.Minutes = None,
    size: options.Size = None,
    weights: options.WeightsPreset = None,
    weight: Annotated[
        list[str] | None, option("--weight", "e=5 ...", "One letter's weight, 1 to 5.")
    ] = None,
    min_length: options.MinLength = None,
    dictionary: options.DictionaryName = None,
    deal: options.Deal = None,
    reset: Annotated[bool, switch("--reset", "Go back to the defaults first.")] = False,
    as_json: options.Json = False,
    db: options.Db = None,
) -> None:
    """Change a player's settings, and show them.

    Example: wordstats settings --minutes 3 --size 5
    """
    if ctx.args and not weight:
        ctx.fail("Each setting needs its option, such as --size 5.")
    changes = {
        "minutes": minutes,
        "size": size,
        "weights": weights,
        "min_length": min_length,
        "dictionary": dictionary,
        "deal": deal,
    }
    letters = {"weights": parse_weights([*(weight or ()), *ctx.args])}
    household, tell = open_household(ctx, db), remark if as_json else say
    players = Players(household)
    if dictionary is not None and is_file(dictionary):
        # Check the rest first, so that a bad value leaves no list behind.
        DEFAULT_SETTINGS.updated(changes).updated(letters)
        changes["dictionary"] = _store_file(household, dictionary)
        tell(f"Stored that file as the list {changes['dictionary']}.")
    profile = players.adjust_settings(player, changes, letters, reset=reset)
    if profile.is_new:
        tell(profile.welcome)
    if as_json:
        print_json({"player": profile.name, **profile.settings.to_json()})
    else:
        print_sections([settings_table(profile)])


def _store_file(household: Household, path: str) -> str:
    """A setting must outlive the file, so its words are stored, under a name that is free."""
    word_list = own_list_of(open_dictionary(path, household.library, lambda: household))
    name = Path(path).name.partition(".")[0][:30] or "list"
    return WordLists(household).add_under_a_free_name(name, word_list)
