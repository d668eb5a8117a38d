"""The rows of a Word file: one for each line of a paragraph, and for each row of a table."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from mammoth import documents, docx

from wordstats.common.bounded_child import report_found
from wordstats.lexicon.reading.cells import LeftOut, Row, tidy
from wordstats.lexicon.reading.splitting import Splitter, table_row

_MAX_PART = 3_000_000  # Bytes of XML, which is about a hundred pages.
_BYTES_AN_ITEM = 50
# mammoth does not report hidden text, but it does report a highlight of any name.
_HIDDEN = re.compile(rb'<w:vanish(?: w:val="(?:1|true|on)")?\s*/>')
_AS_HIGHLIGHT = b'<w:highlight w:val="hidden"/>'
_HEADING = re.compile(r"title|subtitle|heading", re.IGNORECASE)


def document_rows(archive: ZipFile, splitter: Splitter) -> Iterator[Row]:
    with ZipFile(content := BytesIO(), "w") as copy:
        for part in archive.infolist():
            if part.file_size > _MAX_PART and part.filename.startswith("word/document"):
                raise MemoryError
            if part.file_size <= _MAX_PART and part.filename.endswith((".xml", ".rels")):
                copy.writestr(part.filename, _HIDDEN.sub(_AS_HIGHLIGHT, archive.read(part)))
    report_found(min(content.tell(), _MAX_PART) // _BYTES_AN_ITEM)
    return _rows(docx.read(content).value.children, splitter)


def _rows(elements: Iterable[Any], splitter: Splitter) -> Iterator[Row]:
    for element in elements:
        if isinstance(element, documents.Table):
            yield Row([])
            for row in _within(element, documents.TableRow):
                yield from _table_rows(row, splitter)
            yield Row([])
        elif isinstance(element, documents.Paragraph):
            for line in _text(element).split("\n"):
                yield _styled(splitter.row(line), element)
            yield from _set_aside(element)


def _table_rows(row: Any, splitter: Splitter) -> Iterator[Row]:
    cells = list(_within(row, documents.TableCell))
    texts = [_text(cell).strip() for cell in cells]
    has_table = any(any(_within(cell, documents.Table)) for cell in cells)
    if has_table or all(text.count("\n") > 1 for text in texts if text):
        for cell in cells:  # The table only lays out the page.
            yield from _rows(cell.children, splitter)
            yield Row([])
    else:
        spans = (
            [text] + [""] * (cell.colspan - 1) for cell, text in zip(cells, texts, strict=True)
        )
        yield _styled(table_row([text for span in spans for text in span]), row)
        yield from _set_aside(row)


def _styled(row: Row, element: Any) -> Row:
    style = getattr(element, "style_name", None) or ""
    if getattr(element, "numbering", None) or style.startswith(("List Bullet", "List Number")):
        row = row._replace(bullet=row.bullet or "•")
    if _HEADING.match(style):
        return row._replace(style="heading")
    if all(run.is_bold for run in _within(element, documents.Run) if _text(run).strip()):
        return row._replace(style=row.style or "bold")
    return row


def _set_aside(element: Any) -> Iterator[Row]:
    for run in _within(element, documents.Run):
        if (why := _why_unseen(run)) and (text := tidy("".join(map(_text, run.children)))):
            yield Row([], left_out=[LeftOut(text, why)])


def _why_unseen(run: Any) -> str:
    if run.highlight == "hidden":
        return "hidden text"
    return "crossed out" if run.is_strikethrough else ""


def _within(element: Any, kind: type) -> Iterator[Any]:
    for child in getattr(element, "children", ()):
        yield from [child] if isinstance(child, kind) else _within(child, kind)


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Tab):
        return "\t"
    if isinstance(element, documents.Break):
        return "" if element.break_type == "page" else "\n"
    if isinstance(element, documents.Run) and _why_unseen(element):
        return ""
    between = "\n" if isinstance(element, documents.TableCell) else ""
    return between.join(map(_text, getattr(element, "children", ())))
