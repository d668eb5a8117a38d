"""What a game's words have to boast of."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

_MINUTE_MS = 60_000
_FEWEST_WORDS_FOR_A_SHARE = 20  # Anyone can clear a bare board.
_LONGER_THAN_ANY_WORD = 1000


class RecordFigures(NamedTuple):
    """Each field is a column of a game, so that no record needs a search of every word played."""

    longest: int  # In letters.
    best_minute: int  # The most words found within sixty seconds.
    rarest_word: str | None
    rarity: int  # It orders rarest words: by level, and then by length.


def share_of(found: int, total: int) -> int:
    """Of a game's common words, in parts of 100,000."""
    return found * 100_000 // total if total >= _FEWEST_WORDS_FOR_A_SHARE else 0


def record_figures(
    words: Sequence[tuple[str, int]], level_of: Callable[[str], int]
) -> RecordFigures:
    """From each word and its time, in the order of play. A level of zero is not known."""
    times = sorted(at_ms for _, at_ms in words)
    within = (bisect_left(times, at_ms + _MINUTE_MS) - index for index, at_ms in enumerate(times))
    rarities = {
        word: level * _LONGER_THAN_ANY_WORD + len(word)
        for word, _ in words
        if (level := level_of(word))
    }
    rarest = max(rarities, key=rarities.__getitem__, default=None)
    longest = max((len(word) for word, _ in words), default=0)
    return RecordFigures(longest, max(within, default=0), rarest, rarities[rarest] if rarest else 0)
