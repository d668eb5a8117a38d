"""Randomness that repeats exactly, on every machine and Python version."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random()` alone: the only method that Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._fraction = Random(seed.encode("utf-8", "surrogatepass")).random

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return self._fraction()

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
