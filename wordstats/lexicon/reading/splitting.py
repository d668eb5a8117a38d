"""Parting a line of text into its cells."""

import csv
import re
from collections.abc import Sequence

from wordstats.lexicon.reading.cells import BULLET, FILLED, LeftOut, Row, one_line, share, tidy
from wordstats.lexicon.reading.labels import OFFER, PART_OF_SPEECH, REMARK, TITLE_WORD, names_words
from wordstats.lexicon.reading.notations import SEPARABLE, VERB_FORMS, is_run, word_count

# Punctuation that belongs to an entry: "equip (-ped, -ment)", "die Lampe, -n", "Tisch, der".
_NOTATION = re.compile(
    rf"\([^()\t|]{{0,80}}\)|\[[^][\t|]{{0,80}}\]|{VERB_FORMS}|{SEPARABLE}"
    r"|, (?:[¨\"]?[-\u2013][¨\"]?\w{0,5}|¨\w{0,3}|der|die|das|[mf]\.?|(?<=\w\w\w, )e)"
    r"(?=$|[\t;:|]| [-\u2013=( ])"
    r"|^d(?:er|ie|as) (?P<first>\w)\w+, (?:(?:die )?(?:(?P=first)|[ÄÖÜ])\w++|(?:e|e?n|er|s)\b)"
    r"(?!,)"
)
_HASHES = re.compile(r'\s*"?(?:#+(?![\d\t,;]|\s*\|)|//|```)\s*')
_COMMENT = re.compile(r"(?<=\w) +# .*")
_TO_WRITE_ON = re.compile(r"(?:\s*[-\u2013:]?\s*(?:_{2,}|\.{4,}|…{2,}\.*|(?:_ ){2,}_?))++\s*$")
_NUMBER = r"\d+(?:[,.]\d+)*"
_WITH_COUNT = re.compile(rf"([^\d\t,;:]+) +({_NUMBER})|({_NUMBER}) +([^\d\t,;:]+)")
_SPACED_RUN = re.compile(r"(?:\w+ \d+: [\w']+|[a-z][\w']* [\w']+)(?: [\w']+)*? [a-z][\w']*")
_BARE_NUMBER = re.compile(r"\d{1,3} +(?=[^\W\d])")
_NEXT_NUMBER = re.compile(r"[\s,;]+(?=\d{1,2}(?:[.)] *| +)[^\W\d])")
_GAP = re.compile(r"(?<![.,:;!?\s]) {2,}| {3,}")
_BETWEEN_ITEMS = re.compile(r"\s*[,;•·|\t]\s*| {2,}| [-\u2013] ")
_LAST_TWO = re.compile(r"(?:^| )(?:and|und|et|&) (?=\S+(?: [A-Z]\S+)?$)")
_SPACED_MARK = re.compile(r" [-\u2013/] ")
_DASH = (
    r"\s(?:--?|->|→|=>)\s|(?<=\w\w)- |\s\u2013|\u2013\s|\u2014|-(?=(?:an?|the|to) \w)"
    r"|\.{4,}+|…{2,}+"
)
_PLAIN_LINE = re.compile(r"([a-z']+)(?:(?::| -) (\w[\w ]*))?")
# Each finds a word and the rest of its line. With no mark, a clue shows by how it begins.
_WORD_AND_CLUE = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(.+?)(?::(?!//|\d\d)|{_DASH}|=)(.*\w.*)",
        rf"([\w' -]{{1,30}}?) +(?:{PART_OF_SPEECH}\.[,/ ]*(?:[ABC][12]\b[, ]*)?)++(?![^\w(])(.*)",
        r"([A-Z][^:]*\bwords\b[^:]* are) (.*,.*)",  # This week's words are cat, dog and pig.
        r"([\w' -]{1,30}? +(?:\(x+\)|/[^/ ][^/]*/|\[x+\])) +(\w.*)",  # vole (n.) a small rodent
        r"(?!Mrs?\.|Ms\.)([\w'\u2019-]{2,})\. +([\"“]?\w.* .*)",  # said. She said hello.
        r"([a-z'\u2019-]+) +([\"“]?[A-Z]\S* .*[.!?][\"”]?)",  # said She said hello.
        r"([A-Z]{3,}) +([a-z]+,? .*)",  # OTTER a river mammal
    )
)


class Splitter:
    """A spreadsheet parts every line alike. In typed text, each line has its own punctuation."""

    def __init__(self, sample: Sequence[str] = (), layout: str = "auto") -> None:
        self._layout, self._delimiter = layout, _delimiter_of(sample)
        lines = [line.strip() for line in sample]
        is_numbered = any(line.startswith("1 ") for line in lines[:10])
        self._has_counts = share(map(_WITH_COUNT.fullmatch, lines)) > 0.6 and not is_numbered
        self._has_gaps = share(map(_GAP.search, lines)) > 0.4
        small = [line for line in lines if line[0].islower()] or lines
        self._has_runs = share(map(_SPACED_RUN.fullmatch, small)) > 0.6
        # An ending, such as "-tion", is shorter than most words.
        self._has_dashes = share(re.match(r"-\w{6}", line) for line in lines) > 0.25
        # People type as many tabs as it takes to line things up.
        rows = [line.split("\t") for line in sample if "\t" in line.strip()]
        widths = {len(row) for row in rows}
        self._tabs_are_typed = len(widths) > len({sum(map(bool, row)) for row in rows}) or not rows

    def row(self, line: str) -> Row:
        if hashes := _HASHES.match(line):
            text = tidy(line[hashes.end() :].strip('",;\t'))
            return Row([text], text, style="heading")
        if "#" in line and '"' not in line and (comment := _COMMENT.search(line)):
            row = self.row(line[: comment.start()])
            return row._replace(left_out=[LeftOut(tidy(comment[0]), "a comment")])
        text = re.sub(r"^-(?=\w)", "- ", line.strip()) if self._has_dashes else line.strip()
        if self._has_counts and (found := _WITH_COUNT.fullmatch(text)):
            return Row([tidy(cell) for cell in found.groups() if cell], tidy(text), " ")
        marker = BULLET.match(text) or _BARE_NUMBER.match(text)
        if not marker:
            return self._row(line, "", text)
        return self._row(line, marker[0], text[marker.end() :])._replace(bullet=marker[0])

    def _row(self, line: str, bullet: str, text: str) -> Row:
        if self._layout == "lines":
            return Row([tidy(text)], tidy(text))
        if self._delimiter and self._delimiter in line:
            return table_row(_parted(line, self._delimiter), self._delimiter)
        if text.startswith("|") or " | " in text:
            return table_row(text.removeprefix("|").split("|"))
        if "\t" in text and self._tabs_are_typed:
            return table_row(re.split(r"\s*\t\s*", bullet + text))
        if "\t" in (text if bullet or self._tabs_are_typed else line):
            return table_row(_parted(line, "\t"))
        row = typed_row(text, has_gaps=self._has_gaps)
        cells = _split(_NEXT_NUMBER, text) if bullet[:1].isdecimal() else []
        # An entry may have a number in it, as in "1. decade: 10 years".
        is_bare = row.mark != ":" and bullet.strip().isdecimal()
        if cells[1:] and (is_bare or all(map(BULLET.match, cells[1:]))):
            return table_row([f"• {_BARE_NUMBER.sub('', BULLET.sub('', cell))}" for cell in cells])
        if self._layout in ("cells", "columns") and not row.mark:
            return Row(row.text.split(" ", -1 if self._layout == "cells" else 1), row.text, "  ")
        if self._has_runs and _SPACED_RUN.fullmatch(text) and row.mark in ("", ":", "::"):
            return Row([*row.cells[:-1], *row.cells[-1].split()], row.text, "  ")
        return row


def table_row(texts: Sequence[str], mark: str = "\t") -> Row:
    cells = [one_line(text) if "\n" in text else tidy(text) for text in texts]
    while cells and not FILLED.search(cells[-1]):
        cells.pop()
    if len(cells) != 1 or cells[0].isalpha() or "; " in cells[0]:
        return Row(cells, " ".join(filter(None, cells)), mark)
    row = Splitter().row(cells[0])  # A line that was typed into a table.
    return row._replace(mark=row.mark or mark)


def typed_row(line: str, *, has_gaps: bool = False) -> Row:
    whole, line = tidy(line), _TO_WRITE_ON.sub("", line)
    if plain := _PLAIN_LINE.fullmatch(line):  # Only for speed.
        return Row([tidy(cell) for cell in plain.groups() if cell], whole, ":" if plain[2] else "")
    bare = _masked(line)
    lead, _, last = line.rpartition(": ")
    if lead and _leads_into_words(lead, last):
        return Row([tidy(lead), tidy(last)], whole, "::")
    if len(items := _split(_SPACED_MARK, line)) > 3 and is_run(items) and ":" not in bare:
        return Row([tidy(item) for item in items], whole, ", ")
    matches = filter(None, (pattern.fullmatch(bare) for pattern in _WORD_AND_CLUE))
    found = min(matches, key=lambda match: match.end(1), default=None)
    gap = _GAP.search(bare) if has_gaps or "   " in bare else None
    if found and not (gap and gap.end() < found.end(1)):
        lead, last = (tidy(line[slice(*found.span(at))]) for at in (1, 2))
        return Row([lead, last], whole, "::" if _leads_into_words(lead, last) else ":")
    if gap and "," not in bare[: gap.start()]:
        return Row([tidy(cell) for cell in _split(_GAP, line)], whole, "\t")
    if mark := re.search("[,;•·]", re.sub('"[^"]*"', "", bare)):
        return Row([tidy(cell) for cell in _parted(line, mark[0])], whole, f"{mark[0]} ")
    return Row([tidy(line)], whole)


def _leads_into_words(lead: str, rest: str) -> bool:
    """As "Week 1: cat, dog, pig" and "Challenge word: rhythm" do."""
    if lead.islower() or not names_words(lead) or REMARK.fullmatch(lead):
        return False
    items = items_in(rest, ends_a_run=True)
    is_label = word_count(lead) < 6 and not TITLE_WORD.fullmatch(lead)
    is_offer = OFFER.fullmatch(lead) and (items[1:] or is_label)
    return is_run(items) or bool(is_offer and share(word_count(each) == 1 for each in items) > 0.6)


def items_in(cell: str, *, ends_a_run: bool = False) -> list[str]:
    """Those of a run such as "cat, dog and pig.", which a sentence may follow."""
    *items, last = _split(_BETWEEN_ITEMS, cell.rstrip(": "))
    if items or ends_a_run:
        end, *sentence = re.split(r"(?<=\w\w)\. +(?=[A-Z])", last, maxsplit=1)
        items += [*_LAST_TWO.split(end), *sentence]
    found = (BULLET.sub("", tidy(_TO_WRITE_ON.sub("", item))) for item in items or [last])
    return [item for item in found if FILLED.search(item)]


def _delimiter_of(lines: Sequence[str]) -> str | None:
    """None unless it is a spreadsheet's, which has no space after it."""
    if share(re.search(r"^[^\t]*?[,;](?! )", _masked(line)) for line in lines) <= 0.5:
        return None
    import clevercsv

    dialect = clevercsv.Detector().detect("\n".join(lines[:50])[:5_000], delimiters=[",", ";"])
    return dialect.delimiter if dialect else None


def _parted(line: str, delimiter: str) -> list[str]:
    if '"' in line:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    is_plain = delimiter == "\t" or not _NOTATION.search(line)
    return line.split(delimiter) if is_plain else _split(re.compile(delimiter), line)


def _split(pattern: re.Pattern[str], line: str) -> list[str]:
    spans = (match.span() for match in pattern.finditer(_masked(line)))
    cuts = [0, *(at for span in spans for at in span), len(line)]
    return [line[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _masked(line: str) -> str:
    return _NOTATION.sub(_blotted, line)


def _blotted(found: re.Match[str]) -> str:
    text = found[0]
    return text[0] + "x" * (len(text) - 2) + text[-1] if text[0] in "([" else "x" * len(text)
