"""How often words are used, on the Zipf scale: 3 is once in a million words, 4 ten times."""

from functools import cache
from math import log10

import wordfreq

# English is about a hundredth of any language's sample, and more of its short words.
_ENGLISH_SHARE = 0.02
_LEFT_AT_LEAST = 0.05


@cache
def _shares(code: str) -> dict[str, float]:
    shares: dict[str, float] = wordfreq.get_frequency_dict(code, "large")
    return shares


class Frequencies:
    def __init__(self, code: str) -> None:
        english = _shares("en")
        self._shares = _shares(code)
        self.most_frequent_first = list(self._shares)
        self.zipfs = {
            word: 9
            + log10(max(share - _ENGLISH_SHARE * english.get(word, 0), share * _LEFT_AT_LEAST))
            for word, share in self._shares.items()
        }

    def of(self, word: str) -> float:
        """0 if it was never seen. wordfreq has no capitals and no ß."""
        return self.zipfs.get(word.casefold(), 0)

    def is_commoner_in_english(self, word: str) -> bool:
        return _shares("en").get(word.casefold(), 0) > self._shares.get(word.casefold(), 0)
