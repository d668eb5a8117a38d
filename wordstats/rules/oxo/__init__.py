"""Noughts and Crosses: immutable values that refuse impossible states."""

from wordstats.rules.oxo.board import Board, Outcome, TakenSquareError
from wordstats.rules.oxo.mark import Mark
from wordstats.rules.oxo.position import MalformedMoveError, OffBoardError, Position

__all__ = [
    "Board",
    "MalformedMoveError",
    "Mark",
    "OffBoardError",
    "Outcome",
    "Position",
    "TakenSquareError",
]
