"""A ready-made language as a dictionary."""

from wordstats.common.batches import Progress
from wordstats.lexicon.bundled import Bundled
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.ready_made import ReadyMade


class LanguageDictionary(Dictionary):
    """It has no definitions, and no words of a child's own."""

    is_ready_made = True

    def __init__(self, bundled: Bundled, name: str) -> None:
        self.words = ReadyMade(name, bundled.cache)
        super().__init__(bundled, name, self.words.file.alphabet, self.words.file.weights)

    def lexicon(self, progress: Progress | None = None) -> Lexicon:
        return self.words.lexicon(progress)

    def spelling(self, word: str) -> str:
        return self.words.spelling(word)

    def rarity(self, word: str) -> int:
        return self.words.rarity(word)
