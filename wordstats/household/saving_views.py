"""A view of the statistics as CSV, or as an Excel workbook."""

from io import BytesIO, StringIO
from pathlib import Path
from typing import Literal

from wordstats.common.errors import InputError
from wordstats.common.files import replacing
from wordstats.household.household import Household
from wordstats.household.new_file import new_file
from wordstats.statistics.base import Statistics

SheetFormat = Literal["csv", "xlsx"]


def spreadsheet_of(view: Statistics, format: SheetFormat) -> bytes:
    """A row for each entry of its JSON. A list of texts shares one cell."""
    from wordstats.store.transfer.sheet_files import ENCODING, write_rows, write_workbook

    if not (columns := view.columns_to_save()):
        raise InputError(
            f"The {view.tab} view cannot be saved as a spreadsheet. Export the games instead."
        )
    entries = view.data()
    assert isinstance(entries, list)
    rows = ({column: _cell(getattr(entry, column)) for column in columns} for entry in entries)
    if format == "xlsx":
        write_workbook(workbook := BytesIO(), columns, rows, view.markbook())
        return workbook.getvalue()
    write_rows(text := StringIO(newline=""), columns, rows)
    return text.getvalue().encode(ENCODING)


def save_view(household: Household, view: Statistics, path: str | Path, overwrite: bool) -> None:
    """As CSV, unless the name ends in .xlsx."""
    content = spreadsheet_of(view, "xlsx" if str(path).lower().endswith(".xlsx") else "csv")
    with new_file(household, path, overwrite) as target, replacing(target) as draft:
        draft.write_bytes(content)


def _cell(value: object) -> object:
    return ", ".join(value) if isinstance(value, list) else value
