"""Decide which words a child knows."""

from collections.abc import Mapping, Set

from .definitions import Field
from .families import Families
from .reviewed import read_marked, read_words, require_none


def listed_child_words() -> set[str]:
    return {word.rstrip("*") for word in read_words("child/") if not word.startswith("-")}


def child_secrets() -> set[str]:
    return read_marked("child/", "*")


def child_words(
    families: Families, written: Mapping[str, list[Field]], unfit: Set[str]
) -> set[str]:
    """The listed words and their natural inflections."""
    listed = listed_child_words()
    require_none(listed & unfit, "child/: not fit for a child")
    require_none(listed - written.keys(), "child/: no definition in plain/")
    kept_out = {word[1:] for word in read_words("child/") if word.startswith("-")}
    return listed | (
        families.with_natural_forms(listed) - kept_out - read_words("unfamiliar/") - unfit
    )
