"""A player's settings as a form, which each front end draws in its own way."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordstats.household.players import Players
from wordstats.rules.settings import (
    DICTIONARY,
    SETTINGS,
    VOCABULARY,
    WEIGHTS,
    Setting,
    Settings,
    Value,
    weight_choices,
)


class FormRow(NamedTuple):
    setting: Setting
    choices: Sequence[Value]
    value: Value  # Weights that match no preset are "custom", which is not among the choices.


def form_row(players: Players, setting: Setting, settings: Settings) -> FormRow:
    if setting is WEIGHTS:
        own = players.dictionary_of(settings).weights
        return FormRow(setting, list(weight_choices(own)), settings.named(setting.name, own))
    choices = players.choices(setting)
    if setting is DICTIONARY:
        titles = players.list_titles()
        setting = replace(
            setting, caption=lambda name: titles.get(name) or DICTIONARY.caption(name)
        )
    if setting is VOCABULARY and (owner := players.who_ends_childs_words()):
        setting = replace(setting, help=f"{setting.help} To turn Child off, ask {owner}.")
    return FormRow(setting, choices, settings.named(setting.name))


def weights_name(players: Players, settings: Settings) -> Value:
    return form_row(players, WEIGHTS, settings).value


def settings_form(players: Players, settings: Settings) -> list[FormRow]:
    return [form_row(players, setting, settings) for setting in SETTINGS.values()]
