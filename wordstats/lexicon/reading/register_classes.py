"""The classes that a register names above its pupils, or only beside the first of each."""

import re
from collections import Counter
from collections.abc import Sequence
from string import digits

from wordstats.lexicon.reading.account import ReadRow
from wordstats.lexicon.reading.cells import Row
from wordstats.lexicon.reading.labels import MONTHS
from wordstats.lexicon.reading.register_headings import MAY_BE_TITLE
from wordstats.lexicon.reading.register_labels import YEAR
from wordstats.lexicon.reading.register_names import is_class_name, is_name

_MONTH = "|".join(month[:3] for month in MONTHS)
_DATE = re.compile(rf"(?i)\d+(?:st|nd|rd|th)?(?: (?:{_MONTH})\w*)?")


def titles_above(read: Sequence[ReadRow], rows: Sequence[Row]) -> dict[int, list[str]]:
    """By the number of the row that they stand above, the likeliest first."""
    above: dict[int, list[str]] = {}
    named: list[str] = []
    for row, written in zip(read, rows, strict=True):
        if not row.entries:
            is_marked = written.style == "heading" or written.text.endswith(":")
            is_title = is_marked or (written.text, MAY_BE_TITLE) in row.left_out
            # A sheet, or a part such as "New starters:", does not carry on the class before it.
            is_new_part = written.names_a_sheet or bool(re.match("(?i)new |late ", written.text))
            named += _classes_in(written.text, is_title=is_title) or [""] * is_new_part
        elif named:
            named.sort(key=lambda name: (not name, bool(YEAR.match(name)), not is_class_name(name)))
            above[row.number], named = named, []
    return above


def with_classes(read: Sequence[ReadRow], above: dict[int, list[str]]) -> list[ReadRow]:
    """A name that stands above every run of pupils, as a year's may, tells none apart."""
    beside = [entry.detail for row in read for entry in row.entries]
    given = list(filter(None, beside))
    is_once = 1 < len(set(given)) == len(given) < len(beside) / 2 and bool(beside[0])
    first, *later = above.values() or [[]]
    is_one_class = not given and all({*titles} <= {*first, ""} for titles in later)
    group, placed = "", []
    for row in read:
        titles = above.get(row.number, [])
        own = [name for name in titles if any(name not in each for each in above.values())]
        if is_one_class:
            own = _the_one_class(titles)
        own = [entry.detail for entry in row.entries if entry.detail and is_once] or own
        group = own[0] if own else group
        entries = [entry._replace(detail=entry.detail or group) for entry in row.entries]
        placed.append(row._replace(entries=entries))
    return placed


def named_twice(placed: Sequence[ReadRow], above: dict[int, list[str]]) -> dict[int, str]:
    """Classes with two titles, such as "Year 3" with each of its teachers."""
    classes = {n: placed[n - 1].entries[0].detail for n, titles in above.items() if titles[0]}
    times = Counter(name for number, name in classes.items() if name in above[number])
    return {number: name for number, name in classes.items() if times[name] > 1}


def _the_one_class(titles: Sequence[str]) -> list[str]:
    """Its year will do if it names no other, and goes before a mere letter."""
    names = [name for name in titles if is_class_name(name) and not _DATE.fullmatch(name)]
    years = [name for name in names if YEAR.match(name)]
    classes = list({*names} - {*years}) or years[-1:]
    if len(classes) == 1 and years and re.fullmatch("[A-Za-z]+ [A-Z]", classes[0]):
        return [f"{years[0]} {classes[0]}"]
    return classes if len(classes) == 1 else []


def _classes_in(heading: str, *, is_title: bool) -> list[str]:
    parts = re.split(r" [-\u2013\u2014] | ?[(),]|:$| 20\d\d\S*$", heading)
    names = [re.sub(r"(?i)^class(?:e?:| (?=\d\w))", "", part.strip()).strip() for part in parts]
    titles = [n for n in names if is_title and n[-1:].isalpha() and not n[0].islower()]
    classes = [name for name in names if is_class_name(name)]
    classes += [title for title in titles if is_name(title.lstrip(digits))]
    return classes or re.findall(r"\b\d\d?[A-Z]\b", heading)
