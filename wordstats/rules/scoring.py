"""What words earn, and what a re-roll costs."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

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
    rerolls = f", -{negative} for re-rolls" if negative else ""
    return f"{positive - negative} (+{positive} for words{rerolls})"


class GameFigures(NamedTuple):
    """What lists of games show and sort by. Each field is a column of a game."""

    positive: int
    negative: int
    score: int
    word_count: int
    rerolls: int
    common_found: int
    common_total: int


def game_figures(
    played: Sequence[str], common_words: Iterable[Iterable[str]], costs: Sequence[int]
) -> GameFigures:
    """What follows from a game's words, and each of its boards' common words and re-roll cost."""
    common = set[str]().union(*common_words)
    positive, negative = sum(map(letter_points, played)), sum(costs[:-1])
    return GameFigures(
        positive=positive,
        negative=negative,
        score=positive - negative,
        word_count=len(played),
        rerolls=len(costs) - 1,
        common_found=len(common.intersection(played)),
        common_total=len(common),
    )


def points_by_length(words: Iterable[str]) -> list[int]:
    """The points in words of up to 3 letters, of 4, of 5, and of more."""
    points = [0] * 4
    for word in words:
        points[min(max(len(word) - 3, 0), 3)] += letter_points(word)
    return points


def best_word(played: Iterable[tuple[str, str | None]]) -> str | None:
    """From each word and its spelling, in the order of play. The first wins a tie."""
    best = max(played, key=lambda pair: letter_points(pair[0]), default=None)
    if best is None:
        return None
    word, spelling = best
    return spelling or word
