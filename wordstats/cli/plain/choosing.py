"""Settling who is playing."""

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import Terminal
from wordstats.errors import InputError
from wordstats.household.players import Profile, Profiles, login_name


def choose_player(players: Profiles, name: str | None, terminal: Terminal) -> Profile:
    """The player who was named, or the current one. A newcomer at a terminal is asked."""
    if name is not None or not terminal.interactive or players.known_by_name():
        return announced(players.choose(name))
    suggestion = login_name()
    while True:
        try:
            typed = terminal.answer(f"What is your name? [{suggestion}] ")
            return announced(players.choose(typed or suggestion))
        except InputError as error:
            say(str(error))


def announced(profile: Profile) -> Profile:
    if profile.is_new:
        say(profile.welcome)
    return profile
