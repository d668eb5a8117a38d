from collections import Counter
from functools import cache
from itertools import product

import pytest

from wordstats.common.errors import InputError, MoveError
from wordstats.rules.oxo import (
    MalformedMoveError,
    Mark,
    OffBoardError,
    OxoBoard,
    Position,
    TakenSquareError,
)


def after(moves):
    return OxoBoard.after(map(Position.parse, moves.split()))


@cache
def endings(board):
    if board.outcome:
        return Counter([str(board.outcome)])
    return sum((endings(board.play(move)) for move in board.legal_moves), Counter())


def test_the_whole_game_tree_has_the_known_totals():
    totals = endings(OxoBoard())
    assert totals == {"X wins": 131_184, "O wins": 77_904, "Draw": 46_080}
    assert totals.total() == 255_168
    assert endings.cache_info().currsize == 5_478


def test_just_the_reachable_positions_can_be_made():
    def can_be_made(squares):
        try:
            return bool(OxoBoard(squares))
        except InputError:
            return False

    assert sum(map(can_be_made, product([None, *Mark], repeat=9))) == 5_478
    assert not can_be_made((None,) * 8)
    assert not can_be_made(("Z",) + (None,) * 8)


def test_x_moves_first_and_a_move_leaves_the_old_board_alone():
    empty = OxoBoard()
    assert empty.play(Position(1, 1))[Position(1, 1)] is Mark.X
    assert (empty.turn, len(empty.legal_moves)) == (Mark.X, 9)
    with pytest.raises(AttributeError):
        empty.squares = ()


def test_a_taken_square_and_a_finished_game_refuse_a_move():
    with pytest.raises(TakenSquareError, match="b2 is already taken by X"):
        after("b2 b2")
    with pytest.raises(MoveError, match="over: X wins"):
        after("a1 b1 a2 b2 a3 b3")


def test_a_win_knows_its_line():
    assert list(map(str, after("a1 a3 a2 b2 c3 c1").outcome.line)) == ["a3", "b2", "c1"]


@pytest.mark.parametrize("typed", ["b2", "B2", "2b", " b 2 "])
def test_ways_of_writing_a_square(typed):
    assert Position.parse(typed) == Position(1, 1)


@pytest.mark.parametrize("typed", ["", "b", "22", "bb", "b2c", "b-2", "b²", "b" + "2" * 20])
def test_malformed_moves(typed):
    with pytest.raises(MalformedMoveError):
        Position.parse(typed)


@pytest.mark.parametrize("typed", ["d1", "a4", "a0", "10b"])
def test_moves_off_the_board(typed):
    with pytest.raises(OffBoardError):
        Position.parse(typed)
