"""The bundled English words and definitions, each opened when it is first needed."""

import lzma
from functools import cached_property

from wordstats.batches import Progress
from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.definitions import Definitions
from wordstats.lexicon.lexicon import Lexicon, compile_lexicon


class Bundled:
    def __init__(self, cache: Cache) -> None:
        self.cache = cache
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
