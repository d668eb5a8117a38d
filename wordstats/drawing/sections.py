"""The one drawer of tables, charts and calendars for a terminal."""

from rich import box
from rich.console import RenderableType
from rich.table import Table as RichTable
from rich.text import Text

from wordstats.drawing.charts import calendar_lines, chart_lines
from wordstats.statistics.sections import Cell, Chart, Column, Section, Table


def cell_text(cell: Cell, column: Column) -> Text:
    """Always a Text, since a plain string would be read as markup."""
    return Text(str(cell), justify="right" if column.numeric else "left")


def _table(table: Table) -> RichTable:
    grid = RichTable(
        box=box.ROUNDED,
        show_header=any(column.title for column in table.columns),
        show_lines=any("\n" in str(row[0]) for row in table.rows),
    )
    for column in table.columns:
        grid.add_column(cell_text(column.title, column), overflow="fold")
    for row in table.rows:
        grid.add_row(*map(cell_text, row, table.columns))
    return grid


def drawn(section: Section, width: int) -> RenderableType | None:
    """A section without its title and notes; None if those are all that it has."""
    if isinstance(section, Table):
        return _table(section) if section.rows else None
    lines = chart_lines(section, width) if isinstance(section, Chart) else calendar_lines(section)
    return Text("\n".join(lines), no_wrap=True)
