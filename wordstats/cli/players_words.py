"""Whose words a command uses, when it can also run with no player and no database."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from wordstats.cli.dictionaries import dictionary_for, prepare
from wordstats.cli.options import inherited, open_household
from wordstats.common.files import Folders, full_path
from wordstats.household.actor import OWNER
from wordstats.lexicon.dictionary import Dictionary
from wordstats.rules.settings import ADULT, DEFAULT_SETTINGS
from wordstats.rules.vocabulary import vocabulary_given

if TYPE_CHECKING:
    from wordstats.household.household import Household


def household_if_any(ctx: typer.Context, db: str | None, player: str | None) -> "Household | None":
    """Such a command is no reason to create a database."""
    place = db or inherited(ctx, "db") or Folders.from_environment().database_place()
    is_a_file = isinstance(place, Path) or "://" not in place
    if player is None and is_a_file and not os.path.exists(full_path(place)):  # noqa: PTH110
        return None
    return open_household(ctx, db)


def players_dictionary(
    ctx: typer.Context,
    db: str | None,
    player: str | None,
    typed: str | None,
    vocabulary: str | None = None,
) -> Dictionary:
    """The one that was `typed`, or the player's language, suited to that player. By default that
    is the current player."""
    chosen = None if typed is None else dictionary_for(ctx, typed, db)
    if (household := household_if_any(ctx, db, player)) is None:
        chosen = chosen or dictionary_for(ctx, None, db)
        return chosen.suited_to(vocabulary_given(ADULT, vocabulary))
    from wordstats.household.players import Players

    players = Players(household, OWNER)
    profile = players.current() if player is None else players.named(player)
    settings = profile.settings if profile else DEFAULT_SETTINGS
    given = vocabulary_given(settings.vocabulary, vocabulary)
    prepare(suited := (chosen or players.language_of(settings)).suited_to(given))
    return suited
