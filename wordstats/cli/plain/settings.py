"""Adjusting settings from the plain menu."""

from wordstats.cli.output import say, say_sections
from wordstats.cli.plain.terminal import Terminal
from wordstats.cli.tables import settings_table
from wordstats.cli.wording import flag
from wordstats.errors import InputError, NotFoundError
from wordstats.household.players import Profiles
from wordstats.household.settings_form import form_row, weights_name
from wordstats.rules.settings import SETTINGS
from wordstats.text import listed

# A script counts its answers, so a pipe is asked these for good, and no setting that came later.
_ASKED_OF_A_PIPE = ("minutes", "size", "min_length", "dictionary", "deal", "weights")


def adjust_settings(profiles: Profiles, terminal: Terminal) -> None:
    player = profiles.own()
    say(f"Settings for {player.name}. Press Enter to keep a value.")
    for name in SETTINGS if terminal.interactive else _ASKED_OF_A_PIPE:
        setting = SETTINGS[name]
        say(setting.help)
        now = form_row(profiles, setting, player.settings).value
        while typed := terminal.answer(f"{setting.label}, {setting.allowed} [{now}] > "):
            try:
                player = profiles.adjust_own_settings({name: setting.read(typed)})
                break
            except (InputError, NotFoundError) as error:
                say(str(error))
    say_sections([settings_table(player, weights_name(profiles, player.settings))])
    if not terminal.interactive:
        others = [flag(name) for name in SETTINGS if name not in _ASKED_OF_A_PIPE]
        say(f"For the rest, wordstats settings takes {listed(others)}.")
