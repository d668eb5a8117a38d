from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from wordstats.common.errors import InputError, MoveError
from wordstats.rules.oxo.position import SIZE, Position


class Mark(StrEnum):
    X = "X"
    O = "O"  # noqa: E741

    @property
    def other(self) -> "Mark":
        return Mark.O if self is Mark.X else Mark.X


Line = tuple[Position, ...]

_LINES: tuple[Line, ...] = (
    *(tuple(Position(row, column) for column in range(SIZE)) for row in range(SIZE)),
    *(tuple(Position(row, column) for row in range(SIZE)) for column in range(SIZE)),
    tuple(Position(step, step) for step in range(SIZE)),
    tuple(Position(step, SIZE - 1 - step) for step in range(SIZE)),
)


class TakenSquareError(MoveError):
    def __init__(self, position: Position, mark: Mark) -> None:
        super().__init__(f"{position} is already taken by {mark}. Choose an empty square.")


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A win with no line is a resignation."""

    winner: Mark | None
    line: Line = ()

    def __str__(self) -> str:
        return f"{self.winner} wins" if self.winner else "Draw"


@dataclass(frozen=True)
class OxoBoard:
    """Only a position that play can reach can be made."""

    squares: tuple[Mark | None, ...] = (None,) * SIZE**2

    def __post_init__(self) -> None:
        if len(self.squares) != SIZE**2 or not set(self.squares) <= {None, *Mark}:
            raise InputError("A board has nine squares, each empty or holding X or O.")
        if self.squares.count(Mark.X) - self.squares.count(Mark.O) not in (0, 1):
            raise InputError("X moves first and turns alternate, so those marks cannot arise.")
        if self._line_of(self.turn):
            raise InputError(f"{self.turn} had already won, so no move could follow.")

    @classmethod
    def after(cls, moves: Iterable[Position]) -> "OxoBoard":
        board = cls()
        for move in moves:
            board = board.play(move)
        return board

    def __getitem__(self, position: Position) -> Mark | None:
        return self.squares[position.index]

    @property
    def turn(self) -> Mark:
        return Mark.X if self.squares.count(Mark.X) == self.squares.count(Mark.O) else Mark.O

    @cached_property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if line := self._line_of(self.turn.other):
            return Outcome(self.turn.other, line)
        return None if None in self.squares else Outcome(None)

    @property
    def legal_moves(self) -> tuple[Position, ...]:
        return () if self.outcome else tuple(move for move in Position.ALL if not self[move])

    def play(self, position: Position) -> "OxoBoard":
        if self.outcome:
            raise MoveError(f"The game is over: {self.outcome}.")
        if mark := self[position]:
            raise TakenSquareError(position, mark)
        index = position.index
        return OxoBoard((*self.squares[:index], self.turn, *self.squares[index + 1 :]))

    def completing(self, mark: Mark) -> list[Position]:
        """The empty squares that would give `mark` a line."""
        return [
            move
            for move in self.legal_moves
            if any(
                move in line and sum(self[p] is mark for p in line) == SIZE - 1 for line in _LINES
            )
        ]

    def _line_of(self, mark: Mark) -> Line:
        return next((line for line in _LINES if all(self[square] is mark for square in line)), ())
