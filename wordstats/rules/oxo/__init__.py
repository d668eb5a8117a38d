"""Noughts and Crosses: immutable values that refuse impossible states."""

from wordstats.rules.oxo.board import Mark, Outcome, OxoBoard, TakenSquareError
from wordstats.rules.oxo.position import MalformedMoveError, OffBoardError, Position

__all__ = [
    "MalformedMoveError",
    "Mark",
    "OffBoardError",
    "Outcome",
    "OxoBoard",
    "Position",
    "TakenSquareError",
]
