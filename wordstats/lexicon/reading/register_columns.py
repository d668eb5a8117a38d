"""What each column of a register holds, by its label or its cells, and so who is in a row."""

import re
from collections.abc import Sequence

from wordstats.lexicon.reading import register_labels as known
from wordstats.lexicon.reading.account import Entry, Role
from wordstats.lexicon.reading.cells import Row, columns_of, repeats, share
from wordstats.lexicon.reading.register_labels import CLASS, LABELS, label_key
from wordstats.lexicon.reading.register_names import (
    NOTE,
    are_classes,
    has_forename,
    is_name,
    is_whole,
    names_in,
    written,
)
from wordstats.lexicon.reading.row_reader import Plan

NAMES = (Role.NAME, Role.FORENAME, Role.SURNAME)
Column = Sequence[str]


def plan_for(rows: Sequence[Row], labels: Sequence[str]) -> Plan:
    columns = columns_of(rows)
    columns += [[]] * (len(labels) - len(columns))
    keys = [label_key(label) for label in labels] + [""] * (len(columns) - len(labels))
    if known.NAME_LABELS.intersection(keys):
        roles = _by_label(keys, columns)
        plan = Plan(roles)
    elif rows[0].mark == "::":
        plan = Plan([Role.CLASS if are_classes(columns[0]) else Role.UNUSED, Role.NAME])
    else:
        plan = _by_content(rows, columns, labels)
    if not plan.doubt and (doubt := _doubt_of(plan.roles, keys, columns)):
        plan = Plan(plan.roles, doubt, ["columns ROLES"])
    return _with_class_in_doubt(plan, keys, columns)._replace(labels=labels)


def _by_label(keys: Sequence[str], columns: Sequence[Column]) -> list[Role]:
    taken = {}
    for role, labels in LABELS.items():
        if found := [key for key in labels if key in keys and columns[keys.index(key)]]:
            taken[role] = max(found, key=lambda key: len(columns[keys.index(key)]))
    lacking = {Role.FORENAME, Role.SURNAME} - set(taken)
    if Role.NAME in taken and len(lacking) < 2:
        name = taken.pop(Role.NAME)
        part = taken.get(Role.FORENAME) or taken[Role.SURNAME]
        wholes = " ".join(filter(is_whole, columns[keys.index(name)]))
        if lacking and share(cell in wholes for cell in columns[keys.index(part)]) > 0.5:
            taken = {role: key for role, key in taken.items() if key != part} | {Role.NAME: name}
        elif lacking:
            taken[lacking.pop()] = name  # As in "Name, Vorname".
    roles = dict.fromkeys(LABELS[Role.ROLE], Role.ROLE) | {key: role for role, key in taken.items()}
    if Role.SURNAME in taken:
        roles |= dict.fromkeys(known.REST_OF_SURNAME, Role.SURNAME)
    after_class = keys[keys.index(taken[Role.CLASS]) :] if Role.CLASS in taken else keys
    roles |= {key: Role.CLASS for key in after_class if key in known.ABILITY_GROUPS}
    return [roles.get(key, Role.UNUSED) for key in keys]


def _doubt_of(roles: Sequence[Role], keys: Sequence[str], columns: Sequence[Column]) -> str:
    by_role, by_key = (dict(zip(each, columns, strict=True)) for each in (roles, keys))
    are_whole = share(map(is_whole, by_role.get(Role.NAME, ()))) > 0.5
    spare = [
        column
        for role, key, column in zip(roles, keys, columns, strict=True)
        if role == Role.UNUSED and key not in known.ALL_LABELS and not repeats(column)
    ]
    has_more = any(
        share(re.match(r"[^\W\d]{2}", c) and c[0].isupper() for c in s) > 0.6 for s in spare
    )
    if len(by_role.keys() & NAMES) == 1 and not are_whole and has_more:
        return "A column that was not used may have the rest of each name"
    years = {cell for key in known.YEARS for cell in by_key.get(key, ())}
    if len(years) > 1 and {*map(len, by_role.get(Role.CLASS, ()))} == {1}:
        return "Pupils of different years were put together by the letter of their class"
    return ""


def _by_content(rows: Sequence[Row], columns: Sequence[Column], labels: Sequence[str]) -> Plan:
    roles, mark = [_role_of(column) for column in columns], rows[0].mark
    if mark in ("", ":") or len(columns) == 1:
        return Plan([Role.NAME, *(Role.UNUSED if r == Role.NAME else r for r in roles[1:])])
    names = [at for at, role in enumerate(roles) if role == Role.NAME]
    if len(names) < 2 or are_classes(list(filter(None, labels))):
        return Plan(roles)
    first, second = (columns[at] for at in names[:2])
    are_whole = [share(map(is_whole, column)) > 0.7 for column in (first, second)]
    forenames = [share(map(has_forename, column)) for column in (first, second)]
    is_typed = (mark.endswith(" ") or len(rows) == 1) and len(names) == sum(map(bool, columns))
    is_run = share(row.filled[2:] or re.search(" (?:and|&) ", row.text) for row in rows) >= 0.5
    is_surname_first = forenames[0] == 0 < forenames[1]
    if is_typed and (is_run or (all(are_whole) and not is_surname_first)):
        is_sure = len(rows) == 1 or len(columns) > 3 or all(are_whole) or all(forenames)
        return Plan(roles, "" if is_sure else "Each of these was read as several pupils")
    if (all(are_whole) and not is_surname_first) or (min(forenames) > 0.25 and len(rows) > 1):
        return Plan(roles, "More than one column was read as pupils", ["columns name,unused"])
    taken = [Role.FORENAME, Role.SURNAME]
    if are_whole[0] and mark != ", " and not is_surname_first:
        taken = [Role.NAME]
    elif mark == ", " or (forenames[0], second == sorted(second)) < (forenames[1], True):
        taken.reverse()
    for at in names:
        roles[at] = taken.pop(0) if taken else Role.UNUSED
    is_evident = mark == ", " or abs(forenames[0] - forenames[1]) * len(rows) > 2
    doubt = "" if is_evident and len(names) == 2 else "Nothing says which column is which"
    return Plan(roles, doubt, [f"columns {','.join(roles)}", "columns name,name"])


def _role_of(column: Column) -> Role:
    if share(map(CLASS.fullmatch, column)) > 0.6 and share(map(str.isdecimal, column)) < 0.8:
        return Role.CLASS
    if share(known.NO_PUPIL.fullmatch(c) or label_key(c) in known.PUPIL for c in column) > 0.6:
        return Role.ROLE
    return Role.NAME if share(map(is_name, column)) > 0.6 and not repeats(column) else Role.UNUSED


def _with_class_in_doubt(plan: Plan, keys: Sequence[str], columns: Sequence[Column]) -> Plan:
    """With no column of classes, any other that has a few values, repeated, may be one."""
    if Role.CLASS in plan.roles or plan.doubt:
        return plan
    for at in sorted(range(len(columns)), key=lambda at: keys[at] in known.YEARS):
        column, roles = columns[at], [*plan.roles[:at], Role.CLASS, *plan.roles[at + 1 :]]
        is_year, is_full = keys[at] in known.YEARS, len(column) > max(map(len, columns)) * 0.8
        is_free = plan.roles[at] == Role.UNUSED and keys[at] not in known.OTHER
        bare = (cell.removeprefix("• ") for cell in column)
        are_values = not is_year and share(map(known.VALUE.fullmatch, bare)) > 0.3
        if is_free and is_full and len(set(column)) > 1 and repeats(column) and not are_values:
            if is_year or share(map(CLASS.fullmatch, column)) == 1:
                doubt = f"Column {at + 1} was taken for the class"
                return Plan(roles, doubt, [f"columns {','.join(plan.roles)}"])
            doubt = f"Column {at + 1} was not used, but may be the class"
            return Plan(plan.roles, doubt, [f"columns {','.join(roles)}"])
    return plan


def pupils_in(cells: Sequence[tuple[Role, str]], plan: Plan) -> list[Entry]:
    """Several may stand side by side, so a part of a name that comes again begins the next."""
    pupils: list[dict[Role, str]] = [{}]
    are_several = plan.roles.count(Role.NAME) > 1 or plan.roles.count(Role.FORENAME) > 1
    for at, (role, cell) in enumerate(cells):
        if role == Role.SURNAME and role in pupils[-1] and plan.roles.count(Role.FORENAME) == 1:
            first = pupils[-1][role]  # As "García" is with "López", or "Vries" with "de".
            pupils[-1][role] = f"{cell} {first}" if cell.islower() else f"{first} {cell}"
            continue
        if role in pupils[-1] and (role in NAMES or (role == Role.CLASS and are_several)):
            pupils.append({})
        if role in NAMES and (group := _class_with(cell, plan.label(at), plan)):
            pupils[-1][Role.CLASS] = group
        if role == Role.CLASS and cell and pupils[-1].get(role, "") not in ("", cell):
            pupils[-1][role] += f"; {cell}"  # Such as an ability group.
        else:
            pupils[-1].setdefault(role, cell)
    label = plan.label(plan.roles.index(Role.NAME)) if Role.NAME in plan.roles else ""
    rows_class = next((cell for role, cell in cells if role == Role.CLASS), "")
    entries = []
    for pupil in pupils:
        parts = (NOTE.sub("", pupil.get(role, "")) for role in (Role.FORENAME, Role.SURNAME))
        found = [written(" ".join(parts)), *names_in(pupil.get(Role.NAME, ""), label)]
        entries += [Entry(name, pupil.get(Role.CLASS, rows_class)) for name in found if name]
    return entries


def _class_with(cell: str, label: str, plan: Plan) -> str:
    """One that is noted beside a name, or that is the label of one of several columns of names."""
    is_title = is_name(label) and label_key(label) not in known.ALL_LABELS
    if is_title and plan.roles.count(Role.NAME) > 1:
        return label
    beside = [note.strip("()") for note in NOTE.findall(cell)]
    return next(filter(CLASS.fullmatch, [*beside, label]), "")
