"""Printing: lines, JSON, and the one drawer for every table."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from wordstats.statistics.sections import Cell, Table


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def remark(line: str) -> None:
    """Say something without spoiling output that a program may be reading."""
    print(line, file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    say(json.dumps(value, indent=2))


def print_sections(sections: Iterable[Table]) -> None:
    for number, section in enumerate(sections):
        say(*[""] * bool(number), section.title)
        if section.rows:
            _print_rows(section)
        for note in section.notes:
            say(note)


def _print_rows(table: Table) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    def text(cell: Cell) -> Text:
        return Text(str(cell))  # A plain string would be read as markup.

    drawn = RichTable(
        box=box.ROUNDED,
        show_header=any(column.title for column in table.columns),
        show_lines=any("\n" in str(row[0]) for row in table.rows),
    )
    for column in table.columns:
        justify = "right" if column.numeric else "left"
        drawn.add_column(text(column.title), justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in table.rows:
        drawn.add_row(*map(text, row))
    # A pipe has no width to fit, and folded words would be hard to search for.
    Console(width=None if sys.stdout.isatty() else 120).print(drawn)
