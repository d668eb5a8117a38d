"""What words earn, and what a re-roll costs."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordstats.rules.records import share_of

REROLL_COST = 5

LETTERS = "letters"
CLASSIC = "classic"
Points = Callable[[str], int]

_CLASSIC_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def letter_points(word: str) -> int:
    """The game's own scoring: a point a letter, so Qu earns two."""
    return len(word)


def classic_points(word: str) -> int:
    """The scoring of games played on a real tray."""
    return _CLASSIC_POINTS[min(len(word), len(_CLASSIC_POINTS) - 1)]


SCORINGS: dict[str, Points] = {LETTERS: letter_points, CLASSIC: classic_points}


@lru_cache(maxsize=256)
def points_in(words: str, scoring: str) -> int:
    """In words parted by spaces. Remembered, since every move asks it of its board."""
    return sum(map(SCORINGS[scoring], words.split()))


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
    share: int
    long_words: int  # On how many of its boards the long word was found.


class BoardFacts(NamedTuple):
    """What a game's figures need of each of its boards."""

    common_words: Sequence[str]
    long_word: str | None
    cost: int
    played: Sequence[str]  # The words that were played on it.

    @property
    def long_word_found(self) -> str | None:
        """Any word as long will do: a board may hold several."""
        if self.long_word is None or self.long_word in self.played:
            return self.long_word
        return next((word for word in self.played if len(word) >= len(self.long_word)), None)


def game_figures(boards: Sequence[BoardFacts], worth: Points) -> GameFigures:
    common = set[str]().union(*(board.common_words for board in boards))
    played = [word for board in boards for word in board.played]
    positive, negative = sum(map(worth, played)), sum(board.cost for board in boards[:-1])
    return GameFigures(
        positive=positive,
        negative=negative,
        score=positive - negative,
        word_count=len(played),
        rerolls=len(boards) - 1,
        common_found=len(common.intersection(played)),
        common_total=len(common),
        share=share_of(len(common.intersection(played)), len(common)),
        long_words=sum(board.long_word_found is not None for board in boards),
    )


def points_by_length(words: Iterable[str], worth: Points = letter_points) -> list[int]:
    """The points in words of up to 3 letters, of 4, of 5, and of more."""
    points = [0] * 4
    for length, count in Counter(map(len, words)).items():  # Every scoring goes by length alone.
        points[min(max(length - 3, 0), 3)] += count * worth("x" * length)
    return points


def best_word(played: Iterable[tuple[str, str | None]]) -> str | None:
    """From each word and its spelling, in the order of play. The first wins a tie."""
    best = max(played, key=lambda pair: len(pair[0]), default=None)
    if best is None:
        return None
    word, spelling = best
    return spelling or word
