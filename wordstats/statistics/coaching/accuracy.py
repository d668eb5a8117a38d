"""The share of tries that counted."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordstats.rules.refusal import Reason


class Tries(NamedTuple):
    counted: int
    refused: Counter[Reason]
    is_whole: bool = True  # Release 1.0 kept no refused words.

    @classmethod
    def of(cls, counted: int, reasons: Iterable[Reason], *, is_whole: bool = True) -> "Tries":
        """A good word that came after the time was up is no failed try."""
        refused = Counter[Reason](reason for reason in reasons if reason is not Reason.TOO_LATE)
        return cls(counted, refused, is_whole)

    @property
    def total(self) -> int:
        return self.counted + self.refused.total()

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1; None if nothing was tried, or the refusals are not known."""
        return self.counted / self.total if self.total and self.is_whole else None
