"""Telling a slip of the fingers from a new player's name."""

from collections.abc import Iterable

from wordstats.household.players import Players
from wordstats.rules.close_names import close_names


def names_meant(players: Players, typed: str, taken: Iterable[str] = ()) -> list[str]:
    """Whom to ask about before `typed` becomes a new player. Nobody in `taken` is offered."""
    if players.find(typed):
        return []
    not_offered = {name.casefold() for name in taken}
    known = [profile for profile in players.all() if profile.label.casefold() not in not_offered]
    return [
        profile.label
        for name in close_names(typed, [profile.name for profile in known])
        for profile in known
        if profile.name == name and not players.needs_a_name(profile.id)
    ]


def did_you_mean(name: str) -> str:
    return f"Did you mean {name}?"
