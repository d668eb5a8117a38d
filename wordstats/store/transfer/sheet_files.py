"""Rows as CSV or as an Excel workbook, in which text stays text."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, BinaryIO, TextIO

from wordstats.common.errors import InputError
from wordstats.store.transfer.misread_text import may_be_misread

ENCODING = "utf-8-sig"  # Without the mark, Excel reads accents wrongly.
_MOST_ROWS = 1_048_575  # Excel's, less the heading.
_COLUMN_WIDTH = 16
_MARKBOOK_HEADINGS = 4  # Rows.


def write_rows(file: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    # All text is quoted, since a spreadsheet may part cells at a semicolon or a space as well.
    writer = csv.DictWriter(file, columns, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({column: _guarded(value) for column, value in row.items()} for row in rows)


def _guarded(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and may_be_misread(value) else value


def write_workbook(
    file: BinaryIO,
    columns: Sequence[str],
    rows: Iterable[Mapping[str, Any]],
    markbook: Sequence[Sequence[Any]] = (),
) -> None:
    """A `markbook` is a second sheet, at which the workbook opens."""
    from xlsxwriter import Workbook

    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}
    with Workbook(file, options) as book:
        bold = book.add_format({"bold": True})
        sheet = _new_sheet(book, None, len(columns))
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, columns, bold)
        for number, row in enumerate(rows, 1):
            if number > _MOST_ROWS:
                raise InputError(f"A workbook holds only {_MOST_ROWS:,} rows. Save it as CSV.")
            values = map(row.get, columns)
            # A handler is chosen by the exact type, which an enum's member would slip past.
            sheet.write_row(number, 0, [str(v) if isinstance(v, str) else v for v in values])
        if markbook:
            sheet = _new_sheet(book, "Markbook", len(markbook[0]))
            sheet.freeze_panes(_MARKBOOK_HEADINGS, 1)
            sheet.activate()
            for number, cells in enumerate(markbook):
                sheet.write_row(number, 0, cells, bold if number < _MARKBOOK_HEADINGS else None)


def _new_sheet(book: Any, name: str | None, columns: int) -> Any:
    sheet = book.add_worksheet(name)
    sheet.add_write_handler(str, _write_text)
    sheet.set_column(0, columns - 1, _COLUMN_WIDTH)
    return sheet


def _write_text(sheet: Any, row: int, column: int, text: str, *style: Any) -> Any:
    """Never as a formula or a link. XlsxWriter takes "<r>...</r>" for its own markup, unless it
    is given in pieces."""
    if text.startswith("<r>"):
        return sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    return sheet.write_string(row, column, text, *style) if text else 0
