"""What parts a word from the rest of its line."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordstats.lexicon.reading.finding.lines import is_number, share, tidy, without_mark

_MAX_ROW = 10_000


@dataclass(frozen=True)
class Separator:
    name: str
    pattern: re.Pattern[str]
    csv_delimiter: str | None = None
    joint: str = " "  # What puts a definition together again, if it had this separator in it.

    def split(self, line: str) -> list[str]:
        line = without_mark(line[:_MAX_ROW])
        if self.csv_delimiter and '"' in line:
            reader = csv.reader([line], delimiter=self.csv_delimiter, skipinitialspace=True)
            cells = next(reader)
        else:
            cells = self.pattern.split(line if self.csv_delimiter else line.strip())
        return [cell if cell.isascii() and cell.isalnum() else tidy(cell) for cell in cells]

    def filled_cells(self, line: str) -> list[str]:
        return [cell for cell in self.split(line) if cell]


TAB = Separator("tab", re.compile("\t"), "\t")
COMMA = Separator("comma", re.compile(","), ",", ", ")
SEMICOLON = Separator("semicolon", re.compile(";"), ";", "; ")
BAR = Separator("bar", re.compile(r"\|"), "|")
COLON = Separator("colon", re.compile(":"), joint=": ")
DASH = Separator("dash", re.compile(r"\s(?:--?|\u2013)\s|\u2014"), joint=" - ")
EQUALS = Separator("equals sign", re.compile("="), joint=" = ")
GAP = Separator("gap", re.compile(r"\s{2,}"))
SPACE = Separator("space", re.compile(r"\s+"))
BESIDE_NUMBER = Separator("space", re.compile(r"(?<=\d)\s++(?=\D)|(?<=[^\d\s])\s++(?=\d)"))

# These lead to a definition, whereas the others may as well lead to another word.
DEFINING = (COLON, DASH, EQUALS)
PUNCTUATION = (TAB, SEMICOLON, COMMA, BAR, *DEFINING)


def choose_separator(lines: Sequence[str]) -> Separator | None:
    """The separator that most of these lines use."""
    votes = Counter(separator for line in lines if (separator := first_separator(line)))
    for spaces in (BESIDE_NUMBER, GAP):
        if sum(_is_parted_by(spaces, line) for line in lines) > max(len(lines) / 2, votes.total()):
            return spaces
    if not votes:
        return None
    # A spreadsheet's tabs are in every row, even where a comma comes before them.
    if votes[TAB] and share(len(TAB.filled_cells(line)) > 1 for line in lines) > 0.8:
        return TAB
    return max(PUNCTUATION, key=lambda separator: votes[separator])


def first_separator(line: str) -> Separator | None:
    """The first punctuation that has something on each side, and is not in quotes or a number."""
    bare = re.sub(r'"[^"]*"|(?<=\s)\d{1,3}(?:,\d{3})+\s*$', "x", without_mark(line))
    bare = re.sub(r"^[\s,;|]+", "", bare).rstrip(" \t\xa0,;|:")
    found = {each: match.start() for each in PUNCTUATION if (match := each.pattern.search(bare))}
    return min(found, key=found.__getitem__, default=None)


def _is_parted_by(spaces: Separator, line: str) -> bool:
    cells = spaces.filled_cells(line)
    if spaces is BESIDE_NUMBER and sum(not is_number(cell) for cell in cells) != 1:
        return False
    return len(cells) > 1
