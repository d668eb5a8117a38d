"""Read the reviewed text files beside this module. `#` starts a comment line.

A name that ends in "/" is a folder, whose files are read as one.
"""

from pathlib import Path

REVIEWED_DIR = Path(__file__).parent


class ReviewError(Exception):
    """A reviewed file is malformed, or no longer fits the sources."""


def _lines(name: str) -> list[str]:
    path = REVIEWED_DIR / name
    paths = sorted(path.glob("*.txt")) if name.endswith("/") else [path]
    lines = [line for each in paths for line in each.read_text(encoding="utf-8").splitlines()]
    return [line for line in lines if line.strip() and not line.startswith("#")]


def read_words(name: str) -> set[str]:
    """Read a file of words, any number to a line."""
    return {word for line in _lines(name) for word in line.split()}


def read_marked(name: str, mark: str) -> set[str]:
    """Read the words that have this mark after them."""
    return {word.removesuffix(mark) for word in read_words(name) if word.endswith(mark)}


def read_table(name: str) -> dict[str, str]:
    """Read a file whose lines are a word, white space, and a value."""
    table: dict[str, str] = {}
    for line in _lines(name):
        word, *value = line.split(maxsplit=1)
        if word in table:
            raise ReviewError(f"{name}: {word} is listed twice")
        table[word] = "".join(value)
    return table


def require_none(words: set[str], problem: str) -> None:
    """Stop the build on a typo or a stale entry, which would otherwise do nothing, silently."""
    if words:
        raise ReviewError(f"{problem}: {' '.join(sorted(words))}")
