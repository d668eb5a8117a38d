"""What a dealt board must hold: how many common words, and how long a word."""

# By size: how many times the words of a 4x4 board.
_GROWTH = {4: 1, 5: 2, 6: 3.2, 7: 4.6, 8: 6.4}
# On 4x4, the fewest and the most.
_ADULTS, _CHILDRENS = (65, 100), (35, 70)
_RICH_FEWEST, _RICH_MOST = 2, 4  # Times those.


def band_for(size: int, *, for_children: bool = False, rich: bool = False) -> range:
    fewest, most = _CHILDRENS if for_children else _ADULTS
    if rich:
        fewest, most = fewest * _RICH_FEWEST, most * _RICH_MOST
    return range(round(fewest * _GROWTH[size]), round(most * _GROWTH[size]) + 1)


def long_word_length(size: int, *, for_children: bool = False) -> int:
    """The fewest letters that a board's long word has."""
    if for_children:
        return 5
    return 8 if size == min(_GROWTH) else 9
