"""From a table's rows to the pupils of a class register, with the checks of that reading."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon.reading import register_labels as known
from wordstats.lexicon.reading import register_names as names
from wordstats.lexicon.reading.account import Choices, Entry, Reading, ReadRow, Role
from wordstats.lexicon.reading.cells import NUMBERING, TABLE_MARKS, LeftOut, Row, share
from wordstats.lexicon.reading.register_classes import named_twice, titles_above, with_classes
from wordstats.lexicon.reading.register_columns import NAMES, plan_for, pupils_in
from wordstats.lexicon.reading.register_headings import (
    ADULT,
    MAY_BE_TITLE,
    why_no_pupils,
)
from wordstats.lexicon.reading.register_labels import CLASS, NO_PUPIL, label_key
from wordstats.lexicon.reading.register_names import NOTE, has_forename, is_name, is_whole
from wordstats.lexicon.reading.row_reader import HEADING, UNUSED, Plan, RowReader
from wordstats.lexicon.reading.source import TOP, Source, Table

_LEAD = re.compile(
    r"((?:\([^()]*\)|[^(])+?)"
    r"(?: ?:(?!\d\d)| ?[-=] | \u2013|\u2013 | ?\u2014| (?:is|are) (?=.*,)) ?(.+)"
)
_NOTE = "a note beside a name"
_UNSAID = Choices()


class Register(NamedTuple):
    pupils: list[Entry]  # In order, with any repeats.
    reading: Reading


def read_register(
    source: Source, choices: Choices = _UNSAID, *, window: Collection[int] = ()
) -> Register:
    """Within bounds of time and memory. `window` has the numbers of the rows to give back."""
    return source.bounded(partial(register_in, source, choices, window))


def register_in(source: Source, choices: Choices, window: Collection[int]) -> Register:
    table = Table(source, choices)
    if next(table.rest, None):
        raise InputError(f"{source.name} has over {TOP:,} rows. Add a few classes at a time.")
    reader = _RegisterRows(table, choices, list(map(_parted_as_names, _with_numbers(table.top))))
    rows = reader.read_top(why_no_pupils(reader.rows))
    titles = titles_above(rows, reader.rows)
    rows = with_classes(rows, titles)
    reader.doubt("The pupils under two titles were put in one class", named_twice(rows, titles))
    reader.check(rows)
    rows = [row.corrected(choices) for row in rows + choices.rows_after(len(rows))]
    for row in rows:
        table.reading.record(row, window)
    return Register([entry for row in rows for entry in row.entries], table.reading)


def _with_numbers(rows: Sequence[Row]) -> Iterator[Row]:
    """The number of "5 Willow" is part of its text, unless it is one of a series."""
    for at, (row, below) in enumerate(pairwise(rows)):
        is_first = not at or row.after_gap or not rows[at - 1].bullet
        is_alone = is_first and not re.match(r"[2-9]|\d\d", below.bullet)
        if is_alone and row.bullet.strip().isdecimal() and not row.mark:
            row = Row([text := row.bullet + row.text], text, after_gap=row.after_gap)
        yield row
    yield from rows[-1:]


def _parted_as_names(row: Row) -> Row:
    """A typed line has "Ann Lee: a note", "a label: Ann, Bob", or commas. Spaces part nothing."""
    if row.mark in TABLE_MARKS:
        return row
    if found := _LEAD.fullmatch(row.text):
        lead, rest = found.groups()
        is_run = re.search("[,;]", rest) and not has_forename(lead)
        are_names = is_name(rest) and not (rest.islower() or known.HONORIFIC.match(rest))
        if are_names and (is_run or CLASS.fullmatch(lead) or known.NEWCOMER.fullmatch(lead)):
            run = rest if ";" in rest else "; ".join(names.parted(rest, ","))
            return row._replace(cells=[lead, run], mark="::")
        return row._replace(cells=[lead, rest], mark=":")
    cells = [row.text] if ";" in row.text.strip(";") else names.parted(row.text, ",")
    return row._replace(cells=cells or [row.text], mark=", " if cells[1:] else "")


class _RegisterRows(RowReader):
    def plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan:
        plan = plan_for(rows, labels)
        if len(self.rows) == 1 and Role.SURNAME in plan.roles and not plan.doubt:
            return plan._replace(doubt="This was read as one pupil, surname first, but may be two")
        return plan

    def entries_in(self, row: Row, plan: Plan) -> tuple[list[Entry], list[LeftOut]]:
        roles = [*plan.roles, *[Role.UNUSED] * len(row.cells)]
        cells = list(zip(roles, row.cells, strict=False))
        written = [cell for role, cell in cells if role in NAMES]
        notes = [note.strip("()[]") for cell in written for note in NOTE.findall(cell)]
        said = row.cells[1:] if row.mark == ":" else [c for role, c in cells if role == Role.ROLE]
        if found := next(filter(NO_PUPIL.fullmatch, notes + said), None):
            return [], [LeftOut(row.text, f"{ADULT} ({found.lower()})")]
        if any(map(known.HONORIFIC.match, written)):
            return [], [LeftOut(row.text, ADULT)]
        entries = pupils_in(cells, plan)
        used = {group for entry in entries for group in entry.detail.split("; ")}
        unused = [LeftOut(note, _NOTE) for note in notes if note not in used]
        unused += [LeftOut(c, UNUSED) for role, c in cells if role not in NAMES and c not in used]
        return entries, [each for each in unused if not NUMBERING.fullmatch(each.text)]

    def check(self, rows: Sequence[ReadRow]) -> None:
        """Signs of a wrong reading, whatever led to it."""
        kept = [(row.number, entry.text) for row in rows for entry in row.entries]
        self.doubt("This was kept, but may not be a pupil's name", _odd_ones(kept))
        ends = [(number, self.rows[number - 1]) for number, _ in kept[:1] + kept[-1:]]
        ends = [(number, row) for number, row in ends if number in (1, kept[-1][0])]
        typed = {number: row.text for number, row in ends if not (row.bullet or row.cells[1:])}
        phrases = {number: text for number, text in typed.items() if names.is_plain_english(text)}
        if kept[3:] and names.is_an_english_word(typed.get(1, "")):
            phrases[1] = typed[1]  # Above first names, "Willow" may be the class.
        self.doubt("This was kept as a pupil, but may be a title or a footer", phrases)
        turned = {number: name for number, name in kept if has_forename(name.split()[-1])}
        if len(turned) > 2 * sum(has_forename(name) for _, name in kept) + 1:
            self.doubt("These were kept as written, but may have the surname first", turned)
        several = {row.number: self.rows[row.number - 1].text for row in rows if row.entries[1:]}
        if len(several) < sum(bool(row.entries) for row in rows) / 2:
            self.doubt("This was read as several pupils, though most rows have one", several)
        leaving = [at for at, c in enumerate(self.header.cells) if label_key(c) in known.LEAVING]
        dates = {row.number: c for row in rows for at, c in enumerate(row.cells) if at in leaving}
        dated = {number: name for number, name in kept if dates.get(number)}
        if len(dated) < len(kept):
            self.doubt("This pupil was kept, but has a leaving date", dated)
        classless = {row.number: e.text for row in rows for e in row.entries if not e.detail}
        above = [
            r.filled
            for r, read in zip(self.rows, rows, strict=True)
            if not read.entries and r.mark in TABLE_MARKS
        ]
        if any(map(names.are_classes, above)) or any(e.detail for r in rows for e in r.entries):
            self.doubt("The register has classes, but none was found for", classless)
        lost = [(row.number, *each) for row in rows if not row.entries for each in row.left_out]
        first = kept[0][0] if kept else 0  # Titles above the pupils often name a place or an adult.
        titles = {
            number: text
            for number, text, why in lost
            if why == MAY_BE_TITLE
            or (why == HEADING and names.mentions_pupils(text))
            or (why == HEADING and number > first and names.has_a_whole_name(text))
        }
        self.doubt("This was left out as a title, but may be a pupil", titles)
        misses = {number: text for number, text, _ in lost if text.startswith("Miss ")}
        if len(misses) > max(1, len(kept) / 3):
            self.doubt("This was left out as an adult, but may be a pupil", misses)
        if not self.choices.roles:
            unread = {number: text for number, text, why in lost if why in (UNUSED, _NOTE)}
            self.doubt("No name was found in the row with this", unread, "columns ROLES")


def _odd_ones(kept: Sequence[tuple[int, str]]) -> dict[int, str]:
    """Those that are no names, or are unlike the rest."""
    are_whole = share(is_whole(name) for _, name in kept) > 0.6
    are_small = share(name.islower() for _, name in kept) > 0.3
    have_sex = len(kept) > 2 and all({"F", "M"} & set(name.split()) for _, name in kept)
    return {
        number: name
        for number, name in kept
        if not is_name(name)
        or have_sex
        or (are_whole and " " not in name and name.lower() != name.upper())
        or (name.islower() and " " in name and not are_small)
        or (len(kept) == 1 and len(name.split()) > 3)
        or names.may_be_two(name)
    }
