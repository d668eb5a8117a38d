"""Telling a slip of the fingers from a new player's name."""

from collections.abc import Iterable
from unicodedata import normalize

from wordstats.household.players import Players
from wordstats.rules.names import look_of

_MOST_OFFERED = 3
_ALIKE_AT_ALL = 0.5
_ALIKE_ENOUGH = 0.8  # One slip in a short name scores less, so that is looked for as well.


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


def close_names(typed: str, names: Iterable[str]) -> list[str]:
    """The closest comes first."""
    from difflib import SequenceMatcher, get_close_matches

    look, by_look = _compared(typed), {_compared(name): name for name in names}
    alike = get_close_matches(look, by_look, len(by_look) or 1, _ALIKE_AT_ALL)
    close = [
        other
        for other in alike
        if _is_one_slip(look, other) or SequenceMatcher(None, look, other).ratio() >= _ALIKE_ENOUGH
    ]
    return [by_look[other] for other in close[:_MOST_OFFERED]]


def _compared(name: str) -> str:
    """A letter and its accent are one character, so that swapping it is one slip."""
    return normalize("NFC", look_of(name))


def _is_one_slip(one: str, other: str) -> bool:
    """A letter is wrong, dropped or added, or two neighbours are swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    return max(len(one), len(other)) <= 1 or (len(one) == 2 and one == other[::-1])
