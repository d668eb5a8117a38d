"""How rare each English word is."""

import lzma
from functools import cache, lru_cache

from wordstats.lexicon.english import WORDS_FILE, EnglishWord
from wordstats.lexicon.sorted_lines import SortedLines


class Levels:
    """Lines of `word<TAB>level<TAB>flags`. Levels run from 10, the most familiar, to 80."""

    def __init__(self, lines: memoryview) -> None:
        self._fields = SortedLines(lines).fields
        self.of = lru_cache(maxsize=50_000)(self._look_up)

    def _look_up(self, word: str) -> int:
        """Zero for a word that is not in the list, or is not one to boast of in a family."""
        if not (fields := self._fields(word)):
            return 0
        entry = EnglishWord(word, int(fields[0]), fields[1])
        return 0 if entry.is_grown_up else entry.level


@cache
def levels_in_memory() -> Levels:
    """For an import, which has no cache folder."""
    return Levels(memoryview(lzma.decompress(WORDS_FILE.read_bytes())))
