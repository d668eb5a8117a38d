"""Choose a language's words from its forms, and give each its level and flags."""

import re
from collections import Counter
from collections.abc import Mapping, Set
from math import inf
from typing import Any, NamedTuple
from unicodedata import is_normalized

from wordstats.lexicon.english import COMMON_LEVEL, WordFlag
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.weights import weights_from_counts

from .forms import LENGTHS, Form, likelihood
from .names import known_names
from .reviews import Review
from .sources import Source

MOST_WORDS = 400_000
EVERYDAY_LEVEL, DEMOTED_LEVEL, UNSEEN_LEVEL = 20, 50, 70
# The least Zipf frequency of each level.
_LEVELS = {10: 4.5, EVERYDAY_LEVEL: 3.6, COMMON_LEVEL: 2.9, DEMOTED_LEVEL: 2.0, 60: 0.1}
# By length. Initials, slips and broken words swell the counts of short strings.
_NOISE = {2: 1.2, 3: 0.6, 4: 0.25}
_SHORTEST_LONG_WORD = 5
_SECRET_LENGTHS = range(4, 11)


class Row(NamedTuple):
    word: str  # Folded.
    level: int
    flags: str
    spelling: str  # Empty if it is the same.

    @property
    def is_common(self) -> bool:
        return self.level <= COMMON_LEVEL and WordFlag.NEVER_SUGGESTED not in self.flags


class Chooser:
    def __init__(
        self, source: Source, alphabet: Alphabet, review: Review, offensive: Set[str]
    ) -> None:
        self._source, self._alphabet = source, alphabet
        self._review, self._offensive = review, offensive

    def rows(self, forms: Mapping[str, Form]) -> list[Row]:
        spellings = self._commonest_spellings(forms)
        likeliest = sorted(spellings, key=lambda word: rank(word, forms[spellings[word]]))
        return sorted(
            self._row(word, spellings[word], forms[spellings[word]])
            for word in likeliest[:MOST_WORDS]
        )

    def _commonest_spellings(self, forms: Mapping[str, Form]) -> dict[str, str]:
        def standing(spelling: str) -> tuple[float, float, bool, str]:
            return forms[spelling].zipf, forms[spelling].stem_zipf, spelling.islower(), spelling

        best: dict[str, str] = {}
        refused = self._review.refused
        for spelling, form in forms.items():
            if spelling in refused or refused.issuperset(form.stems):
                continue
            word = self._alphabet.fold(spelling)
            if self._can_be_a_word(word, spelling):
                best[word] = max(best[word], spelling, key=standing) if word in best else spelling
        return best

    def _can_be_a_word(self, word: str, spelling: str) -> bool:
        has_a_vowel = "y" in word or not self._alphabet.vowel_set.isdisjoint(word)
        is_plain = spelling.islower() or (self._source.has_capital_nouns and spelling.istitle())
        return (
            has_a_vowel
            and is_normalized("NFKC", spelling)
            and is_plain
            and len(word) in LENGTHS
            and self._alphabet.is_playable(word)
        )

    def _row(self, word: str, spelling: str, form: Form) -> Row:
        zipf = (
            form.zipf - _NOISE.get(len(word), 0) if form.zipf > _LEVELS[COMMON_LEVEL] else form.zipf
        )
        level = next((level for level, least in _LEVELS.items() if zipf >= least), UNSEEN_LEVEL)
        if spelling in self._review.demoted:
            level = max(level, DEMOTED_LEVEL)
        return Row(
            word, level, self._marks(word, spelling, form, level), spelling * (spelling != word)
        )

    def _marks(self, word: str, spelling: str, form: Form, level: int) -> str:
        if self._is_offensive(spelling, form):
            return WordFlag.NEVER_SUGGESTED
        if (
            level > EVERYDAY_LEVEL
            or not form.is_base
            or re.search(self._source.inflected, spelling)
            or spelling in self._review.no_targets
            or known_names()[spelling.lower()] > 2
        ):
            return ""
        is_long, is_secret = len(word) >= _SHORTEST_LONG_WORD, len(word) in _SECRET_LENGTHS
        return WordFlag.LONG_WORD * is_long + WordFlag.SECRET * is_secret

    def _is_offensive(self, spelling: str, form: Form) -> bool:
        """Unless it is listed itself, a form goes by the stem that it likeliest comes from."""
        word = spelling.lower()
        if word in self._review.innocent:
            return False
        is_listed = word in self._offensive or form.stem.lower() in self._offensive
        return is_listed or any(part in word for part in self._review.offensive_parts)


def rank(word: str, form: Form) -> tuple[float, str]:
    """Sorts the forms that most deserve their room first."""
    is_well_known = form.zipf >= _LEVELS[DEMOTED_LEVEL]
    return -inf if is_well_known else -likelihood(len(word), form.zipf, form.stem_zipf), word


def heading(rows: list[Row], alphabet: Alphabet) -> dict[str, Any]:
    common = [row.word for row in rows if row.is_common]
    counts = Counter("".join(common))
    weights = weights_from_counts({letter: counts[letter] for letter in alphabet.letters}, alphabet)
    return {
        "alphabet": alphabet.to_json(),
        "weights": dict(weights),
        "words": len(rows),
        "common": len(common),
    }
