"""Reading a board that someone has typed, or saved in a file.

"qu" is usually the Qu tile, but it can be the Qu tile (written "q") and then a U. The shape of
the board decides; where both readings fit, it is the one tile.
"""

import re
from math import isqrt

from wordstats.common.errors import InputError
from wordstats.common.text import counted, shown
from wordstats.rules.alphabet import PLAIN, QU, Alphabet
from wordstats.rules.grid import MAX_TILES, Grid, check_tile, check_tile_count
from wordstats.rules.latin import latin_with

_MAX_CHARACTERS = 100 * MAX_TILES
_ROW_BREAK = re.compile(r"[/\r\n]")
_GAP = re.compile(r"[\s,;|\"']+")
_COMMENT = re.compile(r"#.*|^\s*(?://|```).*")
_FRAME = re.compile(r"[\[\]\u2500-\u257f\u200b\u2018\u2019“”•]")
_RULED_OR_BLANK = re.compile(r"[\s,;|\"']*+(?:[-=_+:]{3}[-=_+:\s,;|]*+)?")
_SHAPE = re.compile(r"\W*(\d{1,6})\W*[\s,;x]\W*(\d{1,6})\W*")


def parse_grid(
    text: str, *, square: bool = False, own_letters: str = "", alphabet: Alphabet | None = None
) -> Grid:
    """Read letters row by row, with or without "/", spaces or line ends between the rows.

    With no `alphabet`, the letters are a to z and `own_letters`.
    """
    alphabet = alphabet or latin_with(own_letters)
    text = _folded(text, alphabet)
    rows = [row for line in _ROW_BREAK.split(text) if (row := _spaced(line, alphabet))]
    check_tile_count(sum(map(_fewest_tiles, rows)))
    if len(rows) == 1 and "/" not in text:
        groups = rows[0].split()
        if len(groups) == 1 or all(_fewest_tiles(group) == 1 for group in groups):
            return _square_of(rows[0], alphabet)
        rows = groups
    width = len(rows) if square else max(map(_fewest_tiles, rows))
    for number, row in enumerate(rows, 1):
        if not _fewest_tiles(row) <= width <= _most_tiles(row):
            why = f"a square of {counted(width, 'row')} needs" if square else "the longest has"
            raise InputError(
                f"Row {number} ({shown(row)}) has {counted(_fewest_tiles(row), 'tile')}, "
                f"but {why} {width}. Make every row the same length."
            )
    return _grid([tile for row in rows for tile in _read(row, width)], width, alphabet)


def parse_grid_file(text: str, *, alphabet: Alphabet = PLAIN) -> Grid:
    """As `parse_grid`, allowing comments, a title, ruled lines and numbered rows.

    A line above the tiles may give the numbers of rows and columns.
    """
    lines = _board_lines(_folded(text, alphabet))
    if not lines or not (shape := _SHAPE.fullmatch(lines[0][:100])):
        return parse_grid("\n".join(lines), alphabet=alphabet)
    rows, columns = map(int, shape.groups())
    body = [_spaced(line.replace("/", " "), alphabet) for line in lines[1:]]
    run = " ".join(body)
    check_tile_count(_fewest_tiles(run))
    if not _fewest_tiles(run) <= rows * columns <= _most_tiles(run):
        raise InputError(
            f"The first line promises {rows} rows of {columns}, but "
            f"{counted(_fewest_tiles(run), 'tile')} follow. Correct that line, or remove it."
        )
    if rows != columns == len(body) > 1 and all(_fewest_tiles(row) == rows for row in body):
        raise InputError(
            f"The first line promises {rows} rows of {columns}, but {columns} rows of {rows} "
            "follow. Give the rows first, or remove that line."
        )
    return _grid(_read(run, rows * columns), columns, alphabet)


def _board_lines(text: str) -> list[str]:
    """The lines of a file that hold the board's shape and its tiles."""
    lines = [_FRAME.sub(" ", _COMMENT.sub("", line)) for line in text.splitlines()]
    lines = [line for line in lines if not _RULED_OR_BLANK.fullmatch(line)]
    while len(lines) > 1 and _is_title(lines[0], lines[1:]):
        del lines[0]
    for line in lines:
        _refuse_remarks(line)
    # Numbers go only if they run 1, 2, 3: any other digit may be a mistyped tile.
    first_row = 1 if lines and _SHAPE.fullmatch(lines[0][:100]) else 0
    rows = [
        re.subn(rf"^\W*{number}[\s.):,;|\"]+", "", line)
        for number, line in enumerate(lines[first_row:], 1)
    ]
    if all(is_numbered for _, is_numbered in rows):
        lines[first_row:] = [row for row, _ in rows]
    return lines


def _refuse_remarks(row: str) -> None:
    """A word among single tiles is a remark, which must not be taken for more tiles."""
    parts = _GAP.sub(" ", row.replace("/", " ")).split()
    words = [part for part in parts if part.isalpha() and _fewest_tiles(part) > 2]
    if words and sum(part.isalpha() and _fewest_tiles(part) == 1 for part in parts) > 1:
        raise InputError(f"'{shown(words[0])}' is not one tile. Remove it, or put # before it.")


def _is_title(line: str, below: list[str]) -> bool:
    """Whether a line is a title or a header. A row with a slip in it must not pass for one."""
    parts = _GAP.sub(" ", line).split()
    if line.rstrip(' \t,;"').endswith(":") or parts[0].startswith("sep="):
        return True
    if not any(re.search(r"[^\W\d]{3}", part) for part in parts):
        return False
    if _SHAPE.fullmatch(below[0][:100]):
        return True
    row = _GAP.sub(" ", below[-1].strip("/ ").rpartition("/")[2]).split()
    width = _fewest_tiles(" ".join(row))
    is_spelled_out = len(row) > 1 and width == len(row)
    if len(row) > 1 and not is_spelled_out and all(len(part) == len(row[0]) for part in parts):
        return False  # Tiles in groups, like those below.
    if "/" in line and not any(map(str.isdecimal, line)):
        return False
    if not "".join(parts).isalpha():
        return len(parts) > 1 or is_spelled_out
    surplus = _fewest_tiles(" ".join(parts)) - width
    if surplus == 0 and is_spelled_out and len(below) == width:
        raise InputError(
            f"'{shown(line.strip())}' may be a title or a row of tiles. "
            "Put # before a title, or spaces between the tiles of a row."
        )
    if len(parts) == 1 and not is_spelled_out:
        return abs(surplus) > 1 and len(below) == width
    return abs(surplus) > 1 or (surplus != 0 and len(below) == width)


def _folded(text: str, alphabet: Alphabet) -> str:
    if len(text) > _MAX_CHARACTERS:
        check_tile_count(len(text))
    folded = alphabet.fold(text)
    # Where Q is a tile by itself, a capital keeps it from being read as part of Qu.
    return folded if alphabet.has_qu else folded.replace("q", "Q")


def _grid(parts: list[str], columns: int, alphabet: Alphabet) -> Grid:
    return Grid(tuple(alphabet.tile_for(part.lower()) for part in parts), columns, alphabet)


def _spaced(line: str, alphabet: Alphabet) -> str:
    """A row's letters, with one space wherever the writer parted them."""
    row = _GAP.sub(" ", line).strip()
    for letter in row.replace(" ", ""):
        check_tile(alphabet.tile_for(letter.lower()), alphabet)
    return row


def _most_tiles(run: str) -> int:
    if " " in run and all(len(PLAIN.tiles_of(group)) == 1 for group in run.split()):
        return len(run.split())  # Spelled out tile by tile, so there is only one reading.
    return len(run) - run.count(" ")


def _fewest_tiles(run: str) -> int:
    return len(run) - run.count(" ") - run.count(QU)


def _square_of(run: str, alphabet: Alphabet) -> Grid:
    side = isqrt(_fewest_tiles(run) - 1) + 1
    if side * side > _most_tiles(run):
        raise InputError(
            f"{counted(_fewest_tiles(run), 'tile')} do not make a square. "
            "Check the letters, and put / between the rows: pers/latg/sine/ters."
        )
    return _grid(_read(run, side * side), side, alphabet)


def _read(run: str, count: int) -> list[str]:
    """The one reading of `run` that has `count` tiles."""
    if count == _fewest_tiles(run):
        parts = PLAIN.tiles_of(run)
    elif count == _most_tiles(run):
        parts = list(run)
    else:
        raise InputError(
            f"'{shown(run)}' can be read in more than one way. "
            "Write q alone for each Qu tile, and u only for a U tile."
        )
    return [part for part in parts if part != " "]
