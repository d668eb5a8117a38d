"""Settling who is playing."""

from collections.abc import Iterable

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import Terminal
from wordstats.common.errors import InputError
from wordstats.household.new_players import login_name
from wordstats.household.players import Players, Profile
from wordstats.play.similar_names import did_you_mean, names_meant
from wordstats.rules.settings import VOCABULARY


def choose_player(players: Players, name: str | None, terminal: Terminal) -> Profile:
    """The player who was named, or the current one. A newcomer at a terminal is asked."""
    if name is not None:
        return announced(players.choose(name_meant(players, name, terminal)))
    if not terminal.interactive or players.known_by_name():
        return announced(players.choose())
    suggestion = login_name()
    while True:
        try:
            typed = terminal.answer(f"What is your name? [{suggestion}] ")
            name = name_meant(players, typed or suggestion, terminal)
            return welcomed(players, players.choose(name), terminal)
        except InputError as error:
            say(str(error))


def name_meant(players: Players, typed: str, terminal: Terminal, taken: Iterable[str] = ()) -> str:
    """At a terminal, a new name that is close to an old one is asked about."""
    for name in names_meant(players, typed, taken) if terminal.interactive else ():
        if terminal.agrees(did_you_mean(name), by_default=True):
            return name
    return typed


def announced(profile: Profile) -> Profile:
    if profile.is_new:
        say(profile.welcome)
    return profile


def welcomed(players: Players, profile: Profile, terminal: Terminal) -> Profile:
    """For a name that was typed. Piped input is asked nothing more, since it expects nothing."""
    announced(profile)
    if not (profile.is_new and terminal.interactive):
        return profile
    say(VOCABULARY.help)
    prompt = f"{VOCABULARY.label}, {VOCABULARY.allowed} [{profile.settings.vocabulary}] > "
    while typed := terminal.answer(prompt):
        try:
            return players.adjust_settings(profile.label, {VOCABULARY.name: typed})
        except InputError as error:
            say(str(error))
    return profile
