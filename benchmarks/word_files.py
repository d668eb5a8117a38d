"""Files to try the reader on: small ones that stand for a great deal, and large honest ones."""

import gzip
import string
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from io import BytesIO
from itertools import islice, product
from random import Random

_SCHEMAS = "http://schemas.openxmlformats.org"
_SHEET = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"


def zipped(parts: Mapping[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def ods(rows: str) -> bytes:
    sheet = f'<table:table table:name="One">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{body}</office:document-content>",
        }
    )


def ods_row(*texts: str, rows: int = 1, columns: int = 1) -> str:
    start = f'<table:table-cell table:number-columns-repeated="{columns}"'
    filled = ' office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = "".join(start + (filled.format(text) if text else "/>") for text in texts)
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def xlsx(rows: Iterable[tuple[int, Mapping[str, str]]]) -> bytes:
    """Each row's number, and its texts by column. As in Excel, each text is stored once."""
    shared: dict[str, int] = {}

    def cell(place: str, text: str) -> str:
        return f'<c r="{place}" t="s"><v>{shared.setdefault(text, len(shared))}</v></c>'

    def relation(kind: str, target: str) -> str:
        one = f'<Relationship Id="r" Type="{_RELATION}/{kind}" Target="{target}"/>'
        return f"<Relationships>{one}</Relationships>"

    data = "".join(
        f'<row r="{row}">{"".join(cell(f"{at}{row}", text) for at, text in texts.items())}</row>'
        for row, texts in rows
    )
    strings = "".join(f"<si><t>{text}</t></si>" for text in shared)
    sheets = '<sheets><sheet name="One" sheetId="1" r:id="r"/></sheets>'
    return zipped(
        {
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook {_SHEET} xmlns:r="{_RELATION}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{data}</sheetData></worksheet>",
            "xl/sharedStrings.xml": f"<sst {_SHEET}>{strings}</sst>",
        }
    )


def docx(body: str, prologue: str = "", styles: str = "") -> bytes:
    start = f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main">'
    document = f"{prologue}{start}<w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": document, "word/styles.xml": styles or "<styles/>"})


def paragraph(text: str) -> str:
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def made_up_words(count: int) -> list[str]:
    return list(map("".join, islice(product(string.ascii_lowercase, repeat=5), count)))


def _entities_within_entities() -> bytes:
    levels = (f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
    return docx(paragraph("&e10;"), f'<!DOCTYPE d [<!ENTITY e0 "cat ">{"".join(levels)}]>')


def _sheet_of(rows: Iterable[Sequence[str]]) -> bytes:
    return xlsx(enumerate((dict(zip("ABC", row, strict=False)) for row in rows), 1))


COSTLY: dict[str, Callable[[], bytes]] = {
    "a long cell, repeated": lambda: ods(ods_row("a" * 3_000, rows=1_000_000)),
    "a short cell, repeated": lambda: ods(ods_row("cat", rows=1_000_000, columns=4)),
    "one long text in many cells": lambda: _sheet_of([["a" * 32_000]] * 20_000),
    "one long clue for many words": lambda: _sheet_of(
        [["Word", "Clue"], *([word, "a pet " * 160] for word in made_up_words(20_000))]
    ),
    "many rows, as wide as can be": lambda: xlsx(
        (row, {"A": "cat", "XFD": "dog"}) for row in range(1, 10_000)
    ),
    "a million paragraphs": lambda: docx(paragraph("cat") * 1_000_000),
    "tags within tags": lambda: docx("<w:p>" * 3_000_000),
    "entities within entities": _entities_within_entities,
    "one word, gzipped": lambda: gzip.compress(b"cat\n" * 4_000_000),
    "paragraphs, padded to 2 MB": lambda: docx(
        paragraph("cat") * 1_000_000, styles=Random(0).randbytes(1_600_000).hex()
    ),
    "one line, gzipped": lambda: gzip.compress("😀".encode() + b"a" * 90_000_000),
}
ODD: dict[str, Callable[[], bytes]] = {
    "a stray cell far down": lambda: xlsx(
        [(1, {"A": "cat"}), (2, {"A": "pig"}), (2**20, {"D": "dog"})]
    ),
    "a stray cell far down and across": lambda: xlsx(
        [(1, {"A": "cat"}), (2, {"A": "pig"}), (2**20, {"AZ": "dog"})]
    ),
    "a stray cell in OpenDocument": lambda: ods(
        "".join([*map(ods_row, ["cat", "pig"]), ods_row("", rows=10**6), ods_row(*[""] * 9, "dog")])
    ),
    "a huge part that is not the document": lambda: docx(
        "".join(map(paragraph, ["cat", "pig", "dog"])), styles="<a/>" * 20_000_000
    ),
}
HONEST: dict[str, Callable[[Sequence[str]], bytes]] = {
    "text": lambda words: "\n".join(words).encode(),
    "gzipped text": lambda words: gzip.compress("\n".join(words).encode()),
    "Hunspell": lambda words: "/SM\n".join([f"{len(words)}\na", *words, ""]).encode(),
    "Excel": lambda words: _sheet_of([word] for word in words),
    "OpenDocument": lambda words: ods("".join(map(ods_row, words))),
    "OpenDocument, three columns": lambda words: ods(
        "".join(ods_row(word, "noun", "B2") for word in words)
    ),
}
