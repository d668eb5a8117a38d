"""From a table's rows to the pupils of a class register, with the checks of that reading."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from itertools import pairwise, takewhile, zip_longest
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon.reading.account import Choices, Entry, Reading, ReadRow, Role
from wordstats.lexicon.reading.cells import LeftOut, Row, share, without_bullet
from wordstats.lexicon.reading.labels import NUMBERED_PART, REMARK, TITLE_WORD, is_letterhead
from wordstats.lexicon.reading.source import TOP, Source, Table
from wordstats.lexicon.reading.splitting import items_in, last_items
from wordstats.rules.letters import fold

# A label is folded, and loses its spaces. The first pattern that fits it gives its role.
_LABELS = {
    r".*(parent|guardian|carer|contact|mother|father|teacher|staff|user|middle|mail|login).*"
    r"|.*id|no|upn|dob|.*birth.*|gender|sexe?|age|year(group)?|grade(level)?|notes?": Role.UNUSED,
    r"(class|klasse|classe|clase|form|reg|registration|homeroom|tutor|teaching|section|division)"
    r"(name|group|code)?|group|groupe|gruppe|grupo|curso": Role.CLASS,
    r"roles?|(user|account)?type|(enroll?ment)?status": Role.ROLE,
    r".*(surname|lastname|familyname)s?.+(first|fore|given).*|.*(first|fore).+(last|sur).*"
    r"|nom(et)?prenom|namevorname|apellidosy?nombre": Role.NAME,
    r".*((first|given|christian|chosen|preferred)name|forename|knownas)s?|first|prenoms?.*"
    r"|vorname|rufname|voornaam|imie": Role.FORENAME,
    r".*(sur|last|family)names?|last|nomdefamille|nachname|familienname|apellidos?|achternaam"
    r"|nazwisko|cognome": Role.SURNAME,
    r"(full|display|sortable|legal|(pupil|student|child|learner)s?(full)?)?names?(of.*)?|pupils?"
    r"|students?|child(ren)?|learners?|eleves?|nom(de.*|complet)?|nombre|nome|schuler(in)?"
    r"|alumn[oa]+": Role.NAME,
}
_NO_PUPIL = re.compile(
    r"\b(?:teacher|guardian|parent|admin\w*|aide|staff|relative|proctor|owner|assistant|(?-i:TA)"
    r"|instructor|observer|lehrer\w*|enseignante?|left|leaver|withdrawn|inactive|tobedeleted)\b",
    re.IGNORECASE,
)
_ADULT = re.compile(r"(?:Mrs?|Ms|Mx|Miss|Dr|Mme|Herr|Frau)\b\.? ")
_NO_NAME = re.compile(
    r"\b(?:register|roster|roll|pupils|students|children|boys|girls|total|printed|table|group"
    r"|points|date|average|absent|present|names|class|school|room|klasse|classe|reception)\b",
    re.IGNORECASE,
)
_CLASS = re.compile(
    r"(?:(?:class|year|yr|grade|form|room|klasse) ?)?(?:[YPK]?\d{1,2} ?[a-z]{0,3}|C[EMP]\d?\w?)"
    r"|\w+ class|(?:class|klasse|classe):? [\w ]+|(?:year|grade) \d+ \w+|reception|nursery",
    re.IGNORECASE,
)
_AFTER_A_NAME = re.compile(
    r" *(?:\(.*?\)|\[.*?\]|<?\S+@\S+|\d+[/.-]\d+[/.-]\d+|[*†✓✔]+|\b\d\d?[A-Z]+$)"
)
_PARTICLES = frozenset(
    ["de", "da", "di", "du", "van", "von", "der", "den", "la", "le", "al", "bin"]
)
_HEADING, _UNUSED = "a title or heading", "in a column that is not used"
_NAMES = (Role.NAME, Role.FORENAME, Role.SURNAME)
_UNSAID = Choices()


class Register(NamedTuple):
    pupils: list[Entry]  # In order, with any repeats.
    reading: Reading


def read_register(
    source: Source, choices: Choices = _UNSAID, *, window: Collection[int] = range(0)
) -> Register:
    """Within bounds of time and memory. `window` has the numbers of the rows to give back."""
    from wordstats.common.bounded import read_bounded  # The child process has no need of it.

    refusal = f"{source.name} takes too much time or memory to read. Use a file of the names alone."
    return read_bounded(partial(register_in, source, choices, window), source.size, refusal)


def register_in(source: Source, choices: Choices, window: Collection[int]) -> Register:
    table = Table(source, choices)
    if next(table.rest, None):
        raise InputError(f"{source.name} has over {TOP:,} rows. Add a few classes at a time.")
    reading = table.reading
    rows = _read(table.top, choices, reading)
    rows += [ReadRow(number, []) for number in sorted(choices.corrections) if number > len(rows)]
    rows = [row.corrected(choices) for row in rows]
    for row in rows:
        reading.record(row, window)
    _check([row for row in rows if row.number not in choices.corrections], reading)
    return Register([entry for row in rows for entry in row.entries], reading)


def _read(rows: Sequence[Row], choices: Choices, reading: Reading) -> list[ReadRow]:
    headers = _headers(rows)
    groups: dict[tuple[tuple[str, ...], str], dict[int, Row]] = defaultdict(dict)
    read, header = {}, Row([])
    for at, row in enumerate(rows):
        header = row if at in headers else header
        is_title = headers and at < headers[0] and (header.mark or rows[headers[0]].filled[1:])
        why = "a header row" if at in headers else _HEADING if is_title else _why_no_pupil(row)
        if why or not row.text:
            whole = [LeftOut(row.text, why)] if row.text else []
            read[at + 1] = ReadRow(at + 1, row.cells, (), [*whole, *row.left_out])
        else:
            labels = header.cells if row.mark[:1] == header.mark[:1] else []
            groups[tuple(labels), "lead" if _leads_into_names(row) else row.mark][at + 1] = row
    plans = {key: _roles(list(group.values()), *key) for key, group in groups.items()}
    largest = max(groups, key=lambda key: (bool(key[1]), len(groups[key])), default=None)
    usual = plans[largest][0] if largest else [Role.NAME]
    reading.roles = list(choices.roles or usual)
    for key, group in groups.items():
        roles, doubt = plans[key]
        if reading.roles != usual and (key[1] or len(groups) == 1):
            roles = reading.roles
        read |= {number: _pupils_in(number, row, roles) for number, row in group.items()}
        if doubt and not choices.roles:
            found = {n: row.text for n, row in group.items() if n not in choices.corrections}
            reading.doubt(doubt, found, f"columns {','.join(roles)}")
    return _with_classes_from_headings([read[number] for number in sorted(read)])


def _role_of(label: str) -> Role | None:
    key = re.sub(r"[\W_]", "", fold(re.sub(r"\((?!.*,).*\)", "", label)))
    return next((role for pattern, role in _LABELS.items() if re.fullmatch(pattern, key)), None)


def _headers(rows: Sequence[Row]) -> list[int]:
    """A row of data may also say "Student", as a role."""
    found: list[int] = []
    for at, row in enumerate(rows):
        roles = [_role_of(cell) for cell in row.filled]
        labels = {cell for cell, role in zip(row.filled, roles, strict=True) if role in _NAMES}
        is_first = not found and not any(labels & set(each.cells) for each in rows[at + 1 : at + 2])
        is_again = any(row.cells == rows[above].cells for above in found)
        if labels and row.mark != ":" and (is_first or is_again or share(roles) > 0.6):
            found.append(at)
    return found


def _leads_into_names(row: Row) -> bool:
    """As "Red table: Ann, Bob" does."""
    if row.mark != ":" or not (_NO_NAME.search(row.cells[0]) or _CLASS.fullmatch(row.cells[0])):
        return False
    return len(items := items_in(row.cells[1])) > 1 and all(map(_is_name, items))


def _why_no_pupil(row: Row) -> str:
    if _leads_into_names(row) or not row.text:
        return ""
    first = _AFTER_A_NAME.sub("", [*row.filled, ""][0])
    if any(map(_ADULT.match, row.filled[:1])) or _NO_PUPIL.search(first):
        return "not a pupil"
    if row.style == "heading" or row.text.endswith(":") or is_letterhead(row.text):
        return _HEADING
    is_table = row.mark in ("\t", ",", ";") and any(map(_is_name, row.filled[1:]))
    signs = (TITLE_WORD.search, _NO_NAME.search, NUMBERED_PART.match, _CLASS.fullmatch)
    is_title = any(sign(first) for sign in signs) or (row.mark == ":" and REMARK.fullmatch(first))
    return _HEADING if is_title and not is_table else ""


def _is_name(cell: str) -> bool:
    name = _AFTER_A_NAME.sub("", without_bullet(cell))
    is_code = name.lower() in ("male", "female", "boy", "girl", "yes", "no") or len(name) < 2
    has_other = re.search(r"[\d@_/:]", name) or _NO_NAME.search(name) or _NO_PUPIL.search(name)
    return any(map(str.isalpha, name)) and not (is_code or has_other) and len(name.split()) < 7


def _roles(rows: Sequence[Row], labels: Sequence[str], mark: str) -> tuple[list[Role], str]:
    """With what is in doubt, if anything is."""
    if mark == "lead":
        return [Role.CLASS if _CLASS.fullmatch(rows[0].cells[0]) else Role.UNUSED, Role.NAME], ""
    if labels:
        return _labelled_roles(labels), ""
    columns = [list(filter(None, each)) for each in zip_longest(*(row.cells for row in rows))]
    roles = [_role_by_content(cells) for cells in columns]
    names = [at for at, role in enumerate(roles) if role == Role.NAME]
    if len(names) < 2 or mark == ":":
        return [Role.UNUSED if at in names[1:] else role for at, role in enumerate(roles)], ""
    first, second = (columns[at] for at in names[:2])
    are_whole = [share(_is_whole_name(cell) for cell in cells) > 0.7 for cells in (first, second)]
    is_typed = mark.endswith(" ")
    is_run = share(len(row.filled) > 2 or row.text[-1] == "," for row in rows) >= 0.5
    if len(names) == len(columns) and (is_typed or len(rows) == 1) and (is_run or all(are_whole)):
        is_sure = (
            len(rows) == 1 or len(columns) > 3 or all(are_whole) or len(first) > len(columns[-1])
        )
        if len(names) > 2 or all(are_whole) or len(rows) == 1:
            return roles, "" if is_sure else "Each of these was read as several pupils"
    if all(are_whole):
        return roles, "More than one column was read as pupils"
    is_surname_first = mark == ", " or _is_sorted(first) or all(map(str.isupper, first))
    pair = [Role.SURNAME, Role.FORENAME] if is_surname_first else [Role.FORENAME, Role.SURNAME]
    taken = [Role.NAME] if are_whole[0] and mark != ", " else pair
    for at, role in zip_longest(names, taken, fillvalue=Role.UNUSED):
        roles[int(at)] = Role(role)
    if mark == ", " and len(names) == 2:
        return roles, "" if rows[
            1:
        ] else "This was read as one pupil, surname first, but may be two"
    return roles, "Nothing says which column is which"


def _labelled_roles(labels: Sequence[str]) -> list[Role]:
    roles = [_role_of(label) or Role.UNUSED for label in labels]
    if Role.NAME in roles and (Role.FORENAME in roles) != (Role.SURNAME in roles):
        if not re.search("(?i)preferred|known|chosen", " ".join(labels)):  # As in "Name, Vorname".
            missing = Role.SURNAME if Role.FORENAME in roles else Role.FORENAME
            roles[roles.index(Role.NAME)] = missing
    in_parts = Role.FORENAME in roles and Role.SURNAME in roles
    spare = [Role.NAME] if in_parts else [Role.FORENAME, Role.SURNAME] if Role.NAME in roles else []
    for at, role in enumerate(roles):
        # Side by side, the same label comes twice.
        is_second = role in roles[:at] and role != Role.ROLE and labels[at] not in labels[:at]
        roles[at] = Role.UNUSED if role in spare or is_second else role
    return roles


def _role_by_content(cells: Sequence[str]) -> Role:
    if share(map(_CLASS.fullmatch, cells)) > 0.6 and not all(map(str.isdecimal, cells)):
        return Role.CLASS
    if share(_NO_PUPIL.search(cell) or _role_of(cell) == Role.NAME for cell in cells) > 0.6:
        return Role.ROLE
    if share(map(_is_name, cells)) <= 0.6:
        return Role.UNUSED
    return Role.CLASS if len(cells) > 5 and len(set(cells)) <= len(cells) / 3 else Role.NAME


def _is_whole_name(cell: str) -> bool:
    return len([word for word in cell.split() if word.lower() not in _PARTICLES]) > 1


def _is_sorted(cells: Sequence[str]) -> bool:
    return share(fold(a) <= fold(b) for a, b in pairwise(cells)) > 0.75


def _pupils_in(number: int, row: Row, roles: Sequence[Role]) -> ReadRow:
    pupils: list[dict[Role, str]] = [{}]
    left_out, group = list(row.left_out), ""
    for cell, role in zip(row.cells, [*roles, *[Role.UNUSED] * len(row.cells)], strict=False):
        notes = _AFTER_A_NAME.findall(cell) if role in _NAMES else []
        if found := _NO_PUPIL.search(cell if role == Role.ROLE else " ".join(notes)):
            why = f"not a pupil ({found[0].lower()})"
            return ReadRow(number, row.cells, (), [LeftOut(row.text, why), *row.left_out])
        if role in _NAMES:
            for note in map(str.strip, notes):
                if _CLASS.fullmatch(note.strip("()")):
                    group = note.strip("()")
                else:
                    left_out.append(LeftOut(note, "a note beside a name"))
            name = without_bullet(_AFTER_A_NAME.sub("", cell)).strip()
            for each in _names_in(name, row.mark) if role == Role.NAME else [name]:
                pupils += [{}] * (role in pupils[-1])
                pupils[-1][role] = each
        elif role == Role.CLASS and not group:
            group = cell
        elif cell and not re.fullmatch(r"\W*\d{0,3}\W*", cell):
            left_out.append(LeftOut(cell, _UNUSED))
    names = [_tidied(" ".join(parts.get(role, "") for role in _NAMES)) for parts in pupils]
    left_out += [LeftOut(name, "not a name") for name in names if name and not _has_letters(name)]
    entries = [Entry(name, group) for name in names if _has_letters(name)]
    left_out += [LeftOut(group, _UNUSED)] if group and not entries else []
    return ReadRow(number, row.cells, entries, left_out)


def _names_in(cell: str, mark: str) -> list[str]:
    """One, unless the cell has a run of them. "Quill, Ada" and "QUILL Ada" are turned round."""
    items = items_in(cell)
    if len(items) == 2 and mark != ":" and not all(map(_is_whole_name, items)):
        return [f"{items[1]} {items[0]}"]
    names = []
    for words in (name.split() for item in items for name in last_items(item)):
        family = list(takewhile(lambda word: word.isupper() and len(word) > 2, words))
        names.append(" ".join(words[len(family) :] + family))
    return names


def _tidied(text: str) -> str:
    name = " ".join(text.split())
    return name if re.search(r"\b\w\.$", name) else name.removesuffix(".")  # But not an initial's.


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _with_classes_from_headings(rows: list[ReadRow]) -> list[ReadRow]:
    """If the pupils stand under the names of two or more classes."""
    named, group = [], ""
    for row in rows:
        for text, why in row.left_out:
            if why == _HEADING and (
                found := _CLASS.fullmatch(re.split(r" [-\u2013(]|:$", text)[0])
            ):
                group = re.sub(r"(?i)^class(?:e?:| (?=\d\w))", "", found[0]).strip()
        entries = [entry._replace(detail=entry.detail or group) for entry in row.entries]
        named.append(row._replace(entries=entries, section=group))
    return named if len({row.section for row in named if row.entries}) > 1 else rows


def _check(rows: Sequence[ReadRow], reading: Reading) -> None:
    """Signs of a wrong reading, whatever led to it."""
    names = [(row.number, entry.text) for row in rows for entry in row.entries]
    usual = share(" " in name for _, name in names)
    odd = {
        number: name
        for number, name in names
        if not _is_name(re.sub(r" \d$", "", name))
        or len(name.split()) > (2 if len(names) == 1 and name.islower() else 4)
        or (usual > 0.7 and " " not in name)
        or (usual < 0.3 and len(name.split()[-1]) > 2 and " " in name and number == names[0][0])
        or (name.split()[-1].islower() and share(n.islower() for _, n in names) < 0.5)
    }
    reading.doubt("This was kept, but may not be a pupil's name", odd)
    several = {row.number: " ".join(row.cells) for row in rows if row.entries[1:]}
    if len(several) < sum(bool(row.entries) for row in rows) / 2:
        reading.doubt("This was read as several pupils, though most rows have one", several)
