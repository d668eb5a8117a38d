"""A player's settings as a form, which each front end draws in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from wordstats.household.players import Players
from wordstats.rules.settings import SETTINGS, WEIGHTS, Setting, Settings, Value, weight_choices


class FormRow(NamedTuple):
    setting: Setting
    choices: Sequence[Value]
    value: Value  # Weights that match no preset are "custom", which is not among the choices.


def form_row(profiles: Players, setting: Setting, settings: Settings) -> FormRow:
    if setting is WEIGHTS:
        own = profiles.dictionary_of(settings).weights
        return FormRow(setting, list(weight_choices(own)), settings.named(setting.name, own))
    return FormRow(setting, profiles.choices(setting), settings.named(setting.name))


def weights_name(profiles: Players, settings: Settings) -> Value:
    return form_row(profiles, WEIGHTS, settings).value


def settings_form(profiles: Players, settings: Settings) -> list[FormRow]:
    return [form_row(profiles, setting, settings) for setting in SETTINGS.values()]
