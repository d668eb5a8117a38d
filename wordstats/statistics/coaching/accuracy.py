"""The share of tries that counted."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordstats.rules.refusal import Reason


class Tries(NamedTuple):
    counted: int
    refused: Counter[Reason]

    @classmethod
    def of(cls, counted: int, reasons: Iterable[Reason]) -> "Tries":
        """A good word that came after the time was up is no failed try."""
        return cls(counted, Counter(reason for reason in reasons if reason is not Reason.TOO_LATE))

    @property
    def total(self) -> int:
        return self.counted + self.refused.total()

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1; None if nothing was tried."""
        return self.counted / self.total if self.total else None
