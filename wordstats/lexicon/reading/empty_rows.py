"""Taking long runs of empty rows out of a workbook, since its library makes room for every cell.

Otherwise a short list with one stray cell in the last row would be too large to read.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import pairwise
from zipfile import ZIP_DEFLATED, ZipFile

MOST_EMPTY_ROWS = 3  # A longer gap means no more than this one.

_PIECE = 2**20
_XLSX_ROW_NUMBER = re.compile(rb"(<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=[\"'][A-Z]*)(\d+)")
_ODS_EMPTY_ROWS = re.compile(
    rb"(?<=number-rows-repeated=[\"'])\d{2,}"
    rb"(?=[^<>]*+>\s*+(?:<table:table-cell[^<>]*/>\s*+)*+</table:table-row>)"
)


def with_short_gaps(workbook: ZipFile) -> bytes | None:
    """None if it has no long gap."""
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
        return partial(_ODS_EMPTY_ROWS.sub, b"%d" % MOST_EMPTY_ROWS)
    if not name.startswith("xl/worksheets/"):
        return None
    rows = {int(number) for piece in pieces for _, number in _XLSX_ROW_NUMBER.findall(piece)}
    moved = {0: 0}
    for above, row in pairwise(sorted(rows | {0})):
        moved[row] = moved[above] + min(row - above, MOST_EMPTY_ROWS + 1)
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
