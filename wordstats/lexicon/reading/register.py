"""From a table's rows to the pupils of a class register, with the checks of that reading."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property, partial
from itertools import accumulate
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon.reading import register_labels as known
from wordstats.lexicon.reading import register_names as names
from wordstats.lexicon.reading.account import Choices, Entry, Reading, ReadRow, Role
from wordstats.lexicon.reading.cells import NUMBERING, LeftOut, Row, share
from wordstats.lexicon.reading.register_columns import NAMES, plan_for, pupils_in
from wordstats.lexicon.reading.register_headings import (
    MAY_BE_TITLE,
    is_class_name,
    is_heading,
    is_sentence,
    may_be_title,
    with_classes_from_headings,
)
from wordstats.lexicon.reading.register_labels import CLASS, NO_PUPIL, label_key
from wordstats.lexicon.reading.register_names import NOTE, has_forename, is_name, is_whole, names_in
from wordstats.lexicon.reading.row_reader import HEADER, HEADING, UNUSED, Plan, RowReader
from wordstats.lexicon.reading.source import TOP, Source, Table

_TABLE_MARKS = ("\t", ",", ";")
_LEAD = re.compile(
    r"((?:\([^()]*\)|[^(])+?)"
    r"(?: ?:(?!\d\d)| ?[-=] | \u2013|\u2013 | ?\u2014| (?:is|are) (?=.*,)) ?(.+)"
)
_ADULT, _NOTE = "not a pupil", "a note beside a name"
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
    reader = _RegisterRows(table, choices, [_parted_as_names(row) for row in table.top])
    rows = with_classes_from_headings(reader.read_top(), reader.rows)
    reader.check(rows)
    rows = [row.corrected(choices) for row in rows + choices.rows_after(len(rows))]
    for row in rows:
        table.reading.record(row, window)
    return Register([entry for row in rows for entry in row.entries], table.reading)


def _parted_as_names(row: Row) -> Row:
    """A typed line has "Ann Lee: a note", "a label: Ann, Bob", or commas. Spaces part nothing."""
    if row.mark in _TABLE_MARKS or not row.text:
        return row
    if found := _LEAD.fullmatch(row.text):
        lead, rest = found.groups()
        is_group = CLASS.fullmatch(lead) or known.BEFORE_NAMES.search(lead)
        is_run = re.search("[,;]", rest) and not has_forename(lead)
        is_class = CLASS.fullmatch(NOTE.sub("", rest).strip())
        are_names = is_name(rest) and not (rest.islower() or is_class or known.ADULT.match(rest))
        if are_names and (is_run or is_group):
            run = rest if ";" in rest else "; ".join(names.parted(rest, ","))
            return row._replace(cells=[lead, run], mark="::")
        return row._replace(cells=[lead, rest], mark=":")
    cells = [row.text] if ";" in row.text.strip(";") else names.parted(row.text, ",")
    if row.mark == "; " and not all(map(is_name, row.cells)):
        return row
    return row._replace(cells=cells or [row.text], mark=", " if cells[1:] else "")


class _RegisterRows(RowReader):
    def why_no_entry(self, at: int) -> str:
        row = self.rows[at]
        first = NOTE.sub("", [*row.filled, ""][0]).strip()
        if self._is_header(at):
            return HEADER
        if known.ADULT.match(first) or (":" in row.mark and NO_PUPIL.fullmatch(first)):
            return _ADULT
        if at and not self.rows[at + 3 :] and known.SIGN_OFF.fullmatch(self.rows[at - 1].text):
            return _ADULT
        if row.style == "heading" or ":" in (row.text[-1], first[-1:]) or at < self._first_header:
            return HEADING
        if NO_PUPIL.fullmatch(self._titles[at]):
            return f"{_ADULT} ({self._titles[at].lower()})"
        if row.mark == "::":  # "Class 4B - Jo Vale", above some pupils, names their teacher.
            is_above = any(not (r.mark or r.after_gap) for r in self.rows[at + 1 : at + 2])
            return MAY_BE_TITLE if is_above and not names_in(row.cells[1])[1:] else ""
        if row.mark in _TABLE_MARKS and any(map(is_name, row.filled[1:])):
            return ""
        if self._is_outside_table(row):
            may_be_pupil = is_name(first) and is_whole(first) and not CLASS.fullmatch(first)
            return MAY_BE_TITLE if may_be_pupil or may_be_title(self.rows, at) else HEADING
        if is_heading(first) or (row.mark == ", " and is_sentence(row.text)):
            return HEADING
        return MAY_BE_TITLE if may_be_title(self.rows, at) else ""

    def _is_header(self, at: int) -> bool:
        row = self.rows[at]
        if ":" in row.mark or (row.bullet and not row.mark) or row.style == "heading":
            return False
        labels = {cell for cell in row.filled if label_key(cell) in known.NAME_LABELS}
        are_known = share(label_key(cell) in known.ALL_LABELS for cell in row.filled) > 0.5
        if not labels:  # There may be a column for each class, or no label above the names.
            are_groups = all(
                is_heading(cell) and not re.search(r"^\d|: ?\d", cell) for cell in row.filled
            )
            are_classes = all(map(is_class_name, row.filled))
            is_first = bool(row.filled[1:]) and not self._has_name_labels() and row.mark != ", "
            return is_first and (are_known or are_groups or are_classes or self._tops_names(at))
        if self._has_name_labels():
            are_parts = any(label_key(cell) in known.LABELS[Role.FORENAME] for cell in labels)
            return are_known or are_parts or row.cells == self.header.cells
        # Rows of data may also say "Student", as a role.
        nearby = [*self.rows[max(0, at - 2) : at], *self.rows[at + 1 : at + 3]]
        return are_known or not any(labels & set(each.cells) for each in nearby if each.filled[1:])

    def _tops_names(self, at: int) -> bool:
        """Labels that are not known still show, as single words above whole names."""
        below = [is_whole(row.cells[0]) for row in self.rows[at + 1 : at + 4] if row.filled[1:]]
        are_words = all(c.isalpha() and not has_forename(c) for c in self.rows[at].filled)
        return not at and are_words and below == [True] * 3

    def _has_name_labels(self) -> bool:
        return any(label_key(cell) in known.NAME_LABELS for cell in self.header.cells)

    @cached_property
    def _first_header(self) -> int:
        """Only titles stand above it, so it comes before four names have, and within a page."""
        are_names = accumulate(
            any(map(is_name, row.cells[:1])) and not is_heading(row.text) for row in self.rows[:20]
        )
        return next(
            (at for at, seen in enumerate(are_names) if seen < 4 and self._is_header(at)), 0
        )

    @cached_property
    def _titles(self) -> list[str]:
        """For each row, the name of its sheet or the heading of its part."""
        titles = [""]
        for row in self.rows:
            titles.append(row.text if row.style == "heading" else titles[-1])
        return titles[1:]

    @cached_property
    def _is_table(self) -> bool:
        return share(row.mark in _TABLE_MARKS and row.filled[1:] for row in self.rows) > 0.5

    def _is_outside_table(self, row: Row) -> bool:
        """A line with only a name is a row of a table whose first column has whole names."""
        if not (self.header.filled[1:] and self._has_name_labels()):
            return self._is_table and row.after_gap and not row.filled[1:]
        if row.cells[1:] and row.mark[:1] == self.header.mark[:1]:
            return False
        keys = [label_key(cell) for cell in self.header.cells]
        is_short_row = keys[0] in known.LABELS[Role.NAME] and is_name(row.cells[0])
        return row.after_gap or not is_short_row or not (is_whole(row.text) or row.mark)

    def plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan:
        plan = plan_for(rows, labels)
        is_alone = len(self.rows) == 1 or (len(rows) == 1 and self.rows[0].text.endswith(","))
        if is_alone and not plan.doubt and Role.SURNAME in plan.roles and not labels:
            doubt = "This was read as one pupil, surname first, but may be two"
            return plan._replace(doubt=doubt)
        return plan

    def entries_in(self, row: Row, plan: Plan) -> tuple[list[Entry], list[LeftOut]]:
        roles = [*plan.roles, *[Role.UNUSED] * len(row.cells)]
        cells = list(zip(roles, row.cells, strict=False))
        written = [cell for role, cell in cells if role in NAMES]
        notes = [note.strip("()[]") for cell in written for note in NOTE.findall(cell)]
        said = row.cells[1:] if row.mark == ":" else [c for role, c in cells if role == Role.ROLE]
        if found := next(filter(NO_PUPIL.fullmatch, notes + said), None):
            return [], [LeftOut(row.text, f"{_ADULT} ({found.lower()})")]
        if any(map(known.ADULT.match, written)):
            return [], [LeftOut(row.text, _ADULT)]
        entries = pupils_in(cells, plan)
        used = {group for entry in entries for group in entry.detail.split("; ")}
        unused = [LeftOut(note, _NOTE) for note in notes if note not in used]
        unused += [LeftOut(c, UNUSED) for role, c in cells if role not in NAMES and c not in used]
        return entries, [each for each in unused if not NUMBERING.fullmatch(each.text)]

    def check(self, rows: Sequence[ReadRow]) -> None:
        """Signs of a wrong reading, whatever led to it."""
        kept = [(row.number, entry.text) for row in rows for entry in row.entries]
        self.doubt("This was kept, but may not be a pupil's name", self._odd_ones(kept))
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
        above = [self.rows[row.number - 1].filled for row in rows if not row.entries]
        are_classes = any(cells[1:] and all(map(is_class_name, cells)) for cells in above)
        if are_classes or any(e.detail for row in rows for e in row.entries):
            self.doubt("The register has classes, but none was found for", classless)
        lost = [(row.number, *each) for row in rows if not row.entries for each in row.left_out]
        titles = {
            number: text
            for number, text, why in lost
            if why == MAY_BE_TITLE or (why == HEADING and names.mentions_pupils(text))
        }
        self.doubt("This was left out as a title, but may be a pupil", titles)
        if not self.choices.roles:
            unread = {number: text for number, text, why in lost if why in (UNUSED, _NOTE)}
            self.doubt("No name was found in the row with this", unread, "columns ROLES")

    def _odd_ones(self, kept: Sequence[tuple[int, str]]) -> dict[int, str]:
        are_whole = share(is_whole(name) for _, name in kept) > 0.7
        are_small = share(name.islower() for _, name in kept) > 0.5
        have_sex = len(kept) > 2 and all({"F", "M"} & set(name.split()) for _, name in kept)
        return {
            number: name
            for number, name in kept
            if not is_name(name)
            or have_sex
            or (are_whole and " " not in name)
            or (name.islower() and " " in name and not are_small)
            or (len(kept) == 1 and len(name.split()) > 3)
            or names.may_be_two(name)
            or (
                name == self.rows[0].text
                and known.PLURAL.fullmatch(name)
                and not has_forename(name)
            )
            or (number > 1 and known.ABOVE_NO_PUPILS.fullmatch(self.rows[number - 2].text))
        }
