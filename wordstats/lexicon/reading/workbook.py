"""The rows of an Excel or OpenDocument workbook."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from wordstats.common.bounded_child import report_found
from wordstats.lexicon.reading.cells import LeftOut, Row
from wordstats.lexicon.reading.empty_rows import with_short_gaps
from wordstats.lexicon.reading.splitting import table_row

_SHEET_TEXTS = re.compile(r"content\.xml|xl/(sharedStrings|worksheets/[^/]*)\.xml")
_TEXT_IN_XML = re.compile(rb">([^<>\d][^<>]*+)<")


def workbook_rows(archive: ZipFile, content: bytes) -> Iterator[Row]:
    _count_texts(archive)
    workbook = CalamineWorkbook.from_filelike(BytesIO(with_short_gaps(archive) or content))
    for sheet in workbook.sheets_metadata:
        if sheet.visible != SheetVisibleEnum.Visible:
            yield Row([], left_out=[LeftOut(sheet.name, "a hidden sheet")])
            continue
        cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
        if cells.start:
            if len(workbook.sheets_metadata) > 1:
                yield table_row([sheet.name])._replace(style="heading")
            margin, empty = [""] * cells.start[1], [""] * cells.width
            for is_empty, rows in groupby(cells.iter_rows(), empty.__eq__):
                for row in [] if is_empty else rows:
                    yield table_row([*margin, *map(_as_typed, row)])
                yield Row([])
        del cells  # Two sheets are never held at once.


def _count_texts(archive: ZipFile) -> None:
    """Roughly. A large list has to earn its allowance before any of its words can be read."""
    seen: set[int] = set()
    for part in filter(_SHEET_TEXTS.fullmatch, archive.namelist()):
        with archive.open(part) as xml:
            while piece := xml.read(2**20):
                seen.update(map(hash, _TEXT_IN_XML.findall(piece)))
                report_found(len(seen))


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet does this to the words "true" and "false".
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
