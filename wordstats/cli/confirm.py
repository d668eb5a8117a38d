"""Asking before something that cannot be undone."""

from wordstats.cli.plain.terminal import InputEndedError, Terminal
from wordstats.common.errors import InputError


def confirm(question: str, *, yes: bool) -> None:
    if yes:
        return
    with Terminal() as terminal:
        try:
            answer = terminal.answer(f"{question} [y/N] ")
        except InputEndedError:
            answer = ""
    if answer.lower() not in ("y", "yes"):
        raise InputError("Nothing was changed. To go ahead, answer y or add --yes.")
