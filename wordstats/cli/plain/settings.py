"""Adjusting settings from the plain menu."""

from wordstats.cli.output import print_sections, say
from wordstats.cli.plain.terminal import Terminal
from wordstats.cli.tables import settings_table
from wordstats.errors import InputError, NotFoundError
from wordstats.household.players import Profiles
from wordstats.rules.settings import SETTINGS


def adjust_settings(profiles: Profiles, terminal: Terminal) -> None:
    player = profiles.own()
    say(f"Settings for {player.name}. Press Enter to keep a value.")
    for name, setting in SETTINGS.items():
        say(setting.help)
        now = player.settings.named(name)
        while typed := terminal.answer(f"{setting.label}, {setting.allowed} [{now}] > "):
            try:
                player = profiles.adjust_own_settings({name: setting.read(typed)})
                break
            except (InputError, NotFoundError) as error:
                say(str(error))
    print_sections([settings_table(player)])
