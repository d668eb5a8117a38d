"""How many of a language's everyday words its list accepts."""

from collections.abc import Container
from typing import NamedTuple

from .language import Language
from .reviews import Verdict

FREQUENT_WORDS = 10_000


class Coverage(NamedTuple):
    of_what: str
    tried: int
    refused: list[str]
    least: float

    @property
    def share(self) -> float:
        return 1 - len(self.refused) / self.tried

    def __str__(self) -> str:
        return f"{self.share:.2%} of {self.tried:,} {self.of_what}"


def frequent_words(language: Language, count: int = FREQUENT_WORDS) -> list[str]:
    """Less those that have been read as names, abbreviations or foreign words, or as unfit."""
    alphabet, review = language.alphabet, language.review
    playable = [
        word
        for word in language.counts.most_frequent_first
        if len(word) > 1 and alphabet.is_playable(alphabet.fold(word))
    ]
    verdicts = (review.of_bases | review.of_forms).items()
    unwanted = {word.casefold() for word, v in verdicts if v is Verdict.NOT_A_WORD or v.is_unfit}
    return [word for word in playable[:count] if word not in unwanted]


def coverages(language: Language, accepted: Container[str]) -> list[Coverage]:
    def coverage(of_what: str, words: list[str], least: float) -> Coverage:
        refused = [word for word in words if language.alphabet.fold(word) not in accepted]
        return Coverage(of_what, len(words), refused, least)

    return [
        coverage("frequent words", frequent_words(language), 0.995),
        coverage("learner's words", language.review.learners_words, 0.99),
    ]
