"""How the computer plays Noughts and Crosses, and finds where a game was lost."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from wordstats.rules.oxo import Mark, OxoBoard, Position


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


class Blunder(NamedTuple):
    number: int  # Which of the game's moves it was, from 1.
    played: Position
    better: Position


def candidate_moves(board: OxoBoard, level: Level) -> Sequence[Position]:
    """The moves that a level rates equally, and best."""
    if level is Level.PERFECT:
        return [move for move in board.legal_moves if -worth(board.play(move)) == worth(board)]
    if level is Level.MEDIUM:
        return (
            board.completing(board.turn) or board.completing(board.turn.other) or board.legal_moves
        )
    return board.legal_moves


@cache
def worth(board: OxoBoard) -> int:
    """For the side to move, with best play: above 0 a win, below 0 a loss. The sooner, the more."""
    if board.outcome:
        return -(1 + board.squares.count(None)) if board.outcome.winner else 0
    return max(-worth(board.play(move)) for move in board.legal_moves)


def losing_move(moves: Sequence[Position], loser: Mark) -> Blunder | None:
    """The move after which the loser never had another chance. None if they gave up too soon."""
    board, blunder = OxoBoard(), None
    for number, move in enumerate(moves, 1):
        after = board.play(move)
        if (worth(after) if after.turn is loser else -worth(after)) >= 0:
            blunder = None
        elif blunder is None:
            blunder = Blunder(number, move, candidate_moves(board, Level.PERFECT)[0])
        board = after
    return blunder
