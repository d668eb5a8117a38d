"""The one drawer of tables for a terminal."""

from rich import box
from rich.table import Table as RichTable
from rich.text import Text

from wordstats.statistics.sections import Cell, Column, Table


def cell_text(cell: Cell, column: Column) -> Text:
    """Always a Text, since a plain string would be read as markup."""
    return Text(str(cell), justify="right" if column.numeric else "left")


def rich_table(table: Table) -> RichTable:
    drawn = RichTable(
        box=box.ROUNDED,
        show_header=any(column.title for column in table.columns),
        show_lines=any("\n" in str(row[0]) for row in table.rows),
    )
    for column in table.columns:
        drawn.add_column(cell_text(column.title, column), overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(cell_text, row, table.columns))
    return drawn
