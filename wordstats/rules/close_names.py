"""Which names are so alike that one may be meant for the other."""

from collections.abc import Iterable
from unicodedata import normalize

from wordstats.rules.names import look_of

_MOST_OFFERED = 3
_ALIKE_AT_ALL = 0.5
_ALIKE_ENOUGH = 0.8  # One slip in a short name scores less, so that is looked for as well.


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
