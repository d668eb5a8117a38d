"""A view of the statistics as CSV."""

from io import StringIO
from pathlib import Path

from wordstats.common.errors import InputError
from wordstats.common.files import replacing
from wordstats.household.household import Household
from wordstats.household.new_file import new_file
from wordstats.statistics.base import Statistics


def csv_of(view: Statistics) -> bytes:
    """A row for each entry of its JSON. A list of texts shares one cell."""
    from wordstats.store.transfer.spreadsheet import ENCODING, write_rows

    if not (columns := view.spreadsheet_columns):
        raise InputError(f"The {view.tab} view cannot be saved as CSV. Export the games instead.")
    text = StringIO(newline="")
    write_rows(text, columns, ({c: _cell(row[c]) for c in columns} for row in view.to_json()))
    return text.getvalue().encode(ENCODING)


def save_csv(household: Household, view: Statistics, path: str | Path, overwrite: bool) -> None:
    content = csv_of(view)
    with new_file(household, path, overwrite) as target, replacing(target) as draft:
        draft.write_bytes(content)


def _cell(value: object) -> object:
    return ", ".join(value) if isinstance(value, list) else value
