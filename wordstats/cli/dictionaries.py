"""Turning what was typed for --dictionary or --words into a dictionary.

Only the command line does this, so nothing else can be made to read a file.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from wordstats.cli.options import inherited, open_household
from wordstats.cli.output import remark
from wordstats.cli.progress import progress_bar
from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.files import Folders, full_path
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import shown
from wordstats.household.actor import OWNER
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.rules.settings import DICTIONARIES, ENGLISH, READY_MADE

if TYPE_CHECKING:
    from wordstats.household.household import Household
    from wordstats.lexicon.reading.account import Reading

_PLAINLY_A_PATH = re.compile(r"\\|(^|/)\.{0,2}(/|$)")  # But "w/c 4 Jan" may be a stored list.


def is_file(typed: str) -> bool:
    if typed.lower() in DICTIONARIES:
        return False
    # Unlike Path's, these do not raise on a name that is too long. A pipe is no regular file.
    path = full_path(typed)
    is_there = os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112
    return is_there or _PLAINLY_A_PATH.search(typed) is not None


def open_dictionary(
    typed: str, library: Library, household: "Callable[[], Household]"
) -> Dictionary:
    """The database is opened only for the name of a stored list."""
    if typed.lower() in DICTIONARIES:
        dictionary = library.dictionary(typed.lower())
    elif is_file(typed):
        dictionary = _from_file(typed, library)
    else:
        from wordstats.household.word_lists import WordLists

        try:
            dictionary = WordLists(household(), OWNER).dictionary(typed)
        except NotFoundError as error:
            raise NotFoundError(
                f"There is no such file. {error.notice.text}", error.notice.remedy
            ) from None
    prepare(dictionary)
    return dictionary


def prepare(dictionary: Dictionary) -> None:
    with progress_bar("Preparing the word list (only once)") as report:
        dictionary.lexicon(report)


def _from_file(path: str, library: Library) -> Dictionary:
    from wordstats.cli.reading import account_lines
    from wordstats.lexicon.parsed_list import parse_list_cached
    from wordstats.lexicon.reading.source import Source

    def describe(reading: "Reading") -> list[str]:
        for doubt in reading.doubts:
            if "no_header" not in doubt.options:  # One line more or less is only remarked on.
                raise InputError(doubt.text, Remedy(Step.READ_AS, (*doubt.options, "accept")))
        return [line.strip() for line in account_lines(reading)]

    source = Source.at(path)
    with progress_bar("Reading the word list") as report:
        word_list, lines = parse_list_cached(library.cache, source, describe, report)
    for line in lines:
        remark(f"{source.name}: {line}")
    if any(" --" in line for line in lines):
        remark("Those options belong to: wordstats words add FILE --name NAME")
    # The "./" is there so that a file called "english" is not taken for the bundled list.
    return library.dictionary(shown(f"./{full_path(path).name}".lower(), 40), word_list)


def dictionary_for(ctx: typer.Context, typed: str | None, db: str | None) -> Dictionary:
    """For commands that otherwise need no database."""
    folders = Folders.from_environment()
    library = Library(folders.cache)
    place = db or inherited(ctx, "db") or folders.database_place()
    has_no_lists = isinstance(place, Path) and not place.exists()
    if has_no_lists and typed and typed.lower() in READY_MADE and not is_file(typed):
        prepare(dictionary := library.dictionary(typed.lower()))
        return dictionary
    return open_dictionary(
        ENGLISH if typed is None else typed, library, lambda: open_household(ctx, db)
    )


def chosen(household: "Household", typed: str | None) -> Dictionary | None:
    return None if typed is None else open_dictionary(typed, household.library, lambda: household)
