from itertools import pairwise, product

import pytest
from hypothesis import given, settings

from tests.support.strategies import grids, words
from wordstats.rules.judging import judge
from wordstats.rules.notation import parse_grid
from wordstats.rules.refusal import Reason, Refusal
from wordstats.rules.tracing import extend_path, lit_path, trace

GRID = parse_grid("""
    C A  T  S
    O Qu I  E
    L D  B  R
    A N  M  S
""")
DICTIONARY = {"cat", "cats", "quit", "at", "cold", "ties"}


def verdict(word, played=(), dictionary=DICTIONARY, min_length=3):
    return judge(word, GRID, min_length=min_length, played=played, dictionary=dictionary)


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("cat", "cat: +3"),
        ("CaTs", "cats: +4"),
        ("quit", "quit: +4"),
        ("tíes", "ties: +4"),
        ("at", "at: too short, words need 3 letters"),
        ("cold", "cold: already played"),
        ("cap", "cap: no P on the board"),
        ("cut", "cut: no U on the board but the one in Qu"),
        ("qat", "qat: no Q on the board but the one in Qu"),
        ("ca7", "ca7: no 7 on the board"),
        ("trim", "trim: T does not touch R"),
        ("can", "can: the A of CA does not touch N"),
        ("tess", "tess: S does not touch another S"),
        ("tat", "tat: needs the same T tile twice"),
        ("all", "all: needs the same L tile twice"),
        ("aca", "aca: needs the same A tile twice"),
        ("cao", "cao: not in the dictionary"),
        ("a\x1b[2J", "a?[2j: no ? on the board"),
        ("a" * 10**6, "a" * 40 + "...: longer than any board"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_the_reply_says_exactly_why(typed, reply):
    assert str(verdict(typed, played={"cold"})) == reply


def test_a_refused_word_scores_nothing():
    assert verdict("cao").points == 0


def test_the_minimum_length_counts_letters_not_tiles():
    assert verdict("at", min_length=2).accepted
    assert verdict("quit", min_length=4).accepted
    assert not verdict("quit", min_length=5).accepted


def test_with_no_dictionary_any_traceable_word_is_taken():
    assert verdict("cao", dictionary=None).accepted
    assert not verdict("trim", dictionary=None).accepted


def is_path(grid, places):
    positions = [divmod(place, grid.columns) for place in places]
    return len(set(places)) == len(places) and all(
        max(abs(r1 - r2), abs(c1 - c2)) == 1 for (r1, c1), (r2, c2) in pairwise(positions)
    )


def spelled(grid, places):
    return "".join(grid.tiles[place] for place in places)


@settings(max_examples=600)
@given(grids(), words())
def test_tracing_agrees_with_brute_force(grid, word):
    holders = [
        [place for place, tile in enumerate(grid.tiles) if tile[0] == letter]
        for letter in word.replace("qu", "q")
    ]
    possible = any(
        spelled(grid, places) == word and is_path(grid, places) for places in product(*holders)
    )
    path = trace(grid, word)
    assert isinstance(path, Refusal) != possible
    if possible:
        assert is_path(grid, path)
        assert spelled(grid, path) == word


def test_a_board_of_one_letter_cannot_hang_the_game():
    walled_in = parse_grid("beeeeeee/xxeeeeee/" + "eeeeeeee/" * 6)
    assert trace(walled_in, "e" * 20 + "be").reason is Reason.TANGLED


def test_a_word_being_typed_is_lit_as_far_as_it_goes():
    assert lit_path(GRID, "aq") == ((1, 5), None)
    assert lit_path(GRID, "") == ((), None)
    assert lit_path(GRID, "catrz") == ((0, 1, 2), (Reason.NOT_TOUCHING, "T does not touch R"))


def test_pointing_at_tiles_grows_cuts_or_restarts_the_path():
    assert extend_path(GRID, (0, 1), 2) == (0, 1, 2)
    assert extend_path(GRID, (0, 1, 2), 1) == (0, 1)
    assert extend_path(GRID, (0, 1), 15) == (15,)
