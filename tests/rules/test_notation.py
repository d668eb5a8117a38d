from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import grids
from wordstats.common.errors import InputError
from wordstats.rules.grid import Grid
from wordstats.rules.notation import parse_grid, parse_grid_file


@pytest.mark.parametrize(
    "text",
    [
        "pers/latg/sine/ters",
        "PERS LATG SINE TERS",
        "perslatgsineters",
        " pers / latg / sine / ters ",
        "p e r s l a t g s i n e t e r s",
        "p e r s/l a t g/s i n e/t e r s",
        "pers\r\nlatg\r\nsine\r\nters\r\n",
    ],
)
def test_ways_of_writing_one_board(text):
    assert parse_grid(text, square=True) == Grid(tuple("perslatgsineters"), 4)


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("qaic/drne/etas/nnil", "qu a i c"),
        ("quaic/drne/etas/nnil", "qu a i c"),
        ("quaicdrneetasnnil", "qu a i c"),
        ("quit/drne/etas/nnil", "qu u i t"),
        ("quitdrneetasnnil", "qu u i t"),
        ("quuit/drne/etas/nnil", "qu u i t"),
        ("abcq/urne/etas/nnil", "a b c qu"),
    ],
)
def test_the_reading_of_qu_that_fills_the_board_is_taken(text, first_row):
    assert " ".join(parse_grid(text, square=True).rows[0]) == first_row


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "empty"),
        ("abcde", "5 tiles do not make a square"),
        ("pers/lat/sine/ters", r"Row 2 \(lat\) has 3 tiles"),
        ("pers/latg/sine", "a square of 3 rows"),
        ("per5/latg/sine/ters", "'5' is not a tile"),
        ("ququa/latg/sine/ters", "more than one way"),
        ("a" * 169, "144 tiles at most"),
        ("a" * 10**7, "144 tiles at most"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_board_is_refused_with_the_reason(text, complaint):
    with pytest.raises(InputError, match=complaint):
        parse_grid(text, square=True)


@pytest.mark.parametrize(
    "text",
    [
        "2 3\nA B C\nQu E F\n",
        "A  B C\n\nQu E F",
        "2 3\nA B C Qu E F",
        "# mine\nabc\nqef",
        "2,3,\nA,B,C\nQu,E,F",
        "My best board\n=====\nabc\nqef",
        "Board:\nabc/qef",
        "Puzzle\n2 3\nA B C\nQu E F",
        "Game 12,,\n,,\ncol1,col2,col3\nA,B,C\nQu,E,F",
        'sep=;\n"A";"B";"C"\n"Qu";"E";"F"',
        "```text\nA B C\nQu E F\n```",
        "1. A B C\n2. Qu E F",
        "2 3\n1. A B C\n2. Qu E F",
        "+---+---+---+\n| A | B | C |\n+---+---+---+\n| Qu| E | F |\n+---+---+---+",
        '[["a", "b", "c"],\n ["qu", "e", "f"]]',
    ],
)
def test_board_files(text):
    assert parse_grid_file(text) == Grid(("a", "b", "c", "qu", "e", "f"), 3)


@pytest.mark.parametrize(
    "text",
    [
        "per\nlatg\nsine\nters",
        "per5\nlatg\nsine\nters",
        "p e r\nl a t g\ns i n e\nt e r s",
        "per s s\nl a t g\ns i n e\nt e r s",
        "Game\np e r s\nl a t g\ns i n e\nt e r s",
    ],
)
def test_a_doubtful_first_row_is_not_dropped_as_a_title(text):
    with pytest.raises(InputError):
        parse_grid_file(text)


def test_a_first_row_in_groups_like_the_rest_is_no_title():
    with pytest.raises(InputError):
        parse_grid_file("abc def ghi\njkl mno\nprs tuv")


def test_a_grid_holds_only_tiles():
    with pytest.raises(InputError, match="not a tile"):
        Grid(("a", "b", "c", "5"), 2)


def test_a_column_of_remarks_is_not_read_as_tiles():
    with pytest.raises(InputError, match="'remarks' is not one tile"):
        parse_grid_file("A,B,Remarks\nC,D,checked")


@pytest.mark.parametrize("text", ["2 2\nA B C\nD E F", "3 2\nA B C\nD E F", "0 0\n"])
def test_a_file_must_match_its_first_line(text):
    with pytest.raises(InputError):
        parse_grid_file(text)


@given(grids(sides=range(2, 7), square=True))
def test_a_grid_reads_back_from_its_own_notation(grid):
    assert parse_grid(str(grid), square=True) == grid


@given(st.text("qQuUa /\n,2 3#é", max_size=30) | st.text(max_size=20))
def test_any_text_is_a_valid_grid_or_our_own_error(text):
    for parse in (parse_grid, parse_grid_file):
        with suppress(InputError):
            grid = parse(text)
            assert {len(row) for row in grid.rows} == {grid.columns}


@given(grids())
def test_turning_or_mirroring_keeps_the_fingerprint(grid):
    turned = Grid(sum(zip(*grid.rows[::-1], strict=True), ()), len(grid.rows))
    mirrored = Grid(sum(grid.rows[::-1], ()), grid.columns)
    assert turned.fingerprint() == mirrored.fingerprint() == grid.fingerprint()
