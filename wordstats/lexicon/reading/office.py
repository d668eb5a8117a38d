"""Word, Excel and OpenDocument files as text: a line for each paragraph or row, with tabs."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import TYPE_CHECKING

from wordstats.common.errors import InputError

if TYPE_CHECKING:
    from docx.text.paragraph import Paragraph

ZIP = b"PK\x03\x04"
MAX_CELLS = 5_000_000  # Of a sheet, with the empty ones between: its library makes room for all.
_MAX_DOCUMENT_BYTES = 20_000_000  # A Word file's text is held as a tree, many times its size.
_SAVE_AS = "Open it, choose Save As, and pick .docx, .xlsx, .ods or plain text."

_XLSX_CELL = re.compile(rb"<(?:\w+:)?c\s[^<>]*?\br=[\"']([A-Z]{1,3})(\d{1,9})[^<>]*+(?<!/)>")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_ODS_REPEATS = re.compile(rb"-repeated=[\"'](\d{1,18})")


class _TooLargeError(Exception):
    pass


def office_text(content: bytes, name: str, max_bytes: int) -> str:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            if sum(sizes.values()) > max_bytes:
                raise _TooLargeError
            if documents := [size for part, size in sizes.items() if part.startswith("word/doc")]:
                if max(documents) > _MAX_DOCUMENT_BYTES:
                    raise _TooLargeError
                return _within(max_bytes, _document_lines(content))
            if sum(_cells_spanned(archive)) > MAX_CELLS:
                raise _TooLargeError
        return _within(max_bytes, _sheet_lines(content))
    except _TooLargeError:
        raise InputError(
            f"{name} is too large once it is unpacked. Copy the words alone into a new file."
        ) from None
    except Exception:  # Each library has errors of its own, for each way of being damaged.
        raise InputError(
            f"{name} is damaged, or is no Word file or spreadsheet. {_SAVE_AS}"
        ) from None


def _within(max_bytes: int, lines: Iterable[str]) -> str:
    kept = []
    for line in lines:
        if (max_bytes := max_bytes - len(line) - 1) < 0:
            raise _TooLargeError
        kept.append(line)
    return "\n".join(kept)


def _cells_spanned(archive: zipfile.ZipFile) -> Iterator[int]:
    for part in archive.namelist():
        if part == "content.xml":
            yield _ods_span(archive.read(part))
        elif part.startswith("xl/worksheets/"):
            rows, last = 0, b""
            for found in _XLSX_CELL.finditer(archive.read(part)):
                rows, last = max(rows, int(found[2])), max(last, found[1].rjust(3, b"@"))
            yield rows * sum((letter - ord("@")) * 26**at for at, letter in enumerate(last[::-1]))


def _ods_span(xml: bytes) -> int:
    """A row or cell may stand for millions of its like. Only those with a value take room."""
    total = row = column = height = width = 0
    for found in _ODS_PART.finditer(xml):
        repeats = int(times[1]) if (times := _ODS_REPEATS.search(found[2])) else 1
        if found[1] == b"table":
            total, row, height, width = total + height * width, 0, 0, 0
        elif found[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value-type" in found[2] or not found[2].endswith(b"/"):
                height, width = row, max(width, column)
    return total + height * width


def _sheet_lines(content: bytes) -> Iterator[str]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(BytesIO(content))
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows = cells.to_python(skip_empty_area=False)
            yield from (_row(map(_as_typed, row)) for row in rows)
            yield ""


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet does this to the words "true" and "false".
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _row(cells: Iterable[str]) -> str:
    tidied = (" ".join(cell.split()) for cell in cells)
    return "\t".join('"{}"'.format(c.replace('"', '""')) if '"' in c else c for c in tidied)


def _document_lines(content: bytes) -> Iterator[str]:
    from docx import Document
    from docx.table import Table, _Cell

    for block in Document(BytesIO(content)).iter_inner_content():
        if not isinstance(block, Table):
            yield _paragraph(block)
            continue
        yield ""
        for row in block.rows:
            # `row.cells` would give a merged cell once for each place that it covers.
            cells = [_Cell(cell, block) for cell in row._tr.tc_lst]
            lines = [list(filter(str.strip, cell.text.split("\n"))) for cell in cells]
            if all(len(each) > 2 for each in lines if each):  # Each cell is a list of its own.
                yield from (line for each in lines for line in each)
            else:
                yield _row(cell.text for cell in cells)
        yield ""


def _paragraph(paragraph: "Paragraph") -> str:
    """Word keeps a heading's look and an item's number out of the text, so they are put in."""
    style = (paragraph._p.style or "").lower()
    if not paragraph.text.strip():
        return ""
    if style.startswith(("title", "subtitle", "heading", "berschrift", "titre", "titel")):
        return f"# {' '.join(paragraph.text.split())}"
    is_item = style.startswith(("listbullet", "listnumber")) or paragraph._p.xpath("w:pPr/w:numPr")
    return f"• {paragraph.text}" if is_item else paragraph.text
