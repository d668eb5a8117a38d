"""The word lists that are at hand, each opened when it is first needed."""

from functools import lru_cache
from pathlib import Path

from wordstats.lexicon.bundled import Bundled
from wordstats.lexicon.cache import Cache
from wordstats.lexicon.dictionary import Dictionary, EnglishDictionary, ListDictionary, Lookup
from wordstats.lexicon.word_list import WordList
from wordstats.rules.settings import ADULT, ENGLISH, READY_MADE


class Library(Bundled):
    def __init__(self, cache_folder: Path) -> None:
        super().__init__(Cache(cache_folder))
        self._opened = lru_cache(maxsize=32)(self._open)

    def dictionary(
        self, name: str = ENGLISH, word_list: WordList | None = None, vocabulary: str = ADULT
    ) -> Dictionary:
        """With no `word_list`, it is the ready-made language of that name, or else English."""
        dictionary = self._opened(name, word_list)
        # An equal list that was opened earlier may be read from a place that no longer has it.
        dictionary.word_list = word_list
        return dictionary.suited_to(vocabulary)

    def look_up(self, typed: str) -> Lookup:
        return self.dictionary().look_up(typed)

    def _open(self, name: str, word_list: WordList | None) -> Dictionary:
        if word_list:
            return ListDictionary(self, name, word_list)
        if name not in READY_MADE:
            return EnglishDictionary(self, name)
        from wordstats.lexicon.language_dictionary import LanguageDictionary

        return LanguageDictionary(self, name)
