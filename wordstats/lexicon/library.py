"""The word lists that are at hand, each opened when it is first needed."""

import lzma
from functools import cached_property, lru_cache
from pathlib import Path

from wordstats.batches import Progress
from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.definitions import Definitions
from wordstats.lexicon.dictionary import Dictionary, Lookup
from wordstats.lexicon.lexicon import Lexicon, compile_lexicon
from wordstats.lexicon.word_list import WordList
from wordstats.rules.settings import ENGLISH


class Library:
    def __init__(self, cache_folder: Path) -> None:
        self.cache = Cache(cache_folder)
        self._english: Lexicon | None = None
        self._opened = lru_cache(maxsize=32)(lambda *which: Dictionary(self, *which))

    def dictionary(self, name: str = ENGLISH, word_list: WordList | None = None) -> Dictionary:
        return self._opened(name, word_list)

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
        return self.dictionary().look_up(typed)
