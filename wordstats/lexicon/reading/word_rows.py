"""From a table's rows to the entries of a word list, with the checks of that reading."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from wordstats.common.errors import InputError
from wordstats.common.text import counted
from wordstats.lexicon.reading.account import Choices, Entry, ReadRow, Role
from wordstats.lexicon.reading.cells import FILLED, LeftOut, Row, count_in, share, without_bullet
from wordstats.lexicon.reading.columns import Columns, Plan, is_alphabetical, is_header
from wordstats.lexicon.reading.headings import (
    CERTAIN,
    DOUBTFUL,
    HEADING,
    REMARKED,
    Usual,
    leads_into_words,
    why_no_entry,
)
from wordstats.lexicon.reading.labels import DAYS, SECTIONS, kind_of, names_words
from wordstats.lexicon.reading.notations import is_run, word_count
from wordstats.lexicon.reading.source import TOP, Table, Words
from wordstats.lexicon.reading.splitting import items_in, last_items, typed_row

HEADER, UNUSED = "a header row", "in a column that is not used"
_NUMBERING = re.compile(r"\W*\d{0,3}\W*")
_BEFORE_A_CLUE = re.compile(r"^(?::|[-=\u2013\u2014]\s|(?:Definition|Meaning):)\s*")
_ONE_WORD, _LEAD_IN = Plan([Role.WORD]), Plan([Role.SECTION, Role.WORD])


class WordRows:
    def __init__(self, table: Table, choices: Choices) -> None:
        self._table, self._choices, self._reading = table, choices, table.reading
        is_export = table.is_hunspell or table.is_anki
        self._has_headings = choices.header is not False and not is_export
        self._rows = table.top if is_export else self._by_spaces(_with_clues_beside(table.top))
        self._whys = [self._why_no_entry(at) for at in range(len(self._rows))]
        self._labels: list[tuple[str, ...]] = []  # Those above each row.
        self._plans: dict[tuple[tuple[str, ...], str], Plan] = {}
        self._is_told = False
        self._make_plans()
        read = [self._read(at + 1, row, self._labels[at]) for at, row in enumerate(self._rows)]
        self.top = _in_sections(self._rows, self._without_headings(read), self._labels)
        self._check([row for row in self.top if row.number not in choices.corrections])

    def __iter__(self) -> Iterator[ReadRow | Words]:
        yield from self.top
        number, labels = len(self.top), self._labels[-1] if self._labels else ()
        for row in self._table.rest:
            number += len(row.words) if isinstance(row, Words) else 1
            yield row if isinstance(row, Words) else self._read(number, row, labels)

    def _by_spaces(self, rows: list[Row]) -> list[Row]:
        """Lines that have several words and no punctuation may be runs, or phrases."""
        lines = {
            at: row.cells[-1].split()
            for at, row in enumerate(rows)
            if row.text and not row.bullet and re.fullmatch(r"[^,;.!?:]+", row.cells[-1])
            if (not row.mark and not why_no_entry(row))
            or (names_words(row.cells[0]) and row.mark == ":")
        }
        runs = {at: words for at, words in lines.items() if words[1:] and words[-1].islower()}
        runs = {at: words for at, words in runs.items() if word_count(rows[at].cells[-1]) > 1}
        others = [at for at, row in enumerate(rows) if at not in runs and not why_no_entry(row)]
        others = [at for at in others if at not in lines or rows[at].text[:1].islower()]
        layout = self._choices.layout
        if layout == "lines" or (layout == "auto" and len(runs) <= len(others)):
            return rows
        are_led = all(rows[at].mark for at in runs)
        are_runs = are_led or share(len(words) > 2 for words in runs.values()) > 0.7
        is_sure = are_runs and (are_led or len(runs) == 1 or is_alphabetical(list(runs.values())))
        if layout == "auto" and not is_sure and not self._choices.roles:
            found = {
                at + 1: rows[at].text for at in runs if at + 1 not in self._choices.corrections
            }
            options = "layout lines", "layout columns", "layout cells"
            self._reading.doubt("A line may be one entry, or separate words", found, *options)
        rows = list(rows)
        for at in runs if are_runs or layout != "auto" else ():
            words = runs[at]
            cells = [words[0], " ".join(words[1:])] if layout == "columns" else words
            rows[at] = rows[at]._replace(cells=[*rows[at].cells[:-1], *cells], mark="\t")
            if layout != "columns":
                rows[at] = rows[at]._replace(mark=" " * 2)
        return rows

    def _why_no_entry(self, at: int) -> str:
        row, header = self._rows[at], self._choices.header
        if not row.text or (not self._has_headings and not row.style.startswith("head")):
            return ""
        above = self._rows[at - 1] if at else None
        opens = not above or len(above.filled) < 2 or above.mark != row.mark or row.after_gap
        opens = opens or (not self._rows[at - 1].text[:1].islower() and at == 1)
        if is_header(row, self._rows[at + 1 : at + 21], opens=opens) or (header and not at):
            return HEADER
        return "" if row.mark == "  " else why_no_entry(row)

    def _make_plans(self) -> None:
        choices, labels, mark = self._choices, tuple[str, ...](), ""
        groups: dict[tuple[tuple[str, ...], str], dict[int, Row]] = defaultdict(dict)
        for at, (row, why) in enumerate(zip(self._rows, self._whys, strict=True)):
            if why == HEADER:
                labels, mark = tuple(row.cells), row.mark
            self._labels.append(labels if row.mark[:1] == mark[:1] else ())
            if row.mark and not why and not leads_into_words(row):
                groups[self._labels[at], row.mark][at + 1] = row
        for key, rows in groups.items():
            full = [row for row in rows.values() if row.filled[1:]]
            sample = full if len(full) > len(rows) / 4 and not key[0] else list(rows.values())
            self._plans[key] = self._plan(sample[-300:], key[0])
        largest = max(groups, key=lambda key: len(groups[key]), default=None)
        usual = self._plans[largest] if largest else _ONE_WORD
        self._reading.roles = list(choices.roles or usual.roles)
        self._is_told = self._reading.roles != list(usual.roles)
        if choices.column and choices.column > len(usual.roles):
            width = counted(len(usual.roles), "column")
            raise InputError(
                f"{self._table.name} has {width}, so there is no column {choices.column}."
            )
        for key, rows in groups.items():
            if (options := self._plans[key].options) and not choices.roles:
                found = {n: row.text for n, row in rows.items() if n not in choices.corrections}
                self._reading.doubt("It is not clear which columns have the words", found, *options)

    def _plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan:
        choices = self._choices
        if choices.layout == "cells" or rows[0].mark == "  ":
            return Plan([Role.WORD] * max(len(row.cells) for row in rows))
        columns = Columns(rows, labels, choices.language)
        plan = columns.plan(choices.column)
        if choices.layout == "columns" or self._table.is_anki:
            return columns.plan([*plan.roles, Role.WORD].index(Role.WORD) + 1)
        return plan

    def _roles(self, row: Row, labels: tuple[str, ...]) -> Sequence[Role]:
        if not row.mark:
            return _ONE_WORD.roles
        if self._is_told:
            return self._choices.roles
        if leads_into_words(row) and self._choices.layout != "columns":
            return _LEAD_IN.roles
        if (labels, row.mark) not in self._plans:
            self._plans[labels, row.mark] = self._plan([row], labels)
        return self._plans[labels, row.mark].roles

    def _read(self, number: int, row: Row, labels: tuple[str, ...]) -> ReadRow:
        why = self._whys[number - 1] if number <= len(self._whys) else ""
        if why or not row.text:
            whole = [LeftOut(row.text, why)] if why else []
            return ReadRow(number, row.cells, (), [*whole, *row.left_out])
        if row.text.isalpha() and not row.mark:
            return ReadRow(number, row.cells, [Entry(row.text)], row.left_out)
        entries, left_out = _entries_in(row, self._roles(row, labels))
        if self._choices.layout == "lines":
            entries = [Entry(row.cells[0])]
        return ReadRow(number, row.cells, entries, [*left_out, *row.left_out])

    def _without_headings(self, read: list[ReadRow]) -> list[ReadRow]:
        self._usual = usual = Usual(self._rows, read)
        doubtful, is_under_heading = {}, False
        kept = list(read)
        is_handout = len(read) < TOP
        for at, row in enumerate(read):
            may_be = (
                self._has_headings and row.entries and (is_handout or is_under_heading or not at)
            )
            signs = usual.signs_of_heading(at, is_under_heading=is_under_heading) if may_be else 0
            if may_be and not at and row.entries[0].text in ("word", "words") and len(read) > 1:
                signs = DOUBTFUL
            if signs >= CERTAIN and sum(bool(each.entries) for each in kept) > 1:
                left_out = [LeftOut(self._rows[at].text, HEADING), *self._rows[at].left_out]
                kept[at] = ReadRow(row.number, row.cells, (), left_out)
            elif signs >= DOUBTFUL and row.number not in self._choices.corrections:
                doubtful[row.number] = self._rows[at].text
            is_under_heading = not kept[at].entries
        options = ["no_header", *["header"] * (1 in doubtful)]
        self._reading.doubt("This was kept, but may be a heading", doubtful, *options)
        return kept

    def _check(self, rows: Sequence[ReadRow]) -> None:
        """Signs of a wrong reading, whatever led to it."""
        doubt, choices = self._reading.doubt, self._choices
        entries = [(row.number, entry) for row in rows for entry in row.entries]
        if not (choices.roles or choices.column or choices.layout != "auto" or self._table.is_anki):
            clues = [(number, entry) for number, entry in entries if entry.detail]
            runs = {n: each.detail for n, each in clues if is_run(items_in(each.detail))}
            if len(runs) <= len(clues) / 2:
                runs = {n: clue for n, clue in runs.items() if clue.count(",") > 4}
            options = "layout cells", "layout columns"
            doubt("This was read as a clue, but may be more words", runs, *options)
            forms = {n: each.detail for n, each in clues if _is_a_form_of(each.text, each.detail)}
            if len(forms) > 0.7 * len(clues):
                doubt("This was read as a clue, but is a form of its word", forms, *options)
        if len(rows) >= TOP or not self._has_headings:
            return
        long = {n: each.text for n, each in entries if word_count(each.text) > 3}
        if self._usual.are_single:
            doubt("This was kept as one entry, but is long for one", long, "layout cells")
        lost = {
            row.number: text
            for row in rows
            for text, why in row.left_out
            if _may_be_words(text, why, is_all=not row.entries) and not choices.roles
        }
        doubt("This was left out, but may have words to learn", lost, "no_header")


def _entries_in(row: Row, roles: Sequence[Role]) -> tuple[list[Entry], list[LeftOut]]:
    """A clue belongs to the word before it, or else to the first."""
    cells: list[tuple[str, list[str]]] = []
    early: list[str] = []
    left_out, times = [], None
    for cell, role in zip_longest(row.cells, roles[: len(row.cells)], fillvalue=roles[-1]):
        if role == Role.COUNT and count_in(cell) is not None:
            times = count_in(cell)
        elif _NUMBERING.fullmatch(cell) or not FILLED.search(cell):
            continue
        elif role == Role.WORD:
            cells.append((without_bullet(cell), [] if cells else early))
        elif role == Role.CLUE:
            (cells[-1][1] if cells else early).append(_BEFORE_A_CLUE.sub("", cell))
        else:
            left_out.append(LeftOut(cell, HEADING if role == Role.SECTION else UNUSED))
    if not cells:
        return [], left_out + [LeftOut(cell, "a clue with no word") for cell in early]
    if row.mark == ", " and cells[1:] and not cells[-1][1]:
        cells += [(item, []) for item in last_items(cells.pop()[0])]
    entries = []
    for cell, parts in cells:
        clue = (" " if row.mark == "\t" else f"{row.mark[:1]} ").join(parts)
        if not (clue or cell.isalpha()) and row.mark and (inner := typed_row(cell)).mark == ":":
            cell, clue = (cell, "") if leads_into_words(inner) else inner.cells
        items = [cell] if cell.isalpha() else items_in(cell.rstrip(": "))
        if roles == _LEAD_IN.roles and len(items) == 1:
            items = last_items(items[0])
        entries += [Entry(item, clue, times) for item in items]
    sentences = [each for each in entries if entries[1:] and word_count(each.text) > 4]
    left_out += [LeftOut(each.text, REMARKED) for each in sentences]
    return [each for each in entries if each not in sentences], left_out


def _with_clues_beside(rows: list[Row]) -> list[Row]:
    """Where each word has its clue on the line below, the two make one row."""

    def is_word(row: Row) -> bool:
        return len(row.cells) == 1 and word_count(row.text) < 3 and not names_words(row.text)

    def is_clue(row: Row, word: Row) -> bool:
        is_prose = word_count(row.text) > 1 and not is_run(items_in(row.text))
        is_apart = row.style == "heading" or (row.bullet and row.bullet[:1] == word.bullet[:1])
        is_cells = row.mark == "\t" and row.filled[1:]
        is_defined = row.mark == ":" and kind_of(row.cells[0]) not in ("clue", "example")
        return is_prose and not (is_apart or is_cells or is_defined or row.bullet[:1].isdecimal())

    pairs: list[int] = []
    for at, (word, clue) in enumerate(pairwise(rows)):
        if is_word(word) and is_clue(clue, word) and at - 1 not in pairs[-1:]:
            pairs.append(at)
    alone = [at for at, row in enumerate(rows) if is_word(row) and not {at, at - 1} & set(pairs)]
    are_prose = share(len(rows[at + 1].text.split()) > 2 for at in pairs) > 0.3
    if len(pairs) < max(3, 2 * len(alone)) or not are_prose:
        return rows
    joined = list(rows)
    for at in reversed(pairs):
        word, clue = rows[at : at + 2]
        cells, left_out = [word.text, clue.text], [*word.left_out, *clue.left_out]
        joined[at : at + 2] = [Row(cells, " ".join(cells), ":", "•", "", word.after_gap, left_out)]
    return joined


def _in_sections(
    rows: Sequence[Row], read: Sequence[ReadRow], labels: Sequence[Sequence[str]]
) -> list[ReadRow]:
    """Each entry with the name of its list, from the label of its column or a heading above."""

    def headings(at: int) -> list[str]:
        found = [text for text, why in read[at].left_out if why == HEADING]
        first = [*labels[at], ""][0]
        if read[at].entries and kind_of(first) == "section" and rows[at].cells[0].isdecimal():
            found.append(f"{first.split()[0]} {rows[at].cells[0]}")
        return found

    every = [text for at in range(len(rows)) for text in (*headings(at), *labels[at])]
    for pattern in SECTIONS:
        if len({found[0].lower() for text in every if (found := pattern.search(text))}) > 1:
            break
    else:
        return list(read)
    named, name = [], ""
    for at, row in enumerate(read):
        name = next((found[0] for text in headings(at) if (found := pattern.search(text))), name)
        by_cell = {
            item: found[0]
            for cell, label in zip(row.cells, labels[at], strict=False)
            if (found := pattern.search(label))
            for item in items_in(cell)
        }
        entries = [each._replace(section=by_cell.get(each.text, name)) for each in row.entries]
        named.append(row._replace(entries=entries, section="" if by_cell else name))
    return named


def _is_a_form_of(word: str, clue: str) -> bool:
    return clue.isalpha() and clue != word and word[:-1].lower() in clue.lower()


def _may_be_words(text: str, why: str, *, is_all: bool) -> bool:
    if why in (HEADING, REMARKED):
        items = items_in(text)
        return len(items) > 4 and is_run(items[1:]) and "cover" not in text.lower()
    is_word = text.isalpha() and text.islower() and text not in DAYS
    return is_all and is_word and why != HEADER and why in (UNUSED, "a clue with no word")
