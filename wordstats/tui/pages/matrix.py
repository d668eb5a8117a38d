"""People against words, with a cursor that opens each cell."""

from collections.abc import Iterable

from rich.text import Text
from textual.widget import Widget
from textual.widgets import DataTable

from wordstats.drawing.matrix import label_of, legend_of, symbol_of
from wordstats.statistics.sections import Matrix
from wordstats.tui.page import AppPage, Key, TextLine

_LABEL_WIDTH = 16


class MatrixPage(AppPage):
    """It is opened over the page that has the matrix."""

    DEFAULT_CSS = """
    MatrixPage DataTable { height: 1fr; margin: 0 1; scrollbar-size: 1 1; }
    MatrixPage #opened { height: 3; padding: 0 1; border-top: solid $panel-lighten-2; }
    """

    def __init__(self, title: str, matrix: Matrix) -> None:
        super().__init__()
        self._title, self._matrix = title, matrix
        self._table: DataTable[Text] = DataTable(cell_padding=0, zebra_stripes=True)
        self._opened = TextLine(id="opened")

    def heading(self) -> str:
        return self._title

    def body(self) -> Iterable[Widget]:
        yield from (self._table, self._opened)

    def keys(self) -> list[Key]:
        return [Key("←↑↓→", "Choose a cell"), Key("escape", "Back", self.app.pop_screen)]

    def opened(self) -> None:
        matrix, table = self._matrix, self._table
        table.add_columns(*(Text(f"{number:^3}") for number, _ in enumerate(matrix.words, 1)))
        for row in matrix.rows:
            symbols = (Text.assemble(" ", symbol_of(matrix, cell), " ") for cell in row.cells)
            table.add_row(*symbols, label=label_of(row, _LABEL_WIDTH))
        self._opened.border_title = legend_of(matrix).plain
        self.set_focus(table)
        self._opened.set(matrix.opened(0, 0))

    def on_data_table_cell_highlighted(self, event: DataTable.CellHighlighted) -> None:
        self._opened.set(self._matrix.opened(*event.coordinate))
