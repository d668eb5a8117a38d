"""Choosing a stored list."""

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import Terminal
from wordstats.errors import InputError
from wordstats.text import shown


def ask_which_list(names: list[str], terminal: Terminal) -> str | None:
    """By its name or its number. With only one, nothing is asked."""
    if len(names) == 1:
        return names[0]
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    say(*(f"{number:>3}. {name}" for number, name in numbered.items()))
    answer = terminal.answer("Choose a list, or press Enter to go back > ").lower()
    if name := numbered.get(answer) or (answer if answer in names else None):
        return name
    if answer:
        raise InputError(f"'{shown(answer)}' is not one of those. Type a number from the list.")
    return None
