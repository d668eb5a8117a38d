"""A player's own word list: a word a line."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordstats.errors import InputError
from wordstats.lexicon.text_file import read_text
from wordstats.text import shown

MAX_BYTES = 100_000_000
MAX_WORDS = 5_000_000


class Entry(NamedTuple):
    text: str
    times: int | None = None
    definition: str | None = None


class WordFile:
    def __init__(self, path: str | Path) -> None:
        self.name = shown(path, 200)
        self.text = read_text(path, MAX_BYTES)

    def entries(self) -> Iterator[Entry]:
        """Each line as it was written, less comments, quotes and stray spaces."""
        if max(self.text.count("\n"), self.text.count("\r")) > MAX_WORDS:
            raise InputError(f"{self.name} has over {MAX_WORDS:,} lines. Use a shorter list.")
        for line in self.text.splitlines():
            if entry := " ".join(line.partition("#")[0].split()).strip('"\u201c\u201d,; '):
                yield Entry(entry)
