"""People against words in a terminal. The words are numbered, so that twenty fit in 80 columns."""

from collections.abc import Sequence
from itertools import cycle

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from wordstats.common.batches import batches
from wordstats.statistics.sections import Matrix, MatrixCell, MatrixRow

_WIDEST_LABEL = 20
_NARROWEST_LABEL = 9
_ROWS_A_BAND = 10  # The numbers are repeated, since a class is taller than a screen.
_STYLES = ("green", "bold reverse", "dim")  # For the kinds of cell, in their order.


def symbol_of(matrix: Matrix, cell: MatrixCell) -> Text:
    styles = dict(zip(matrix.symbols, cycle(_STYLES)))
    return Text.assemble((matrix.symbols[cell.kind], styles[cell.kind]))


def legend_of(matrix: Matrix) -> Text:
    return Text("   ").join(
        symbol_of(matrix, MatrixCell(kind)) + f" {kind}" for kind in matrix.symbols
    )


def matrix_drawing(matrix: Matrix, width: int) -> Group:
    """Words that do not fit go in further blocks."""
    step = max(len(str(len(matrix.words))), 2) + 1
    room = width - len(_totals(matrix, matrix.rows[0]))
    words_a_block = min(max((room - _NARROWEST_LABEL) // step, 1), len(matrix.words))
    longest = max(cell_len(row.label) for row in matrix.rows)
    label_width = max(min(longest, _WIDEST_LABEL, room - words_a_block * step), 1)
    parts: list[RenderableType] = []
    for places in batches(range(len(matrix.words)), words_a_block):
        key = [Text.assemble((f"{p + 1:>{step - 1}} ", "bold"), matrix.words[p]) for p in places]
        parts.append(Columns(key, padding=(0, 2), column_first=True))
        numbers = Text(" " * label_width + "".join(f"{p + 1:>{step}}" for p in places), "bold")
        for band in batches(matrix.rows, _ROWS_A_BAND):
            parts += [Text(), numbers]
            parts += [_line(matrix, row, places, label_width, step) for row in band]
        parts.append(Text())
    return Group(*parts, legend_of(matrix))


def _line(
    matrix: Matrix, row: MatrixRow, places: Sequence[int], label_width: int, step: int
) -> Text:
    line = label_of(row, label_width)
    for place in places:
        line += Text(" " * (step - 1)) + symbol_of(matrix, row.cells[place])
    return line + _totals(matrix, row)


def _totals(matrix: Matrix, row: MatrixRow) -> str:
    """Every row's is as wide. The mark in the test follows the practice."""
    total = f"  {row.total:>{max(len(other.total) for other in matrix.rows)}}"
    if not (widest := max(len(other.mark) for other in matrix.rows)):
        return total
    return f"{total}  test {row.mark or '-':>{widest}}"


def label_of(row: MatrixRow, width: int) -> Text:
    """A long name becomes such as "Alexander B", so that two of one first name stay apart.
    What tells namesakes apart is kept: "Alexan (4B)"."""
    first, _, last = row.label.rpartition(" ")
    is_long = first and cell_len(row.label) > width > 2
    ending = last if last.endswith(")") and cell_len(last) < width - 2 else last[:1]
    short = f"{first[: width - 1 - cell_len(ending)]} {ending}"
    label = Text(short if is_long else row.label, no_wrap=True)
    label.truncate(width, overflow="ellipsis", pad=True)
    return label
