"""A test as one pupil has filled it in."""

from dataclasses import dataclass
from enum import StrEnum

MOST_IN_A_TEST = 250  # Words.


class Box(StrEnum):
    """What a pupil has done about one word. It tells nothing of the mark."""

    EMPTY = "empty"
    PASSED = "passed"  # They may still write it.
    WRITTEN = "written"
    MISSED = "missed"  # It was passed or not reached when the test was closed.


@dataclass(frozen=True)
class AnswerSheet:
    boxes: tuple[Box, ...]  # The first is for word 1.

    def may_write(self, number: int) -> bool:
        return self.boxes[number - 1] in (Box.EMPTY, Box.PASSED)

    def next_after(self, number: int | None) -> int | None:
        """The next empty box after that one, or by default after the furthest that they have
        reached, so that a latecomer keeps up with the reader. Then come any before it."""
        empty = [n for n, box in enumerate(self.boxes, 1) if box is Box.EMPTY]
        if number is None:
            number = max(set(range(len(self.boxes) + 1)).difference(empty))
        return min(empty, key=lambda n: (n <= number, n), default=None)
