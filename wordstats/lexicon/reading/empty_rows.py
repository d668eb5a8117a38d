"""Taking long runs of empty rows out of a workbook, since its library makes room for every cell.

Otherwise a short list with one stray cell in the last row would be too large to read.
"""

import re
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

MOST_EMPTY_ROWS = 3  # A longer gap means no more than this one.

_XLSX_ROW_NUMBER = re.compile(rb"(<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=[\"'][A-Z]*)(\d+)")
_ODS_EMPTY_ROWS = re.compile(
    rb"(?<=number-rows-repeated=[\"'])\d{2,}"
    rb"(?=[^<>]*+>\s*+(?:<table:table-cell[^<>]*/>\s*+)*+</table:table-row>)"
)


def with_short_gaps(workbook: ZipFile) -> bytes:
    with ZipFile(content := BytesIO(), "w") as copy:
        for name in dict.fromkeys(workbook.namelist()):
            part = workbook.read(name)
            if name == "content.xml":
                part = _ODS_EMPTY_ROWS.sub(b"%d" % MOST_EMPTY_ROWS, part)
            elif name.startswith("xl/worksheets/"):
                part = _renumbered(part)
            copy.writestr(name, part)
    return content.getvalue()


def _renumbered(sheet: bytes) -> bytes:
    rows = sorted({0, *(int(number) for _, number in _XLSX_ROW_NUMBER.findall(sheet))})
    moved = {0: 0}
    for above, row in pairwise(rows):
        moved[row] = moved[above] + min(row - above, MOST_EMPTY_ROWS + 1)
    return _XLSX_ROW_NUMBER.sub(lambda found: b"%s%d" % (found[1], moved[int(found[2])]), sheet)
