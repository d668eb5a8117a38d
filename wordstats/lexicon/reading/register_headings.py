"""The lines of a register that stand above pupils, and the classes that they name."""

import re
from collections.abc import Sequence

from wordstats.lexicon.reading.account import ReadRow
from wordstats.lexicon.reading.cells import Row
from wordstats.lexicon.reading.register_labels import CLASS, HEADING_WORD, YEAR
from wordstats.lexicon.reading.register_names import (
    has_forename,
    is_in_capitals,
    is_name,
    is_whole,
    small_words,
)
from wordstats.rules.letters import fold

MAY_BE_TITLE = "perhaps a title"


def is_class_name(text: str) -> bool:
    return bool(CLASS.fullmatch(text)) and not text.isdecimal()


def is_sentence(text: str) -> bool:
    return small_words(text) > 2 and not text.islower()


def is_heading(text: str) -> bool:
    """A class, a date, a sentence, or anything with a word such as "register" or "total"."""
    is_date = re.fullmatch(r"[\d ./:-]{4,}", text)
    return bool(CLASS.fullmatch(text) or HEADING_WORD.search(text) or is_sentence(text) or is_date)


def may_be_title(rows: Sequence[Row], at: int) -> bool:
    """A line that could be a name, but starts some names and stands out from them."""
    row, below = rows[at], [each for each in rows[at + 1 : at + 8] if each.text]
    is_start = not at or row.after_gap or not is_name(rows[at - 1].text)
    if not is_start or row.filled[1:] or row.bullet or len(below) < 3:
        return False
    is_apart = [each.after_gap for each in below[:3]] == [True, False, False]
    shapes = {_shape(each) for each in below[:4]}
    is_unlike = len(shapes) == 1 and _shape(row) not in shapes
    stands_out = is_apart or is_unlike or _is_out_of_order(row, below)
    return stands_out and not (has_forename(row.text) or is_heading(row.text))


def _shape(row: Row) -> tuple[object, ...]:
    has_capitals = any(map(is_in_capitals, row.text.split()))
    return bool(row.bullet), bool(row.filled[1:]), row.style, is_whole(row.text), has_capitals


def _is_out_of_order(row: Row, below: Sequence[Row]) -> bool:
    """By first or last word. Fewer than six rows may be in order by chance."""
    orders = ([fold(each.text.split()[end]) for each in (row, *below)] for end in (0, -1))
    are_late = [first > rest[0] for first, *rest in orders if rest == sorted(rest)]
    return len(below) >= 6 and bool(are_late) and all(are_late)


def with_classes_from_headings(read: list[ReadRow], rows: Sequence[Row]) -> list[ReadRow]:
    """A name that stands above every run of pupils, as a year's may, tells none apart."""
    above: dict[int, list[str]] = {}
    named: list[str] = []
    for row, written in zip(read, rows, strict=True):
        if not row.entries:
            is_marked = written.style == "heading" or written.text.endswith(":")
            is_title = is_marked or (written.text, MAY_BE_TITLE) in row.left_out
            # A sheet that names no class does not carry on with the one before it.
            named += _classes_in(written.text, is_title=is_title) or [""] * written.names_a_sheet
        elif named:
            named.sort(key=lambda name: (not name, bool(YEAR.match(name)), not is_class_name(name)))
            above[row.number], named = named, []
    # A class may be written only once, beside its first pupil or in a cell that spans them all.
    beside = [entry.detail for row in read for entry in row.entries]
    given = list(filter(None, beside))
    is_once = 1 < len(set(given)) == len(given) < len(beside) / 2 and bool(beside[0])
    group, placed = "", []
    for row in read:
        own = [n for n in above.get(row.number, ()) if any(n not in v for v in above.values())]
        own = [entry.detail for entry in row.entries if entry.detail and is_once] or own
        group = own[0] if own else group
        entries = [entry._replace(detail=entry.detail or group) for entry in row.entries]
        placed.append(row._replace(entries=entries))
    return placed


def _classes_in(heading: str, *, is_title: bool) -> list[str]:
    parts = re.split(r" [-\u2013\u2014] | ?[(),]|:$", heading)
    names = [re.sub(r"(?i)^class(?:e?:| (?=\d\w))", "", part).strip() for part in parts]
    titles = [name for name in names if is_title and name[-1:].isalpha() and is_name(name)]
    classes = [name for name in names if is_class_name(name)]
    return classes + titles or re.findall(r"\b\d\d?[A-Z]\b", heading)
