"""Printing: lines, JSON, and the one drawer for every table."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from wordstats.cli.wording import with_flags
from wordstats.notices import Notice
from wordstats.statistics.sections import Section


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def tell(notices: Iterable[Notice]) -> None:
    for notice in notices:
        say(with_flags(notice))


def remark(line: str) -> None:
    """Say something without spoiling output that a program may be reading."""
    print(line, file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    say(json.dumps(value, indent=2))


def print_sections(sections: Iterable[Section]) -> None:
    from rich.console import Console

    from wordstats.drawing.sections import drawn

    # A pipe has no width to fit, and folded words would be hard to search for.
    console = Console(width=None if sys.stdout.isatty() else 120)
    for number, section in enumerate(sections):
        if number:
            say("")
        say(section.title)
        if picture := drawn(section, console.width):
            console.print(picture)
        for note in section.notes:
            say(note)
