from itertools import product

from wordstats.lexicon.unfit import unfit_words

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def unfit_in_a_line(grid, language="en"):
    """By brute force, so that it shares no code with the screen."""
    own, english = unfit_words(language).for_a_child, unfit_words("en").for_a_child
    rows, found = grid.rows, []
    for (row, column), (down, right) in product(
        product(range(len(rows)), range(grid.columns)), DIRECTIONS
    ):
        text = ""
        while 0 <= row < len(rows) and 0 <= column < grid.columns:
            text += rows[row][column]
            if len(text) > 2 and (text in own or text in english):
                found.append(text)
            row, column = row + down, column + right
    return found
