"""Prints docs/commands.md from the command line's own help."""

from collections.abc import Iterator
from typing import Any

import typer

from wordstats.cli.app import app

_SAME_EVERYWHERE = ("--db", "--install-completion", "--show-completion")
_HEAD = """\
# Commands

<!-- Written by `make docs` from the commands' own help. Change that, not this. -->

Every command takes `--help`. Those that use the database take `--db PATH|URL`, before or after the
command's name. `wordstats --install-completion` sets up your shell. A refusal exits with 1, and an
unknown option with 2.
"""


def reference() -> str:
    return "\n".join([_HEAD, *_describe(typer.main.get_command(app), "wordstats")])


def _describe(command: Any, name: str) -> Iterator[str]:
    summary, _, example = command.help.partition("Example: ")
    yield from (f"## `{name}`", "", " ".join(summary.split()), "", f"    {example.strip()}", "")
    parameters = [p for p in command.params if not p.hidden and p.opts[0] not in _SAME_EVERYWHERE]
    if parameters:
        yield from ("| | |", "|---|---|", *map(_row, parameters), "")
    for child in getattr(command, "commands", ()):
        yield from _describe(command.commands[child], f"{name} {child}")


def _row(parameter: Any) -> str:
    flags = [flag for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-"]
    usage = f"{', '.join(flags)} {parameter.metavar or ''}".strip().replace("|", r"\|")
    return f"| `{usage}` | {parameter.help} |"


if __name__ == "__main__":
    print(reference(), end="")
