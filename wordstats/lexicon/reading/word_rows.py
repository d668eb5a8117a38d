"""From a table's rows to the entries of a word list, with the checks of that reading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from wordstats.common.batches import batches
from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import counted, shown
from wordstats.lexicon import english
from wordstats.lexicon.reading import labels as words_for
from wordstats.lexicon.reading.account import Choices, Doubt, Entry, ReadRow, Role
from wordstats.lexicon.reading.cells import BULLET, NUMBERING, LeftOut, Row, count_in, share
from wordstats.lexicon.reading.columns import Columns, is_header
from wordstats.lexicon.reading.headings import DOUBTFUL, REMARK, Headings, plainly_no_entry
from wordstats.lexicon.reading.notations import is_run, word_count
from wordstats.lexicon.reading.row_reader import HEADER, HEADING, UNUSED, Plan, RowReader
from wordstats.lexicon.reading.source import TOP, Table, Words
from wordstats.lexicon.reading.splitting import items_in, typed_row
from wordstats.rules.languages import LANGUAGES

_LAYOUTS = "layout lines", "layout columns", "layout cells"
_IN_ENGLISH = {language.name.lower() for language in LANGUAGES.values()}
_NARROWEST_PAGE = 55  # Characters.
_BEFORE_A_CLUE = re.compile(r"^(?::|[-=\u2013\u2014]\s|(?:Definition|Meaning):)\s*")


class WordRows(RowReader):
    def __init__(self, table: Table, choices: Choices) -> None:
        self._has_headings = choices.header is not False and not table.is_export
        rows = table.top if table.is_export else _with_clues_beside(_unwrapped(table.top))
        super().__init__(table, choices, rows)
        self.top = self.read_top(map(self._why_no_entry, range(len(rows))))
        if (choices.column or 0) > (width := len(table.reading.roles)):
            has = f"{table.name} has {counted(width, 'column')}"
            raise InputError(f"{has}, so there is no column {choices.column}.")
        if self._has_headings:
            self._leave_out_headings()
            self._check_words()
            self.top = _in_sections(self.top, [row.text for row in rows if row.names_a_sheet])
        if not (choices.roles or choices.column or choices.layout != "auto" or table.is_export):
            self._check_clues()
            self._name_the_column_taken()

    def __iter__(self) -> Iterator[ReadRow | Words]:
        yield from self.top
        number = len(self.top)
        for are_lone, rows in groupby(self.table.rest, _is_lone_word):
            texts = (row.text for row in rows if isinstance(row, Row))
            for row in map(Words, batches(texts, TOP)) if are_lone else rows:
                number += len(row.words) if isinstance(row, Words) else 1
                yield row if isinstance(row, Words) else self.read(number, row)

    def _why_no_entry(self, at: int) -> str:
        row, above = self.rows[at], self.rows[at - 1]
        if not (self._has_headings and row.text):
            return {"header": HEADER, "heading": HEADING}.get(row.style, "")
        is_set_apart = row.after_gap and not above.after_gap
        opens = not at or len(above.filled) < 2 or above.mark != row.mark or is_set_apart
        is_told = self.choices.header and not at
        if (
            is_told
            or row.style == "header"
            or is_header(row, self.rows[at + 1 : at + 21], opens=opens)
        ):
            return HEADER
        return plainly_no_entry(row) if len(self.rows) < TOP or at < 20 or row.style else ""

    def plan(self, rows: Sequence[Row], labels: Sequence[str]) -> Plan:
        if rows[0].mark == "::":
            return Plan([Role.SECTION, Role.WORD])
        layout, every = self.choices.layout, [Role.WORD] * max(len(row.cells) for row in rows)
        runs = [is_run(row.cells) and (row.cells[4:] or not rows[1:]) for row in rows]
        is_wrapped = rows[0].text.endswith(",") and max(map(word_count, rows[0].cells)) < 3
        are_runs = layout == "auto" and rows[0].mark == ", " and (is_wrapped or share(runs) >= 0.5)
        if not rows[0].mark or layout == "cells" or (are_runs and len(labels) < 3):
            return Plan(every)
        if rows[0].mark == "  " and layout == "auto":
            has_weeks = words_for.names_a_section(rows[0].text)
            doubt = "" if has_weeks or len(rows) == 1 else "This was read as separate words"
            return Plan([Role.SECTION, *every[1:]] if has_weeks else every, doubt, _LAYOUTS)
        columns = Columns(rows, labels, self.choices.language)
        plan = columns.plan(self.choices.column)
        if layout == "columns" or self.table.is_export:
            return columns.plan([*plan.roles, Role.WORD].index(Role.WORD) + 1)
        return plan

    def entries_in(self, row: Row, plan: Plan) -> tuple[list[Entry], list[LeftOut]]:
        """A clue belongs to the word before it, unless the clues come first."""
        if not row.mark:
            return [Entry(cell) for cell in row.filled], []
        words: dict[int, list[str]] = {}
        used = [role for role in plan.roles if role in (Role.WORD, Role.CLUE)]
        clues_lead = used[:1] + used[-1:] == [Role.CLUE, Role.WORD]
        clues: list[str] = []
        left_out, times = [], None
        for at, cell in enumerate(row.cells):
            role = plan.roles[min(at, len(plan.roles) - 1)]
            if role == Role.COUNT and (times := count_in(cell)) is not None:
                continue
            if role == Role.SECTION and cell:
                label = plan.label(at).partition(" ")[0] if cell.isdecimal() else ""
                left_out.append(LeftOut(f"{label} {cell}".strip(), HEADING))
            elif not cell.isalpha() and NUMBERING.fullmatch(cell):
                continue
            elif role == Role.WORD:
                words[at] = clues if clues_lead or not words else []
                clues = [] if clues_lead else words[at]
            elif role == Role.CLUE and at < len(plan.roles):
                clues.append(_BEFORE_A_CLUE.sub("", cell))
            else:
                left_out.append(LeftOut(cell, UNUSED))
        if clues_lead or not words:
            left_out += [LeftOut(clue, "a clue with no word") for clue in clues]
        entries = []
        for at, parts in words.items():
            cell, clue = row.cells[at], f"{row.mark[0].strip()} ".join(parts)
            may_have_clue = not (clue or cell.isalpha() or row.mark == "::")
            if may_have_clue and (inner := typed_row(BULLET.sub("", cell))).mark == ":":
                cell, clue = inner.cells
            ends_run = row.mark in ("::", ", ") and at == len(row.cells) - 1 and not clue
            for item in [cell] if cell.isalpha() else items_in(cell, ends_a_run=ends_run):
                entries.append(Entry(item, clue, times, plan.label(at), at * plan.goes_down))
        remarks = [each for each in entries if entries[1:] and word_count(each.text) > 4]
        left_out += [LeftOut(f"{each.text} {each.detail}".strip(), REMARK) for each in remarks]
        return [each for each in entries if each not in remarks], left_out

    def _leave_out_headings(self) -> None:
        headings, read, doubtful = Headings(self.rows, self.top), list(self.top), {}
        for at, row in enumerate(self.top):
            is_under_heading = not at or not read[at - 1].entries
            if row.entries and (len(self.top) < TOP or is_under_heading):
                text, weight = (
                    self.rows[at].text,
                    headings.weight(at, is_under_heading=is_under_heading),
                )
                if weight == DOUBTFUL:
                    doubtful[row.number] = text
                if weight >= DOUBTFUL:
                    left_out = [LeftOut(text, HEADING), *self.rows[at].left_out]
                    read[at] = ReadRow(row.number, row.cells, (), left_out)
        if any(row.entries for row in read):
            self.top = read
            doubts = self.table.reading.doubts  # The columns of a heading do not matter.
            doubts[:] = [
                d for d in doubts if any(read[n - 1].entries for n in d.rows) or not d.rows
            ]
            self.doubt("This was left out as a heading, but may be a word", doubtful, "no_header")

    def _check_words(self) -> None:
        entries = [(row.number, each) for row in self.top for each in row.entries]
        bare = {n: each.text for n, each in entries if not (each.detail or self.rows[n - 1].bullet)}
        phrases = {number: text for number, text in bare.items() if word_count(text) > 1}
        if len(phrases) <= len(entries) / 2:
            phrases = {number: text for number, text in phrases.items() if word_count(text) > 3}
        if self.choices.layout == "auto" and len(self.top) < TOP:
            self.doubt("This was kept as one entry, but may be several", phrases, *_LAYOUTS)
        lost = {
            row.number: text
            for row in self.top
            for text, why in row.left_out
            if _may_be_words(text, why, row) and not self.choices.roles
        }
        self.doubt("This was left out, but may have words to learn", lost, "no_header")

    @property
    def language_named(self) -> str | None:
        """By the label above the words. A list in English states no language."""
        labels = dict(zip(self.table.reading.roles, self.header.cells, strict=False))
        code = words_for.language_named(labels.get(Role.WORD, ""))
        return code if code in LANGUAGES and code != "en" else None

    def _name_the_column_taken(self) -> None:
        """Nothing in a list of translations says which language the pupils speak already."""
        reading, roles = self.table.reading, self.table.reading.roles
        pairs = [each for row in self.top for each in row.entries if each.detail]
        are_alike = share(word_count(each.detail) == 1 for each in pairs[:100]) > 0.5
        if not (are_alike and {Role.WORD, Role.CLUE} <= set(roles)) or self.choices.language:
            return
        word, clue = shown(pairs[0].text), shown(pairs[0].detail)
        text = f"Pupils will learn words such as '{word}', with '{clue}' as its clue."
        titles = [text for row in self.top for text, why in row.left_out if why == HEADING]
        is_addressed_abroad = titles and _english_in([*titles, self.header.text]) < 0.2
        if is_addressed_abroad and _english_in(each.detail for each in pairs[:100]) > 0.7:
            swap = {Role.WORD: Role.CLUE, Role.CLUE: Role.WORD}
            other = f"columns {','.join(swap.get(role, role) for role in roles)}"
            reading.doubts.append(Doubt(f"{text} Or are they learning English?", (), [other]))
        else:
            other = f"column {roles.index(Role.CLUE) + 1}"
            reading.notes.append(Notice(text, Remedy(Step.READ_OTHERWISE, (other,))))

    def _check_clues(self) -> None:
        clues = {row.number: each.detail for row in self.top for each in row.entries if each.detail}
        like_words = {number: clue for number, clue in clues.items() if is_run(items_in(clue))}
        if len(like_words) <= 0.6 * len(clues):
            like_words = {n: clue for n, clue in like_words.items() if clue.count(",") > 4}
        typed = [
            row.number for row in self.top if row.entries and not self.rows[row.number - 1].mark
        ]
        if 0 < len(typed) < sum(self.rows[number - 1].mark == ":" for number in clues) / 3:
            bare = {number: self.rows[number - 1].text for number in typed}
            self.doubt("This has no clue, unlike the rest, so it may be no word to learn", bare)
        options = "layout cells", "layout columns"
        self.doubt("This was read as a clue, but may be more words", like_words, *options)


def _english_in(texts: Iterable[str]) -> float:
    """The share of their words that are English. Short words are in many languages."""
    words = re.findall(r"[^\W\d]{4,}", " ".join(texts).lower())
    return share(word in _IN_ENGLISH or english.is_usual(word) for word in words)


def _is_lone_word(row: Row | Words) -> bool:
    return isinstance(row, Row) and row.text.isalpha() and not (row.cells[1:] or row.left_out)


def _may_be_words(text: str, why: str, row: ReadRow) -> bool:
    if why == REMARK and row.entries and not text[0].isupper():
        return True
    if why in (HEADING, REMARK):
        items = items_in(text)
        is_a_run = len(items) > 4 and is_run(items[1:]) and "cover" not in text.lower()
        return is_a_run or bool(
            re.search(r"(?i)\b(?:bonus|challenge|extra) words?(?::| is| are) \w+[,.]?$", text)
        )
    return not row.entries and text.isalpha() and why in (UNUSED, "a clue with no word")


def _unwrapped(rows: list[Row]) -> list[Row]:
    """A long clue that was copied from a page may go on in the next line."""
    longest = max((len(row.text) for row in rows if row.mark == ":"), default=0)
    joined = rows[:1]
    for before, row in pairwise(rows):
        above, first = joined[-1], row.text.partition(" ")[0]
        is_full = len(before.text) + len(first) >= max(_NARROWEST_PAGE, longest * 0.8)
        is_open = above.mark == ":" and is_full and above.text[-1] not in ".!?"
        is_rest = first.islower() and (" " in row.text or first.endswith(".")) and row.mark != ":"
        if is_open and is_rest and not (row.bullet or row.after_gap or row.left_out):
            cells = [above.cells[0], f"{above.cells[1]} {row.text}"]
            joined[-1] = above._replace(cells=cells, text=f"{above.text} {row.text}")
        else:
            joined.append(row)
    return joined


def _with_clues_beside(rows: list[Row]) -> list[Row]:
    """Where nearly every word has its clue on the line below, the two make one row."""
    words = {at for at, row in enumerate(rows) if _is_headword(row)}
    pairs: list[int] = []
    for at, (word, below) in enumerate(pairwise(rows)):
        if at in words and at - 1 not in pairs[-1:] and _is_clue(below, word):
            pairs.append(at)
    alone = words - {*pairs, *(at + 1 for at in pairs)}
    are_prose = share(rows[at + 1].text.count(" ") > 1 for at in pairs) > 0.3
    joined = list(rows)
    for at in reversed(pairs) if len(pairs) >= max(3, 2 * len(alone)) and are_prose else ():
        word, below = rows[at : at + 2]
        cells, left_out = [word.text, below.text], [*word.left_out, *below.left_out]
        joined[at : at + 2] = [Row(cells, " ".join(cells), ":", "•", "", word.after_gap, left_out)]
    return joined


def _is_headword(row: Row) -> bool:
    return len(row.cells) == 1 and word_count(row.text) < 3 and not words_for.names_words(row.text)


def _is_clue(row: Row, word: Row) -> bool:
    is_line = row.mark in ("", ", ", "; ") or _BEFORE_A_CLUE.match(row.text) or not row.cells[1:]
    is_listed = row.style == "heading" or (row.bullet and row.bullet[-2:] == word.bullet[-2:])
    return bool(
        is_line and not is_listed and word_count(row.text) > 1 and not is_run(items_in(row.text))
    )


def _in_sections(rows: Sequence[ReadRow], sheets: Sequence[str]) -> list[ReadRow]:
    """Each entry with the name of its list, from the label of its column or a heading above."""
    headings = [[text for text, why in row.left_out if why == HEADING] for row in rows]
    labels = [entry.section for row in rows for entry in row.entries]
    name_in = words_for.section_namer([*labels, *chain.from_iterable(headings)], sheets)
    named, name, heading = [], "", ""
    names: list[str] = []
    for row, texts in zip(rows, headings, strict=True):
        if (found := next(filter(None, map(name_in, texts)), heading)) != heading:
            names.append(heading := found)
            name = f"{found} ({names.count(found)})" if found in names[:-1] else found
        entries = [each._replace(section=name_in(each.section) or name) for each in row.entries]
        named.append(row._replace(entries=entries, section=name))
    return named
