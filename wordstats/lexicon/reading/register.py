"""From a table's rows to the pupils of a class register, with the checks of that reading."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon.reading import labels as words_for
from wordstats.lexicon.reading.account import Choices, Entry, Reading, ReadRow, Role
from wordstats.lexicon.reading.cells import NUMBERING, LeftOut, Row, columns_of, repeats, share
from wordstats.lexicon.reading.register_labels import (
    ADULT,
    CLASS,
    NICKNAME,
    NO_NAME,
    NO_PUPIL,
    register_role,
)
from wordstats.lexicon.reading.row_reader import HEADER, HEADING, UNUSED, Plan, RowReader
from wordstats.lexicon.reading.source import TOP, Source, Table
from wordstats.lexicon.reading.splitting import items_in

_BESIDE_A_NAME = re.compile(
    r"\(.*?\)|\[.*?\]|<?\S+@\S+|\d+[/.-]\d+[/.-]\d+.*|[*†✓✔]+|\b\d\d?[A-Z]+$"
)
_PARTICLE = re.compile(r"\b(?:d[aeiu]|v[ao]n|de[rnl]|l[ae]|al|bin) ", re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"(?:surname|last name|nom)\W+(?:fore|first|pr[eé]nom)", re.IGNORECASE)
_NAMES = (Role.NAME, Role.FORENAME, Role.SURNAME)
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
    # Spaces alone do not part a name, as they may part words.
    lines = [
        row if row.mark.strip(" ") else row._replace(cells=[row.text], mark="") for row in table.top
    ]
    reader = _RegisterRows(table, choices, lines)
    rows = _with_classes_from_headings(reader.read_top(), lines)
    reader.check(rows)
    rows = [row.corrected(choices) for row in rows + choices.rows_after(len(rows))]
    for row in rows:
        table.reading.record(row, window)
    return Register([entry for row in rows for entry in row.entries], table.reading)


class _RegisterRows(RowReader):
    def why_no_entry(self, at: int) -> str:
        row = self.rows[at]
        if self._is_header(at):
            return HEADER
        first = _BESIDE_A_NAME.sub("", [*row.filled, ""][0]).strip()
        is_line = row.mark not in ("\t", ",", ";") or not any(map(_is_name, row.filled[1:]))
        if ADULT.match(first) or (row.mark == ":" and NO_PUPIL.match(first)):
            return "not a pupil"
        is_above_header = not self.header.text and any(map(self._is_header, range(at, at + 12)))
        is_title = (
            NO_NAME.search(first) or CLASS.fullmatch(row.text) or words_for.TITLE_WORD.search(first)
        )
        is_remark = row.mark == ":" and words_for.REMARK.fullmatch(first)
        has_names = row.mark.startswith(":") and not is_remark and _is_name(row.cells[1])
        is_form = row.text.endswith(":") or words_for.is_letterhead(row.text) or is_remark
        is_heading = (is_line and is_title and not has_names) or is_form or row.style == "heading"
        return HEADING if is_heading or is_above_header or (not at and self._has_title()) else ""

    def _has_title(self) -> bool:
        """Whether the first row stands apart, or has a lone word above full names."""
        first, *others = [row for row in self.rows[:5] if row.filled]
        is_apart = [row.after_gap for row in others[:3]] == [True, False, False]
        are_whole = len(others) > 3 and all(" " in row.filled[0] for row in others)
        return is_apart or (are_whole and first.filled[0].isalpha() and first.mark != ", ")

    def _is_header(self, at: int) -> bool:
        """A row of data may also say "Student", as a role."""
        if at >= len(self.rows) or (row := self.rows[at]).mark.startswith(":") or row.bullet:
            return False
        roles = [register_role(cell) for cell in row.filled]
        if len(roles) > 1 and all(map(CLASS.fullmatch, row.filled)):
            return not any(map(str.isdecimal, row.filled))
        labels = {cell for cell, role in zip(row.filled, roles, strict=True) if role in _NAMES}
        is_repeated = any(labels & set(each.cells) for each in self.rows[at + 1 : at + 3])
        is_first = not (self.header.text or is_repeated)
        return bool(labels) and (is_first or row.cells == self.header.cells or share(roles) > 0.6)

    def plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan:
        if labels:
            return Plan(_labelled_roles(labels), labels=labels)
        columns, mark = columns_of(rows), rows[0].mark
        roles = [_role_by_content(cells) for cells in columns] if mark else [Role.NAME]
        names = [at for at, role in enumerate(roles) if role == Role.NAME]
        if not names[1:]:
            return Plan(roles)
        first, second = (columns[at] for at in names[:2])
        if mark.startswith(":"):  # As in "Lions: Ann, Bob" and "Ann Lee: glasses".
            are_after = share("," in cell for cell in second) > 0.5
            return Plan([Role.UNUSED, Role.NAME] if are_after else [Role.NAME, Role.UNUSED])
        are_whole = [share(map(_is_whole_name, cells)) > 0.7 for cells in (first, second)]
        is_run = share(row.filled[2:] or re.search(" (and|&) ", row.text) for row in rows) >= 0.5
        is_typed = (mark.endswith(" ") or len(rows) == 1) and len(names) == sum(map(bool, columns))
        if is_typed and (is_run or all(are_whole)):
            is_sure = len(rows) == 1 or len(columns) > 3 or all(are_whole)
            return Plan(roles, "" if is_sure else "Each of these was read as several pupils")
        if all(are_whole):
            return Plan(roles, "More than one column was read as pupils", ["columns name,unused"])
        is_sorted = share(a.lower() <= b.lower() for a, b in pairwise(first)) > 0.75
        pair = (
            [Role.SURNAME, Role.FORENAME]
            if mark == ", " or is_sorted
            else [Role.FORENAME, Role.SURNAME]
        )
        taken = [Role.NAME] if are_whole[0] and mark != ", " else pair
        for at, role in zip(names, taken + [Role.UNUSED] * len(names), strict=False):
            roles[at] = role
        doubt = "Nothing says which column is which"
        if mark == ", " and len(names) == 2:
            is_alone = len(self.rows) == 1 or (len(rows) == 1 and self.rows[0].text[-1] == ",")
            doubt = "This was read as one pupil, surname first, but may be two" if is_alone else ""
        return Plan(roles, doubt, [f"columns {','.join(roles)}", "columns name,name"])

    def entries_in(self, row: Row, plan: Plan) -> tuple[list[Entry], list[LeftOut]]:
        pupils: list[dict[Role, str]] = []
        left_out, group = [], ""
        for at, cell in enumerate(row.cells):
            role = plan.roles[at] if at < len(plan.roles) else Role.UNUSED
            notes = _BESIDE_A_NAME.findall(cell) if role in _NAMES else [cell]
            is_about = role in (*_NAMES, Role.ROLE) or (row.mark == ":" and role == Role.UNUSED)
            if is_about and (found := NO_PUPIL.search(" ".join(notes)) or ADULT.match(cell)):
                return [], [LeftOut(row.text, f"not a pupil ({found[0].lower()})")]
            for note in notes:
                is_class = role in _NAMES and CLASS.fullmatch(note.strip("()"))
                if not group and (role == Role.CLASS or is_class):
                    group = note.strip("()")
                elif not NUMBERING.fullmatch(note):
                    left_out.append(
                        LeftOut(note, "a note beside a name" if role in _NAMES else UNUSED)
                    )
            name = _BESIDE_A_NAME.sub("", cell) if role in _NAMES else ""
            if role == Role.NAME and "," not in name and _SURNAME_FIRST.match(plan.label(at)):
                name = ", ".join(name.strip().rsplit(" ", 1))
            for each in _names_in(name, row.mark) if role == Role.NAME else items_in(name):
                if not pupils or role in pupils[-1]:
                    pupils.append(
                        {Role.CLASS: plan.label(at) * bool(CLASS.fullmatch(plan.label(at)))}
                    )
                pupils[-1][role] = each
        entries = [
            Entry(
                _full_name([each[role] for role in _NAMES if role in each]),
                group or each[Role.CLASS],
            )
            for each in pupils
        ]
        return entries, left_out + [LeftOut(group, UNUSED)] * bool(group and not entries)

    def check(self, rows: Sequence[ReadRow]) -> None:
        """Signs of a wrong reading, whatever led to it."""
        names = [(row.number, entry.text) for row in rows for entry in row.entries]
        whole = share(re.search(r" \D", name) for _, name in names)
        small = share(name.islower() for _, name in names)
        odd = {
            number: name
            for number, name in names
            if not _is_name(re.sub(r"^(\w+) \d+$", r"\1", name))
            or len(name.split()) > 4
            or (whole > 0.7 and " " not in name)
            or (whole < 0.3 and re.search(r" \w{3}", name) and number == names[0][0])
            or name[-1] in "!?"
            or (small < 0.5 and re.search(r" [a-z]{2,}$", name))
        }
        self.doubt("This was kept, but may not be a pupil's name", odd)
        several = {row.number: self.rows[row.number - 1].text for row in rows if row.entries[1:]}
        if len(several) < sum(bool(row.entries) for row in rows) / 2:
            self.doubt("This was read as several pupils, though most rows have one", several)
        lost = (row for row in rows if not row.entries and not self.choices.roles)
        why_not = (UNUSED, "a note beside a name")
        found = {row.number: text for row in lost for text, why in row.left_out if why in why_not}
        self.doubt("No name was found in the row with this", found, "columns ROLES")


def _is_name(cell: str) -> bool:
    names = items_in(_BESIDE_A_NAME.sub("", cell))
    is_code = cell.lower() in ("male", "female", "boy", "girl", "yes", "no") or len(cell) < 2
    is_other = re.search(r"[\d@_/:]", " ".join(names)) or NO_NAME.search(cell)
    return bool(names) and not (is_code or is_other) and len(names[0].split()) < 7


def _is_whole_name(cell: str) -> bool:
    return " " in _PARTICLE.sub("", cell)


def _labelled_roles(labels: Sequence[str]) -> list[Role]:
    if all(map(CLASS.fullmatch, filter(None, labels))):
        return [Role.NAME if label else Role.UNUSED for label in labels]
    roles = [register_role(label) or Role.UNUSED for label in labels]
    lacking = {Role.FORENAME, Role.SURNAME} - set(roles)
    if Role.NAME in roles and len(lacking) == 1 and not NICKNAME.search(" ".join(labels)):
        roles[roles.index(Role.NAME)] = lacking.pop()  # As in "Name, Vorname".
    spare = _NAMES[1:] if lacking and Role.NAME in roles else _NAMES[:1] * (not lacking)
    for at, role in enumerate(roles):
        # Side by side, the same label comes twice.
        is_second = role in roles[:at] and role != Role.ROLE and labels[at] not in labels[:at]
        roles[at] = Role.UNUSED if role in spare or is_second else role
    return roles


def _role_by_content(cells: Sequence[str]) -> Role:
    if share(map(CLASS.fullmatch, cells)) > 0.6 and not all(map(str.isdecimal, cells)):
        return Role.CLASS
    if share(NO_PUPIL.match(cell) or register_role(cell) == Role.NAME for cell in cells) > 0.6:
        return Role.ROLE
    if share(map(_is_name, cells)) <= 0.6:
        return Role.UNUSED
    return Role.CLASS if repeats(cells[::2]) else Role.NAME


def _names_in(cell: str, mark: str) -> list[str]:
    """One, unless the cell has a run of them. "Quill, Ada" and "QUILL Ada" are turned round."""
    items = items_in(cell, ends_a_run=True)
    is_pair = len(items) == 2 and "," in cell and not mark.startswith(":")
    if is_pair and not (all(map(_is_whole_name, items)) and mark.endswith(" ")):
        return [f"{items[1]} {items[0]}"]
    surname_first = re.compile(r"((?:[A-ZÀ-Þ'-]{2,} )+)([A-ZÀ-Þ][a-zà-ÿ].*)")
    return [f"{m[2]} {m[1]}" if (m := surname_first.fullmatch(item)) else item for item in items]


def _full_name(parts: Sequence[str]) -> str:
    name = " ".join(" ".join(parts).split())
    return name if re.search(r"\b\w\.$", name) else name.removesuffix(".")  # But not an initial's.


def _with_classes_from_headings(read: list[ReadRow], rows: Sequence[Row]) -> list[ReadRow]:
    """If the pupils stand under the names of two or more classes, or on sheets of their own."""
    named, group = [], ""
    for row, written in zip(read, rows, strict=True):
        name = re.split(r" [-\u2013(]|:$|,", written.text)[0]
        is_sheet = written.style == "heading" and name.isalpha() and not NO_NAME.search(name)
        if not row.entries and (is_sheet or CLASS.fullmatch(name)):
            group = re.sub(r"(?i)^class(?:e?:| (?=\d\w))", "", name).strip()
        entries = [entry._replace(detail=entry.detail or group) for entry in row.entries]
        named.append(row._replace(entries=entries, section=group))
    return named if len({row.section for row in named if row.entries}) > 1 else read
