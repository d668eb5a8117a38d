from hypothesis import strategies as st

from wordstats.rules.alphabet import Alphabet
from wordstats.rules.grid import Grid
from wordstats.rules.latin import ANY_LATIN

FEW_TILES = ["a", "e", "s", "t", "u", "qu"]
# As many letters as there can be, and tiles from both halves of a mask.
WIDE = Alphabet(
    letters="".join(map(chr, [*range(0x430, 0x460), *range(0x3B1, 0x3C0)])),
    vowels="и",
    has_qu=False,
)
WIDE_TILES = [WIDE.letters[place] for place in (0, 7, 31, 32, 40, 62)]


@st.composite
def grids(draw, tiles=FEW_TILES, sides=range(1, 5), square=False, alphabet=ANY_LATIN):
    rows = draw(st.sampled_from(sides))
    columns = rows if square else draw(st.sampled_from(sides))
    count = rows * columns
    return Grid(
        tuple(draw(st.lists(st.sampled_from(tiles), min_size=count, max_size=count))),
        columns,
        alphabet,
    )


def words(longest=5):
    return st.lists(st.sampled_from([*FEW_TILES, "q"]), min_size=1, max_size=longest).map("".join)
