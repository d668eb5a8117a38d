"""The word lists that are at hand, each opened when it is first needed."""

import lzma
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from wordstats.errors import InputError
from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.definitions import Definitions
from wordstats.lexicon.lexicon import Lexicon, compile_lexicon
from wordstats.lexicon.trie import Kind, Progress
from wordstats.lexicon.word_file import WordFile
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.letters import fold, is_playable

NO_DEFINITION = "There is no definition for this word."


class Lookup(NamedTuple):
    word: str
    accepted: bool
    common: bool
    definitions: list[str]

    @property
    def standing(self) -> str:
        if not self.accepted:
            return "not in the dictionary"
        return "accepted, common" if self.common else "accepted, a bonus word"


class Library:
    def __init__(self, cache_folder: Path) -> None:
        self.cache = Cache(cache_folder)
        self._english: Lexicon | None = None

    def english(self, progress: Progress | None = None) -> Lexicon:
        """The bundled list. `progress` hears from it only if it has to be compiled."""

        def build() -> bytes:
            if progress:
                progress(0)
            words = {entry.word: entry.kind for entry in english.entries()}
            return compile_lexicon(words, progress)

        if self._english is None:
            source = english.WORDS_FILE.read_bytes()
            self._english = Lexicon(self.cache.compiled("english", source, build))
        return self._english

    @cached_property
    def definitions(self) -> Definitions:
        source = english.DEFINITIONS_FILE.read_bytes()
        lines = self.cache.compiled("definitions", source, lambda: lzma.decompress(source))
        return Definitions(lines)

    def look_up(self, typed: str) -> Lookup:
        word = fold(typed.strip())
        kind = self.english().kind(word)
        senses = self.definitions.of(word) if kind else []
        return Lookup(word, kind is not None, kind is Kind.COMMON, senses)

    def from_file(self, path: str | Path, progress: Progress | None = None) -> Lexicon:
        """A player's own list: every word is common, and none is held back."""
        file = WordFile(path)

        def build() -> bytes:
            return compile_lexicon(dict.fromkeys(_playable_words(file), Kind.COMMON), progress)

        return Lexicon(self.cache.compiled("list", file.text.encode(), build))


def _playable_words(file: WordFile) -> list[str]:
    folded = (fold(entry.text) for entry in file.entries())
    words = [word for word in folded if len(word) <= MAX_WORD_LENGTH and is_playable(word)]
    if not words:
        raise InputError(f"{file.name} has no words of the letters A to Z. Put a word a line.")
    return words
