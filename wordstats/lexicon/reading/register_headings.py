"""The lines of a register that are not pupils."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

from wordstats.lexicon import english
from wordstats.lexicon.reading import register_labels as known
from wordstats.lexicon.reading.cells import TABLE_MARKS, Row, share
from wordstats.lexicon.reading.register_labels import NO_PUPIL, label_key
from wordstats.lexicon.reading.register_names import (
    NOTE,
    are_classes,
    has_forename,
    is_class_name,
    is_in_capitals,
    is_name,
    is_whole,
    small_words,
    starts_as_a_name,
)
from wordstats.lexicon.reading.row_reader import HEADER, HEADING
from wordstats.rules.letters import fold

ADULT, MAY_BE_TITLE = "not a pupil", "perhaps a title"


def why_no_pupils(rows: Sequence[Row]) -> Iterator[str]:
    """For each row, what it is instead. It is empty for a row that may have pupils."""
    header, adults, ends_at_gap = Row([]), "", False
    are_named = [_has_name(row) for row in rows]
    headers = (at for at, row in enumerate(rows[:20]) if _is_header(rows, at, header))
    top = next((at for at in headers if sum(are_named[:at]) < 4), 0)
    for at, row in enumerate(rows):
        first = NOTE.sub("", [*row.filled, ""][0]).strip()
        title = row.text.rstrip(":")
        is_staff = NO_PUPIL.fullmatch(title)
        if row.after_gap and ends_at_gap:
            adults = ""
        if row.style == "heading" or (
            is_staff and title[2:] and row.after_gap and any(are_named[:at])
        ):
            adults, ends_at_gap = f"{ADULT} ({title.lower()})" if is_staff else "", not row.style
            yield HEADING
        elif _is_header(rows, at, header):
            header = row
            yield HEADER
        elif at < top or ":" in (row.text[-1:], first[-1:]):
            yield HEADING
        elif known.HONORIFIC.match(first) or _introduces_an_adult(row, first):
            yield ADULT
        elif known.SIGN_OFF.fullmatch(row.text) and at and not rows[at + 4 :]:
            adults, ends_at_gap = ADULT, False
            yield HEADING
        else:
            why = _why_set_apart if are_named[at] else _why_no_name
            yield adults if adults and are_named[at] else why(rows, at, are_named, header)


def _introduces_an_adult(row: Row, first: str) -> bool:
    """As "Teacher: Jo Vale" does, and an email that is to one person."""
    return (":" in row.mark and bool(NO_PUPIL.fullmatch(first))) or (row.mark, first) == (":", "To")


def _why_no_name(rows: Sequence[Row], at: int, are_named: Sequence[bool], header: Row) -> str:
    """Names take many forms, so such a row is kept where pupils stand, and doubted elsewhere."""
    row, nearby = rows[at], [*rows[max(0, at - 1) : at], *rows[at + 1 : at + 2]]
    first = next((cell for cell in row.filled if re.search(r"[^\W\d]{2}", cell)), row.text)
    if is_class_name(first) or known.HEADING_WORD.search(
        first if row.mark in TABLE_MARKS else row.text
    ):
        return HEADING
    is_between = are_named[at - 1 : at + 2] == [True, False, True] and not nearby[-1].after_gap
    is_listed = row.bullet and any(each.bullet for each in nearby)
    is_in_table = header.filled[1:] and row.filled[1:] and row.mark == header.mark
    if (is_between or is_listed or is_in_table) and not row.after_gap:
        return ""
    is_prose = small_words(row.text) > 2 or re.search(r"\d|[.!?,]$", row.text)
    return HEADING if is_prose and not starts_as_a_name(row.text) else MAY_BE_TITLE


def _why_set_apart(rows: Sequence[Row], at: int, are_named: Sequence[bool], header: Row) -> str:
    """A title may read as a name, but it is unlike the pupils or stands apart from them."""
    row = rows[at]
    if row.mark == "::":  # "Class 4B - Jo Vale", above some pupils, names their teacher.
        is_above = any(not each.mark for each in rows[at + 1 : at + 2])
        return MAY_BE_TITLE if is_above and ";" not in row.cells[1] else ""
    if header.filled[1:] and not (row.cells[1:] and row.mark[:1] == header.mark[:1]):
        is_short_row = label_key(header.cells[0]) in known.WHOLE_NAME or not _names_pupils(header)
        if not (is_short_row and (is_whole(row.text) or row.mark)) or row.after_gap:
            return MAY_BE_TITLE if is_whole(row.cells[0]) or row.mark == ", " else HEADING
    if at and NO_PUPIL.fullmatch(rows[at - 1].text.rstrip(":")):
        return MAY_BE_TITLE
    around = rows[max(0, at - 8) : at + 9]
    is_unlisted = not row.bullet and share(each.bullet for each in around) > 0.6
    stands_out = is_unlisted or _starts_others(rows, at, are_named)
    return MAY_BE_TITLE if stands_out and not has_forename(row.text) else ""


def _has_name(row: Row) -> bool:
    cells = {":": row.cells[:1], "::": row.cells[1:]}.get(row.mark, row.filled)
    fits = (is_name(c) and not (is_class_name(c) or known.HONORIFIC.match(c)) for c in cells)
    if row.mark == ", ":  # It may be a sentence.
        return all(fits) if row.text.islower() else next(fits) and not any(map(str.islower, cells))
    return any(fits)


def _is_header(rows: Sequence[Row], at: int, above: Row) -> bool:
    row = rows[at]
    if ":" in row.mark or (row.bullet and not row.mark) or row.style == "heading":
        return False
    is_first = not _names_pupils(above)
    # A wide table has too many cells to try, and a later header shows in its first few.
    keys = [label_key(cell) for cell in filter(None, row.cells[: None if is_first else 8])]
    are_known = share(key in known.ALL_LABELS for key in keys) > 0.5
    if known.NAME_LABELS.isdisjoint(keys):
        if not is_first:
            return row.cells == above.cells
        below = [is_whole(cell) for each in rows[1:3] for cell in each.filled]
        tops_names = not at and len(below) > 3 and all(below) and not any(map(is_whole, row.cells))
        is_header = are_known or (row.mark != ", " and (tops_names or are_classes(row.filled)))
        return bool(keys[1:]) and is_header
    # Rows of data may also say "Student", as a role.
    return is_first or are_known or row.cells == above.cells or not known.FORENAMES.isdisjoint(keys)


def _names_pupils(header: Row) -> bool:
    return any(label_key(cell) in known.NAME_LABELS for cell in header.cells)


def _starts_others(rows: Sequence[Row], at: int, are_named: Sequence[bool]) -> bool:
    """A line that could be a name, but starts some names and is unlike them."""
    row, below = rows[at], list(compress(rows[at + 1 : at + 8], are_named[at + 1 : at + 8]))
    is_start = not at or row.after_gap or not are_named[at - 1]
    if not is_start or (row.filled[1:] and row.mark != ":") or row.bullet or len(below) < 3:
        return False
    is_apart = [each.after_gap for each in below[:3]] == [True, False, False]
    shapes = {_shape(each) for each in below[:4]}
    is_unlike = len(shapes) == 1 and _shape(row) not in shapes
    # Among blocks of first names, "Ash" and "Willow" may be classes.
    has_blocks = not below[0].after_gap and any(each.after_gap for each in rows[max(at, 4) :])
    is_a_word = has_blocks and all(map(english.is_usual, row.text.lower().split()))
    if has_blocks and row.after_gap and are_named[at - 1]:
        is_a_word |= sum(is_class_name(each.text) for each in rows) > 1
    return is_apart or is_unlike or is_a_word or _is_out_of_order(row, below)


def _shape(row: Row) -> tuple[object, ...]:
    has_capitals = any(map(is_in_capitals, row.text.split()))
    return bool(row.bullet), bool(row.filled[1:]), row.style, is_whole(row.text), has_capitals


def _is_out_of_order(row: Row, below: Sequence[Row]) -> bool:
    """By first or last word. Fewer than six rows may be in order by chance."""
    orders = ([fold(each.text.split()[end]) for each in (row, *below)] for end in (0, -1))
    are_late = [first > rest[0] for first, *rest in orders if rest == sorted(rest)]
    return len(below) >= 6 and bool(are_late) and all(are_late)
