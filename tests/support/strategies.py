from hypothesis import strategies as st

from wordstats.rules.grid import Grid

FEW_TILES = ["a", "e", "s", "t", "u", "qu"]


@st.composite
def grids(draw, tiles=FEW_TILES, sides=range(1, 5), square=False):
    rows = draw(st.sampled_from(sides))
    columns = rows if square else draw(st.sampled_from(sides))
    count = rows * columns
    return Grid(
        tuple(draw(st.lists(st.sampled_from(tiles), min_size=count, max_size=count))), columns
    )


def words(longest=5):
    return st.lists(st.sampled_from([*FEW_TILES, "q"]), min_size=1, max_size=longest).map("".join)
