"""Remedies as the command line words them: with its flags and commands."""

from collections.abc import Mapping

from wordstats.common.files import quoted
from wordstats.common.notices import Step, Wording

_FLAGS = {"opponent": "--vs", "others": "--with", "mark": "--as", "everyone": "--all-players"}

_READINGS = {
    "layout lines": "--layout lines (if each line is one entry)",
    "layout columns": "--layout columns (if a line has one word and then facts about it)",
    "layout cells": "--layout cells (if they are all separate words)",
    "header": "--header (to leave the first line out)",
    "no_header": "--no-header (to keep every line)",
    "columns ROLES": "--columns ROLES (to say what each column holds)",
    "accept": "--accept (if it was read correctly)",
    "merge_repeats": "--merge-repeats (if a name that comes again in a class is one child)",
    "encoding": "--encoding NAME (such as cp1250, cp1251 or mac-roman)",
    "skip_names": "--skip-names (to leave out the capitalised words)",
}


def flag(option: str) -> str:
    if option in _READINGS:
        return _READINGS[option]
    return _FLAGS.get(option, f"--{option.replace('_', '-')}")


def _as_argument(name: str) -> str:
    return name if name.isalnum() else f'"{name}"'


def play_command(request: Mapping[str, object]) -> str:
    options = (
        flag(option) if value is True else f"{flag(option)} {quoted(str(value))}"
        for option, value in request.items()
    )
    return " ".join(["wordstats play", *options])


with_flags = Wording(
    {
        Step.ENLARGE_BOARD: "Try a larger --size.",
        Step.PLAY_UNTIMED: "Start one with: wordstats play --untimed",
        Step.PLAY_COMPUTER: "Add --vs computer.",
        Step.PRACTISE_LIST: "To have its words hidden: wordstats play --practice --words {name}",
        Step.START_NEW_GAME: "Leave out --resume to start a new one.",
        Step.SEE_GAMES: "See them with: wordstats stats games",
        Step.SEE_LINKS: "See them with: wordstats links",
        Step.SEE_UNDOABLE: "See them with: wordstats undo --list",
        Step.UNDO_FIRST: "Start with: wordstats undo {name}",
        Step.ADD_PLAYER: "To start: wordstats play --player {name}",
        Step.ADD_LIST: "To add a list: wordstats words add",
        Step.REPLACE_LIST: "Choose another name, or add --replace.",
        Step.REPLACE_FILE: "Choose another name, or add --force.",
        Step.READ_AS: "Add it with: wordstats words add FILE --name NAME {either}.",
        Step.READ_OTHERWISE: "To change that: {either}.",
        Step.EXPORT: "Make one: wordstats export FILE",
    },
    option=flag,
    name=_as_argument,
)
