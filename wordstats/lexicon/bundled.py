"""The bundled English words and definitions, each opened when it is first needed."""

import lzma
from functools import cached_property

from wordstats.common.batches import Progress
from wordstats.lexicon import english
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.definitions import Definitions
from wordstats.lexicon.levels import Levels
from wordstats.lexicon.lexicon import Lexicon, compile_lexicon, compile_variant
from wordstats.lexicon.trie import Kind
from wordstats.rules.languages import ENGLISH_ALPHABET


class Bundled:
    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self._english: Lexicon | None = None
        self._childs_english: Lexicon | None = None

    def english(self, progress: Progress | None = None) -> Lexicon:
        """The bundled list. `progress` hears from it only if it has to be compiled."""

        def build() -> list[bytes]:
            if progress:
                progress(0)
            words: dict[Kind, list[str]] = {kind: [] for kind in Kind}
            long_words = []
            for entry in english.entries():
                words[entry.kind].append(entry.word)
                if entry.can_be_long_word:
                    long_words.append(entry.word)
            return compile_lexicon(words, ENGLISH_ALPHABET, progress, long_words)

        if self._english is None:
            source = english.WORDS_FILE.read_bytes()
            self._english = Lexicon(self.cache.compiled("english", source, build), ENGLISH_ALPHABET)
        return self._english

    @property
    def childs_english(self) -> Lexicon:
        return self.prepare_childs_english()

    def prepare_childs_english(self, progress: Progress | None = None) -> Lexicon:
        """The same words. Only a child's are common, and grown-up ones are never suggested."""

        def build() -> list[bytes]:
            if progress:
                progress(0)
            kinds, long_words = {}, []
            for entry in english.entries():
                if entry.is_grown_up:
                    kinds[entry.word] = Kind.NEVER_SUGGESTED
                elif entry.kind is Kind.COMMON:
                    kinds[entry.word] = Kind.COMMON if entry.is_for_children else Kind.BONUS
                if entry.is_for_children and entry.can_be_long_word:
                    long_words.append(entry.word)
            return compile_variant(self.english(), kinds, long_words)

        if self._childs_english is None:
            compiled = self.cache.compiled("childs-english", english.WORDS_FILE.read_bytes(), build)
            self._childs_english = Lexicon(compiled, ENGLISH_ALPHABET, for_children=True)
        return self._childs_english

    @cached_property
    def levels(self) -> Levels:
        source = english.WORDS_FILE.read_bytes()
        return Levels(self.cache.compiled("levels", source, lambda: lzma.decompress(source)))

    @cached_property
    def definitions(self) -> Definitions:
        source = english.DEFINITIONS_FILE.read_bytes()
        lines = self.cache.compiled("definitions", source, lambda: lzma.decompress(source))
        return Definitions(lines)
