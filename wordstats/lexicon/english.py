"""The bundled English words. docs/dictionary.md describes the files."""

import lzma
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordstats.lexicon.trie import Kind

DATA = Path(__file__).parent / "data"
WORDS_FILE = DATA / "english-words.tsv.xz"
DEFINITIONS_FILE = DATA / "english-definitions.tsv.xz"
COMMON_LEVEL = 35


class EnglishWord(NamedTuple):
    word: str
    level: int
    marks: str

    @property
    def kind(self) -> Kind:
        if "x" in self.marks:
            return Kind.NEVER_SUGGESTED
        return Kind.COMMON if self.level <= COMMON_LEVEL else Kind.BONUS


def entries() -> Iterator[EnglishWord]:
    for line in lzma.decompress(WORDS_FILE.read_bytes()).decode().splitlines():
        word, level, marks = line.split("\t")
        yield EnglishWord(word, int(level), marks)


@cache
def never_suggested() -> frozenset[str]:
    text = lzma.decompress(WORDS_FILE.read_bytes()).decode()
    # Such a word is never also a secret, so its line ends with that mark.
    chunks = text.split("\tx\n")[:-1]
    return frozenset(chunk.rpartition("\n")[2].partition("\t")[0] for chunk in chunks)


def licences() -> dict[str, str]:
    """The licence of each source, by the source's name."""
    paths = sorted((DATA / "licences").glob("*.txt"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}
