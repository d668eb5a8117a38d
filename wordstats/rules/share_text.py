"""A result to paste into a chat. It gives away no word."""

from collections.abc import Sequence
from typing import NamedTuple

from wordstats.common.text import counted
from wordstats.rules.ranks import Rank
from wordstats.rules.share_code import LABEL

SHARE_TEXT_START = "wordstats:"
_BARS = "▁▂▃▄▅▆▇█"
_STRETCHES = 6


class ShareText(NamedTuple):
    heading: str  # Which game, and its date.
    rank: Rank
    score: int
    finds: Sequence[tuple[int, int]]  # Each word's time into the game, and its points.
    time_used_ms: int
    has_long_word: bool
    code: str | None

    def __str__(self) -> str:
        counts = f"{counted(self.score, 'point')}, {counted(len(self.finds), 'word')}"
        ladder = "■" * self.rank.step + "□" * (self.rank.steps - self.rank.step)
        lines = [
            f"{SHARE_TEXT_START} {self.heading}",
            f"{self.rank.name or 'No rank yet'}: {counts}"
            + (", and the long word" if self.has_long_word else ""),
            f"{ladder} {self._pace}" + (" ★" if self.has_long_word else ""),
        ]
        return "\n".join([*lines, f"{LABEL} {self.code}"] if self.code else lines)

    @property
    def _pace(self) -> str:
        """A bar for the points in each stretch of the game."""
        points = [0] * _STRETCHES
        for at_ms, earned in self.finds:
            points[min(at_ms * _STRETCHES // (self.time_used_ms + 1), _STRETCHES - 1)] += earned
        most = max(*points, 1)
        return "".join(_BARS[round(earned / most * (len(_BARS) - 1))] for earned in points)
