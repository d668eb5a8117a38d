"""Choosing what to do with this week's list."""

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import Terminal
from wordstats.errors import InputError
from wordstats.play.menu import MenuItem
from wordstats.text import shown


def choose_activity(activities: list[MenuItem], terminal: Terminal) -> MenuItem | None:
    numbered = dict(enumerate(activities, 1))
    say(*(f"{number:3}. {item.label}. {item.hint}" for number, item in numbered.items()))
    answer = terminal.answer("Choose a number, or press Enter to go back > ").lower()
    if not answer:
        return None
    for number, item in numbered.items():
        if answer in (str(number), item.label.lower()):
            return item
    raise InputError(f"'{shown(answer)}' is not one of those. Type a number from the list.")
