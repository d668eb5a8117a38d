"""What a view shows, in a form that every front end can draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

Cell = str | int


class Column(NamedTuple):
    title: str
    numeric: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[Column] = ()
    rows: Sequence[Sequence[Cell]] = ()
    notes: Sequence[str] = ()  # Sentences to show below it; with no rows, they are all there is.
    game_ids: Sequence[int] = ()  # The game that each row opens, if rows are games.
    more: bool = False  # Whether there is another page.


@dataclass(frozen=True)
class Chart:
    """A line through values in order, oldest first."""

    title: str
    values: Sequence[float]
    labels: Sequence[str]  # One for each value: its date.
    unit: str = ""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Calendar:
    title: str
    first_day: date  # A Monday.
    counts: Sequence[int]  # Games on each day, from then until today.
    notes: Sequence[str] = ()


Section = Table | Chart | Calendar


def columns(*titles: str) -> list[Column]:
    """A title that starts with ">" is that of a column of numbers, set to the right."""
    return [Column(title.removeprefix(">"), title.startswith(">")) for title in titles]


def figures(title: str, values: dict[str, Cell], notes: Sequence[str] = ()) -> Table:
    """Named figures, one a row."""
    return Table(title, columns("", ""), list(values.items()), notes)
