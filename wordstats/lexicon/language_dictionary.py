"""A ready-made language as a dictionary."""

from wordstats.common.batches import Progress
from wordstats.lexicon.bundled import Bundled
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.ready_made import ReadyMade
from wordstats.rules.settings import CHILD


class LanguageDictionary(Dictionary):
    """It has no definitions."""

    is_ready_made = True

    def __init__(self, bundled: Bundled, name: str) -> None:
        self.words = ReadyMade(name, bundled.cache)
        super().__init__(bundled, name, self.words.file.alphabet, self.words.file.weights)

    def lexicon(self, progress: Progress | None = None) -> Lexicon:
        is_for_child = self.vocabulary == CHILD
        return self.words.childs_lexicon(progress) if is_for_child else self.words.lexicon(progress)

    def may_suggest(self, word: str) -> bool:
        return bool((entry := self.words.entry(word)) and entry.is_read)

    def spelling(self, word: str, typed: str = "") -> str:
        return self.words.spelling(word, typed)

    def rarity(self, word: str) -> int:
        return self.words.rarity(word)
