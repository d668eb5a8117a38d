"""Gather every form that a language accepts, with what is known of it."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from .affixes import AffixedDictionary
from .frequencies import Frequencies
from .names import is_abbreviation, is_german_noun, known_names
from .sources import HUNSPELL, Source
from .speller import Speller

LENGTHS = range(2, 17)
# Hunspell takes almost any short string for a compound, and many a slip of the keys.
_SHORTEST_COMPOUND, _RAREST_COMPOUND = 9, 1.5
_COST_OF_A_LETTER = 0.6  # In Zipf units.
_LEAST_LIKELIHOOD = -6.7  # Of a form that was never seen: 11 letters, if its stem was not either.
_ONCE_IN_10_000 = 5
_OVER_ITS_FAMILY = 1.0  # How much commoner than its other forms a doubtful one may be.
_WIDER_ONLY_SHORT, _WIDER_ONLY_DOUBT = 5, 1.0


@dataclass(slots=True)
class Form:
    zipf: float = 0
    stem: str = ""  # The commonest of those that it may come from.
    stem_zipf: float = -1
    is_base: bool = False  # That stem is the form itself, and inflects.
    stems: tuple[str, ...] = ()  # All that it may come from.


def likelihood(length: int, zipf: float, stem_zipf: float) -> float:
    """How likely a player is to try a form. A board seldom holds a long one."""
    return max(zipf and zipf + 1, stem_zipf - 1.5, 0) - _COST_OF_A_LETTER * length


def _untied(word: str) -> str:
    """The Dutch dictionary writes ij as one letter."""
    return word.replace("ĳ", "ij")


class Gatherer:
    def __init__(self, source: Source, counts: Frequencies, added: Set[str]) -> None:
        self._source, self._counts = source, counts
        self._added = added
        self._forms: dict[str, Form] = {}

    def gather(self) -> dict[str, Form]:
        """By spelling."""
        for stem, family in self._families(self._source.dictionary):
            self._add(stem, family)
        if self._source.wider_dictionary:
            self._add_wider(self._source.wider_dictionary)
        if self._source.joins_words:
            self._add_compounds()
        for word in self._added - self._forms.keys():
            self._add(word, {word})
        return self._forms

    def _families(self, name: str, *, seen_only: bool = False) -> Iterator[tuple[str, set[str]]]:
        dictionary = AffixedDictionary(HUNSPELL / name)
        stems = list(dictionary.stems())
        forbidden = {stem.word for stem in stems if dictionary.has_option(stem, "FORBIDDENWORD")}
        for stem in stems:
            if len(stem.word) > LENGTHS[-1] or (seen_only and not self._counts.of(stem.word)):
                continue
            is_word = stem.word.islower() or (
                self._source.has_capital_nouns and is_german_noun(stem)
            )
            if stem.word in self._added or (is_word and not is_abbreviation(stem, dictionary)):
                for base, family in dictionary.families(stem):
                    yield _untied(base), set(map(_untied, family - forbidden))

    def _add(self, stem: str, family: set[str]) -> None:
        zipfs = self._zipfs(family)
        stem_zipf = zipfs.get(stem, 0)
        for word, zipf in zipfs.items():
            if not zipf and likelihood(len(word), zipf, stem_zipf) < _LEAST_LIKELIHOOD:
                continue
            form = self._forms.get(word) or self._forms.setdefault(word, Form())
            form.zipf = max(form.zipf, zipf)
            form.stems += (stem,)
            if stem_zipf > form.stem_zipf:
                form.stem, form.stem_zipf, form.is_base = stem, stem_zipf, False
            form.is_base |= form.stem == stem == word and len(family) > 1

    def _zipfs(self, family: set[str]) -> dict[str, float]:
        """A name or an English word makes an obscure word that is spelt like it look common. The
        word's other forms give that away."""
        zipfs = {word: self._counts.of(word) for word in family if len(word) in LENGTHS}
        if len(family) > 1:
            for word in [word for word, zipf in zipfs.items() if zipf and self._is_doubtful(word)]:
                others = max(self._counts.of(other) for other in family if other != word)
                zipfs[word] = min(zipfs[word], others + _OVER_ITS_FAMILY)
        return zipfs

    def _is_doubtful(self, word: str) -> bool:
        if self._counts.of(word) >= _ONCE_IN_10_000:
            return False
        return word.lower() in known_names() or self._counts.is_commoner_in_english(word)

    def _add_wider(self, name: str) -> None:
        """Only its words that are in use, and none that is mostly a name."""
        known = set(self._forms)
        for stem, family in self._families(name, seen_only=True):
            new = {word for word in family - known if self._counts.of(word)}
            self._add(stem, {word for word in new if not self._is_doubtful(word)})
        for word in self._forms.keys() - known:
            self._forms[word].is_base = False
            if len(word) <= _WIDER_ONLY_SHORT:
                self._forms[word].zipf -= _WIDER_ONLY_DOUBT

    def _add_compounds(self) -> None:
        speller = Speller(HUNSPELL / self._source.dictionary)
        known = {word.casefold() for word in self._forms}
        listed = {
            form.casefold()
            for dictionary in [AffixedDictionary(HUNSPELL / self._source.dictionary)]
            for stem in dictionary.stems()
            if not stem.word.islower()
            for _, family in dictionary.families(stem)
            for form in family
        }
        for word, zipf in self._counts.zipfs.items():
            if (
                zipf >= _RAREST_COMPOUND
                and _SHORTEST_COMPOUND <= len(word) <= LENGTHS[-1]
                and word.isalpha()
                and word not in known
                and word not in listed
                and not self._is_doubtful(word)
            ):
                spellings = [word, word.title()] if self._source.has_capital_nouns else [word]
                if spelling := next(filter(speller.accepts, spellings), None):
                    self._add(spelling, {spelling})
