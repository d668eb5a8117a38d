"""Word, Excel and OpenDocument files as text: a line for each paragraph or row, with tabs.

A small one can stand for any amount of text, so a user's file is read only by `read_bounded`.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby, islice
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from wordstats.common.bounded_child import report_found
from wordstats.common.errors import InputError
from wordstats.lexicon.reading.empty_rows import MOST_EMPTY_ROWS, with_short_gaps

_SAVE_AS = "Open it, choose Save As, and pick .docx, .xlsx, .ods or plain text."
_OUT_OF_ROOM = ("out of memory", "Cell limit exceeded")  # As the libraries say it.

_DOCUMENT = re.compile(r"word/doc[^/]*\.xml")
_SHEET_TEXTS = re.compile(r"content\.xml|xl/(sharedStrings|worksheets/[^/]*)\.xml")
_TEXT_IN_XML = re.compile(rb">([^<>\d][^<>]*+)<")
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PARAGRAPH, _TABLE, _RUN, _TEXT, _LINK = (_W + tag for tag in ("p", "tbl", "r", "t", "hyperlink"))
_CHARACTERS = {_W + "tab": "\t", _W + "ptab": "\t", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
_HEADING_STYLES = ("title", "subtitle", "heading", "berschrift", "titre", "titel")


def office_text(content: bytes, name: str) -> str:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            if document := min(filter(_DOCUMENT.fullmatch, archive.namelist()), default=None):
                _count_texts(archive, [document])
                with archive.open(document) as xml:
                    return "\n".join(_document_lines(xml))
            _count_texts(archive, filter(_SHEET_TEXTS.fullmatch, archive.namelist()))
            content = with_short_gaps(archive) or content
        return "\n".join(_sheet_lines(content))
    except MemoryError:
        raise
    except Exception as error:  # Each library has errors of its own, for each way of being damaged.
        if str(error).startswith(_OUT_OF_ROOM):
            raise MemoryError from None
        raise InputError(
            f"{name} is damaged, or is no Word file or spreadsheet. {_SAVE_AS}"
        ) from None


def _count_texts(archive: zipfile.ZipFile, parts: Iterable[str]) -> None:
    """Roughly. A large list has to earn its allowance before any of its words can be read."""
    seen: set[int] = set()
    for part in parts:
        with archive.open(part) as xml:
            while piece := xml.read(2**20):
                seen.update(map(hash, _TEXT_IN_XML.findall(piece)))
                report_found(len(seen))


def _sheet_lines(content: bytes) -> Iterator[str]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(BytesIO(content))
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            if cells.start:
                margin, empty = "\t" * cells.start[1], [""] * cells.width
                for is_empty, rows in groupby(cells.iter_rows(), empty.__eq__):
                    for row in islice(rows, MOST_EMPTY_ROWS if is_empty else None):
                        yield margin + _row(map(_as_typed, row))
            del cells  # Two sheets are never held at once.
            yield ""


def _as_typed(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet does this to the words "true" and "false".
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _row(cells: Iterable[str]) -> str:
    tidied = (" ".join(cell.split()) for cell in cells)
    return "\t".join('"{}"'.format(c.replace('"', '""')) if '"' in c else c for c in tidied)


def _document_lines(xml: IO[bytes]) -> Iterator[str]:
    """Each paragraph or row is dropped once it is read: the whole tree would be far larger."""
    parents: list[Element] = []  # The document, its body, and perhaps a table.
    for event, element in iterparse(xml, ("start", "end")):
        if event == "start":
            parents.append(element)
            if len(parents) == 3 and element.tag == _TABLE:
                yield ""
            continue
        parents.pop()
        if len(parents) == 2:
            if element.tag == _PARAGRAPH:
                yield _paragraph(element)
            elif element.tag == _TABLE:
                yield ""
            parents[-1].clear()
        elif len(parents) == 3 and parents[-1].tag == _TABLE:
            if element.tag == _W + "tr":
                yield from _table_row(element)
            parents[-1].clear()


def _table_row(row: Element) -> list[str]:
    cells = ["\n".join(map(_text, cell.findall(_PARAGRAPH))) for cell in row.findall(_W + "tc")]
    lines = [list(filter(str.strip, cell.split("\n"))) for cell in cells]
    if all(len(each) > 2 for each in lines if each):  # Each cell is a list of its own.
        return [line for each in lines for line in each]
    return [_row(cells)]


def _paragraph(paragraph: Element) -> str:
    """Word keeps a heading's look and an item's number out of the text, so they are put in."""
    text, properties = _text(paragraph), paragraph.find(_W + "pPr")
    if not text.strip():
        return ""
    if properties is None:
        return text
    named = properties.find(_W + "pStyle")
    style = "" if named is None else named.get(_W + "val", "").lower()
    if style.startswith(_HEADING_STYLES):
        return f"# {' '.join(text.split())}"
    is_numbered = properties.find(_W + "numPr") is not None
    return f"• {text}" if is_numbered or style.startswith(("listbullet", "listnumber")) else text


def _text(element: Element) -> str:
    """Of a paragraph, or of a link or a run in one."""
    text = ""
    for part in element:
        if part.tag == _TEXT:
            text += part.text or ""
        elif part.tag in (_RUN, _LINK):
            text += _text(part)
        elif part.tag == _W + "br":
            text += "\n" if part.get(_W + "type", "textWrapping") == "textWrapping" else ""
        else:
            text += _CHARACTERS.get(part.tag, "")
    return text
