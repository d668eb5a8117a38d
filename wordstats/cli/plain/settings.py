"""Adjusting settings from the plain menu."""

from collections.abc import Callable

from wordstats.cli.output import print_sections, say
from wordstats.cli.plain.terminal import Terminal
from wordstats.cli.tables import settings_table
from wordstats.errors import InputError, NotFoundError
from wordstats.household.players import Players, Profile
from wordstats.rules.weights import parse_weights
from wordstats.text import whole_number


def _number(typed: str) -> object:
    return typed if (number := whole_number(typed)) is None else number


def _weights(typed: str) -> object:
    return parse_weights([typed]) if "=" in typed else typed


_QUESTIONS: dict[str, tuple[str, Callable[[str], object]]] = {
    "minutes": ("Minutes, 1 to 5", _number),
    "size": ("Size, 4 to 8", _number),
    "min_length": ("Minimum length, 2 to 5", _number),
    "dictionary": ("Dictionary, english, none, or a stored list's name", str),
    "deal": ("Deal, fair or random", str),
    "weights": ("Weights, english, flat, or changes such as e=5 z=1", _weights),
}


def adjust_settings(players: Players, player: Profile, terminal: Terminal) -> None:
    say(f"Settings for {player.name}. Press Enter to keep a value.")
    for name, (question, read) in _QUESTIONS.items():
        now = player.settings.named(name)
        while typed := terminal.answer(f"{question} [{now}] > "):
            try:
                player = players.adjust_settings(player.name, {name: read(typed)})
                break
            except (InputError, NotFoundError) as error:
                say(str(error))
    print_sections([settings_table(player)])
