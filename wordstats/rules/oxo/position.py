import re
from dataclasses import dataclass
from typing import ClassVar

from wordstats.common.errors import MoveError
from wordstats.common.text import shown

ROW_NAMES = "abc"
SIZE = len(ROW_NAMES)

_WRITTEN = re.compile(
    r"(?P<row>[a-z]) ?(?P<column>[0-9]{1,9})|(?P<column2>[0-9]{1,9}) ?(?P<row2>[a-z])"
)


class MalformedMoveError(MoveError):
    def __init__(self, typed: str) -> None:
        super().__init__(
            f"'{shown(typed, 20)}' is not a move. Type a row letter and a column number, as in b2."
        )


class OffBoardError(MoveError):
    def __init__(self) -> None:
        super().__init__("That is off the board. The rows are a to c, and the columns 1 to 3.")


@dataclass(frozen=True, order=True)
class Position:
    """A square. Rows and columns count from 0."""

    row: int
    column: int

    ALL: ClassVar[tuple["Position", ...]]

    def __post_init__(self) -> None:
        if self.row not in range(SIZE) or self.column not in range(SIZE):
            raise OffBoardError

    def __str__(self) -> str:
        return f"{ROW_NAMES[self.row]}{self.column + 1}"

    @property
    def index(self) -> int:
        return self.row * SIZE + self.column

    @classmethod
    def parse(cls, typed: str) -> "Position":
        """Read "b2", in either order and any case, with or without spaces."""
        written = _WRITTEN.fullmatch(" ".join(typed.lower().split()))
        if not written:
            raise MalformedMoveError(typed)
        row, column = written["row"] or written["row2"], written["column"] or written["column2"]
        return cls(ord(row) - ord(ROW_NAMES[0]), int(column) - 1)


Position.ALL = tuple(Position(row, column) for row in range(SIZE) for column in range(SIZE))
