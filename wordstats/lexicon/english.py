"""The bundled English words. docs/dictionary.md describes the files."""

import lzma
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordstats.lexicon.trie import Kind

DATA = Path(__file__).parent / "data"
WORDS_FILE = DATA / "english-words.tsv.xz"
DEFINITIONS_FILE = DATA / "english-definitions.tsv.xz"
COMMON_LEVEL = 35


class WordMark(StrEnum):
    CHILD = "c"
    GROWN_UP = "g"
    CHILD_SECRET = "k"
    LONG_WORD = "l"
    SECRET = "s"
    NEVER_SUGGESTED = "x"


class EnglishWord(NamedTuple):
    word: str
    level: int
    marks: str

    @property
    def kind(self) -> Kind:
        if WordMark.NEVER_SUGGESTED in self.marks:
            return Kind.NEVER_SUGGESTED
        return Kind.COMMON if self.level <= COMMON_LEVEL else Kind.BONUS

    @property
    def is_for_children(self) -> bool:
        """Known to an eight-year-old. Such a word is always common, and never grown-up."""
        return WordMark.CHILD in self.marks

    @property
    def is_grown_up(self) -> bool:
        """About sex, drugs or cruelty, or never suggested: a child is not shown it."""
        return WordMark.GROWN_UP in self.marks or WordMark.NEVER_SUGGESTED in self.marks

    @property
    def can_be_long_word(self) -> bool:
        """An everyday word of five letters or more, fit for anyone, and no mere plural."""
        return WordMark.LONG_WORD in self.marks


def entries() -> Iterator[EnglishWord]:
    for line in lzma.decompress(WORDS_FILE.read_bytes()).decode().splitlines():
        word, level, marks = line.split("\t")
        yield EnglishWord(word, int(level), marks)


@cache
def never_suggested() -> frozenset[str]:
    text = lzma.decompress(WORDS_FILE.read_bytes()).decode()
    # Such a word has no other mark.
    chunks = text.split(f"\t{WordMark.NEVER_SUGGESTED}\n")[:-1]
    return frozenset(chunk.rpartition("\n")[2].partition("\t")[0] for chunk in chunks)


def licences() -> dict[str, str]:
    """The licence of each source, by the source's name."""
    paths = sorted((DATA / "licences").glob("*.txt"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}
