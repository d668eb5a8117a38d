"""What words earn, and what a re-roll costs."""

from collections.abc import Callable

REROLL_COST = 5

_CLASSIC_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def letter_points(word: str) -> int:
    """The game's own scoring: a point a letter, so Qu earns two."""
    return len(word)


def classic_points(word: str) -> int:
    """The scoring of games played on a real tray."""
    return _CLASSIC_POINTS[min(len(word), len(_CLASSIC_POINTS) - 1)]


SCORINGS: dict[str, Callable[[str], int]] = {"letters": letter_points, "classic": classic_points}


def score_sum(positive: int, negative: int) -> str:
    """A score with its plus and minus."""
    return f"{positive - negative} (+{positive} for words, -{negative} for re-rolls)"
