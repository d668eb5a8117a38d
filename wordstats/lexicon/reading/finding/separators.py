"""What parts a word from the rest of its line."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordstats.lexicon.reading.finding.labels import PART_OF_SPEECH
from wordstats.lexicon.reading.finding.lines import is_number, share, tidy, without_bullet

_MAX_ROW = 10_000
# Punctuation that belongs to an entry: "equip (-ped, -ment)", "die Lampe, -n", "Tisch, der".
_NOTATION = re.compile(
    r"\([^()\t|]{0,80}\)|\[[^][\t|]{0,80}\]"
    r"|, (?:[¨\"]?[-\u2013][¨\"]?\w{0,5}|¨\w{0,3}|der|die|das|[mf]\.?)(?=$|[\t;:|]| [-\u2013=( ])"
    r"|^d(?:er|ie|as) \w+, (?:die \w+|(?:e|e?n|er|s)\b)(?!,)"
)


@dataclass(frozen=True)
class Separator:
    name: str
    pattern: re.Pattern[str]
    csv_delimiter: str | None = None
    joint: str = " "  # What puts a definition together again, if it had this separator in it.

    def split(self, line: str, *, keep_bullet: bool = False) -> list[str]:
        line = line[:_MAX_ROW] if keep_bullet else without_bullet(line[:_MAX_ROW])
        if self is BAR:
            line = line.strip().removeprefix("|")
        if self.csv_delimiter and '"' in line:
            reader = csv.reader([line], delimiter=self.csv_delimiter, skipinitialspace=True)
            cells = next(reader)
        else:
            cells = split_outside_notation(
                self.pattern, line if self.csv_delimiter else line.strip()
            )
        return [cell if cell.isascii() and cell.isalnum() else tidy(cell) for cell in cells]

    def filled_cells(self, line: str) -> list[str]:
        return [cell for cell in self.split(line) if cell]


class Opening(Separator):
    """Its pattern finds the word and all the rest."""

    def split(self, line: str, *, keep_bullet: bool = False) -> list[str]:
        line = without_bullet(line[:_MAX_ROW]).strip()
        found = self.pattern.match(line)
        return [tidy(cell) for cell in (found.groups() if found else [line])]


TAB = Separator("tab", re.compile("\t"), "\t")
COMMA = Separator("comma", re.compile(","), ",", ", ")
SEMICOLON = Separator("semicolon", re.compile(";"), ";", "; ")
BAR = Separator("bar", re.compile(r"\|"), "|")
COLON = Separator("colon", re.compile(":"), joint=": ")
DASH = Separator(
    "dash", re.compile(r"\s(?:--?|\u2013|->|→)\s|(?<=\w\w)[-\u2013] (?=\w)|\u2014"), joint=" - "
)
EQUALS = Separator("equals sign", re.compile("="), joint=" = ")
GAP = Separator("gap", re.compile(r"\s{2,}"))
SPACE = Separator("space", re.compile(r"\s+"))
BESIDE_NUMBER = Separator("space", re.compile(r"(?<=\d)\s++(?=\D)|(?<=[^\d\s])\s++(?=\d)"))

# With no punctuation of its own, a definition shows by how it begins.
OPENINGS = tuple(
    Opening("space", re.compile(pattern))
    for pattern in (
        # brisk adj. B2 quick
        rf"^([\w' -]{{1,30}}?) +(?:{PART_OF_SPEECH}\.[,/ ]*(?:[ABC][12]\b[, ]*)?)+(.*)",
        rf"^([\w' -]{{1,30}}?) *\((?:{PART_OF_SPEECH}\b[.,/ ]*)+\) +(\w.*)",  # brisk (adj.) quick
        r"^([\w' -]{1,30}?) +(?:/[^/ ][^/]*/|\[[^]]+\]) +(\w.*)",  # vole /vohl/ a small rodent
        r"^([\w'\u2019-]+)[.!?] +([\"“]?\w.* .*)",  # said. She said hello.
        r"^([\w'\u2019-]+) +([\"“]?[A-Z]\S* .*[.!?][\"”]?)$",  # said She said hello.
        r"^([A-Z]{2,}) +((?![A-Z]{2,} ).*[a-z].*)",  # OTTER a river mammal
    )
)

# These lead to a definition, whereas the others may as well lead to another word.
DEFINING = (COLON, DASH, EQUALS, *OPENINGS)
PUNCTUATION = (TAB, SEMICOLON, COMMA, BAR, COLON, DASH, EQUALS)


def split_outside_notation(pattern: re.Pattern[str], line: str) -> list[str]:
    if (bare := _masked(line)) == line:
        return pattern.split(line)
    cuts = [0, *(at for match in pattern.finditer(bare) for at in match.span()), len(line)]
    return [line[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _masked(line: str) -> str:
    if "(" in line or "[" in line or ", " in line:
        return _NOTATION.sub(lambda match: "x" * len(match[0]), line)
    return line


def choose_separator(lines: Sequence[str]) -> Separator | None:
    """The separator that most of these lines use."""
    votes = Counter(separator for line in lines if (separator := first_separator(line)))
    for spaces in (BESIDE_NUMBER, GAP, *OPENINGS):
        if sum(_is_parted_by(spaces, line) for line in lines) > len(lines) / 2:
            return spaces
    if not votes:
        return None
    # A spreadsheet's tabs are in every row, even where a comma comes before them.
    if votes[TAB] and share(len(TAB.filled_cells(line)) > 1 for line in lines) > 0.8:
        return TAB
    return max(PUNCTUATION, key=lambda separator: votes[separator])


def first_separator(line: str) -> Separator | None:
    """The first punctuation that has something on each side, and is not in quotes or a number."""
    bare = re.sub(r'"[^"]*"|(?<=\s)\d{1,3}(?:,\d{3})+\s*$', "x", _masked(without_bullet(line)))
    bare = re.sub(r"^[\s,;|]+", "", bare).rstrip(" \t\xa0,;|:")
    found = {each: match.start() for each in PUNCTUATION if (match := each.pattern.search(bare))}
    return min(found, key=found.__getitem__, default=None)


def _is_parted_by(spaces: Separator, line: str) -> bool:
    """Whether spaces part the line before any punctuation does."""
    if " " not in line and "\xa0" not in line:
        return False
    cells = spaces.filled_cells(line)
    if spaces is BESIDE_NUMBER and sum(not is_number(cell) for cell in cells) != 1:
        return False
    if not cells or len(spaces.split(line)) < 2:
        return False
    punctuation = first_separator(line)
    if punctuation is None:
        return True
    before = punctuation.split(line)[0]
    return spaces is not BESIDE_NUMBER and len(spaces.split(line)[0]) < len(before)
