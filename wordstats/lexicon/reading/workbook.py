"""The rows of an Excel or OpenDocument workbook."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import groupby, pairwise
from zipfile import ZIP_DEFLATED, ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from wordstats.common.bounded_child import report_found
from wordstats.lexicon.reading.cells import LeftOut, Row, tidy
from wordstats.lexicon.reading.splitting import table_row

_MOST_EMPTY_ROWS = 3  # A longer gap means no more than this one.
_PIECE = 2**20
_XLSX_ROW_NUMBER = re.compile(rb"(<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=[\"'][A-Z]*)(\d+)")
_ODS_EMPTY_ROWS = re.compile(
    rb"(?<=number-rows-repeated=[\"'])\d{2,}"
    rb"(?=[^<>]*+>\s*+(?:<table:table-cell[^<>]*/>\s*+)*+</table:table-row>)"
)
_SHEET_TEXTS = re.compile(r"content\.xml|xl/(sharedStrings|worksheets/[^/]*)\.xml")
_TEXT_IN_XML = re.compile(rb">([^<>\d][^<>]*+)<")


def workbook_rows(archive: ZipFile, content: bytes) -> Iterator[Row]:
    _count_texts(archive)
    workbook = CalamineWorkbook.from_filelike(BytesIO(_with_short_gaps(archive) or content))
    for sheet in workbook.sheets_metadata:
        if sheet.visible != SheetVisibleEnum.Visible:
            yield Row([], left_out=[LeftOut(sheet.name, "a hidden sheet")])
            continue
        cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
        if cells.start:
            if len(workbook.sheets_metadata) > 1:
                yield Row([name := tidy(sheet.name)], name, "\t", style="heading")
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
        for piece in _pieces(archive, part):
            seen.update(map(hash, _TEXT_IN_XML.findall(piece)))
            report_found(len(seen))


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet does this to the words "true" and "false".
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _with_short_gaps(workbook: ZipFile) -> bytes | None:
    """None if it has no long gap. Its library makes room for every cell, up to a stray one."""
    edits = {name: _edit_for(workbook, name) for name in workbook.namelist()}
    if not any(edits.values()):
        return None
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name, edit in edits.items():
            with copy.open(name, "w") as part:
                for piece in _pieces(workbook, name):
                    part.write(edit(piece) if edit else piece)
    return content.getvalue()


def _edit_for(workbook: ZipFile, name: str) -> Callable[[bytes], bytes] | None:
    pieces = _pieces(workbook, name)
    if name == "content.xml" and any(map(_ODS_EMPTY_ROWS.search, pieces)):
        return partial(_ODS_EMPTY_ROWS.sub, b"%d" % _MOST_EMPTY_ROWS)
    if not name.startswith("xl/worksheets/"):
        return None
    rows = {int(number) for piece in pieces for _, number in _XLSX_ROW_NUMBER.findall(piece)}
    moved = {0: 0}
    for above, row in pairwise(sorted(rows | {0})):
        moved[row] = moved[above] + min(row - above, _MOST_EMPTY_ROWS + 1)
    if moved[last := max(moved)] == last:
        return None
    return partial(_XLSX_ROW_NUMBER.sub, lambda found: b"%s%d" % (found[1], moved[int(found[2])]))


def _pieces(workbook: ZipFile, name: str) -> Iterator[bytes]:
    """A large sheet is never held whole. Each piece ends with a row, or else with a tag."""
    rest = b""
    with workbook.open(name) as part:
        while more := part.read(_PIECE):
            text = rest + more
            piece, end, rest = text.rpartition(b"row>" if b"row>" in more else b">")
            if not end:
                piece, rest = text, b""
            yield piece + end
    yield rest
