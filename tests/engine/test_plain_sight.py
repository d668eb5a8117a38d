import pytest

from wordstats.engine.plain_sight import in_plain_sight, turned_to_hide
from wordstats.rules.grid import Grid


def grid_of(rows):
    return Grid(tuple(rows.replace("/", "")), rows.index("/"))


@pytest.mark.parametrize(
    "rows", ["xcat/xxxx/xxxx", "xxxc/xxxa/xxxt", "xcxx/xxax/xxxt", "xxtx/xaxx/cxxx"]
)
def test_a_word_in_a_straight_line_is_turned_out_of_sight(rows):
    grid = grid_of(rows)
    assert in_plain_sight(grid, {"cat"}) == ["cat"]
    turned = turned_to_hide(grid, {"cat"})
    assert not in_plain_sight(turned, {"cat"})
    assert turned.fingerprint() == grid.fingerprint()


@pytest.mark.parametrize("rows", ["cax/xtx/xxx", "xxc/atx/xxx", "tac/xxx/xxx"])
def test_a_board_with_nothing_to_hide_is_left_as_it_is(rows):
    assert turned_to_hide(grid_of(rows), {"cat", "at"}) == grid_of(rows)
