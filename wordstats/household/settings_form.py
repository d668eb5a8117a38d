"""A player's settings as a form, which each front end draws in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from wordstats.household.players import Profiles
from wordstats.rules.settings import SETTINGS, Setting, Settings, Value


class FormRow(NamedTuple):
    setting: Setting
    choices: Sequence[Value]
    value: Value  # Weights that match no preset are "custom", which is not among the choices.


def form_row(profiles: Profiles, setting: Setting, settings: Settings) -> FormRow:
    return FormRow(setting, profiles.choices(setting), settings.named(setting.name))


def settings_form(profiles: Profiles, settings: Settings) -> list[FormRow]:
    return [form_row(profiles, setting, settings) for setting in SETTINGS.values()]
