from functools import cache

import pytest

from wordstats.engine.oxo import Level, candidate_moves, losing_move
from wordstats.play.oxo.controller import ComputerSeat
from wordstats.rules.oxo import Mark, OxoBoard, Position


def squares(text):
    return list(map(Position.parse, text.split()))


@cache
def can_be_beaten(level, mark, board=OxoBoard()):  # noqa: B008
    """Against every line of play, and whichever of its equal moves it picks."""
    if board.outcome:
        return board.outcome.winner is mark.other
    moves = candidate_moves(board, level) if board.turn is mark else board.legal_moves
    return any(can_be_beaten(level, mark, board.play(move)) for move in moves)


@pytest.mark.parametrize("mark", Mark)
def test_perfect_never_loses_but_medium_can_be_forked(mark):
    assert not can_be_beaten(Level.PERFECT, mark)
    assert can_be_beaten(Level.MEDIUM, mark)


def test_perfect_takes_the_quickest_win():
    board = OxoBoard.after(squares("b2 a2 a1 b3"))  # Several moves win; only c3 wins now.
    assert list(candidate_moves(board, Level.PERFECT)) == squares("c3")


def test_medium_wins_before_it_blocks():
    assert list(candidate_moves(OxoBoard.after(squares("a1 b1 a2")), Level.MEDIUM)) == squares("a3")
    assert list(
        candidate_moves(OxoBoard.after(squares("a1 b1 a2 b2 c3")), Level.MEDIUM)
    ) == squares("b3")


def test_easy_loses_often():
    losses = 0
    for seed in map(str, range(100)):
        seats = {Mark.X: ComputerSeat(Level.EASY, seed), Mark.O: ComputerSeat(Level.MEDIUM, seed)}
        board = OxoBoard()
        while not board.outcome:
            board = board.play(seats[board.turn].decide(board))
        losses += board.outcome.winner is Mark.O
    assert losses > 50


def test_perfect_varies_unless_the_seed_is_fixed():
    def openings(seeds):
        return {ComputerSeat(Level.PERFECT, seed).decide(OxoBoard()) for seed in seeds}

    assert len(openings("abcdefghij")) > 3
    assert len(openings("aaaaa")) == 1


def test_the_losing_move_is_the_one_with_no_way_back():
    assert losing_move(squares("a1 a2 b2 c3 b1 c1 b3"), Mark.O) == (2, *squares("a2 b2"))
    # Here X lets O off with a3, and O goes wrong again.
    assert losing_move(squares("a1 a2 a3 b1 b2 c1 c3"), Mark.O).number == 4
    assert losing_move(squares("b2 a1"), Mark.O) is None
