"""Gather every form that a language's dictionary gives, with what is known of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from .affixes import AffixedDictionary
from .frequencies import Frequencies
from .names import is_abbreviation, is_german_noun, known_names
from .sources import HUNSPELL, Source

LENGTHS = range(2, 26)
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
    stems: tuple[str, ...] = ()  # All that it may come from.


def likelihood(length: int, zipf: float, stem_zipf: float) -> float:
    """How likely a player is to try a form. A board seldom holds a long one."""
    return max(zipf and zipf + 1, stem_zipf - 1.5, 0) - _COST_OF_A_LETTER * length


def _untied(word: str) -> str:
    """The Dutch dictionary writes ij as one letter."""
    return word.replace("ĳ", "ij")


class Gatherer:
    def __init__(self, source: Source, counts: Frequencies) -> None:
        self.source, self.counts = source, counts
        self.forms: dict[str, Form] = {}  # By spelling.
        # The forms of each stem that is in use, but looks like a name or an abbreviation.
        self.left_out: dict[str, set[str]] = {}

    def gather(self) -> None:
        main, *wider = self.source.dictionaries
        for stem, family in self._families(main):
            self.add(stem, family)
        for name in wider:
            self._add_wider(name)

    def add(self, stem: str, family: set[str]) -> None:
        zipfs = self._zipfs(family)
        stem_zipf = zipfs.get(stem, 0)
        for word, zipf in zipfs.items():
            if not zipf and likelihood(len(word), zipf, stem_zipf) < _LEAST_LIKELIHOOD:
                continue
            form = self.forms.get(word) or self.forms.setdefault(word, Form())
            form.zipf = max(form.zipf, zipf)
            form.stems += (stem,)
            if stem_zipf > form.stem_zipf:
                form.stem, form.stem_zipf = stem, stem_zipf

    def is_doubtful(self, word: str) -> bool:
        """Whether its count may be mostly that of a name, or of an English word."""
        if self.counts.of(word) >= _ONCE_IN_10_000:
            return False
        return word.lower() in known_names() or self.counts.is_commoner_in_english(word)

    def _families(self, name: str, *, seen_only: bool = False) -> Iterator[tuple[str, set[str]]]:
        dictionary = AffixedDictionary(HUNSPELL / name)
        stems = list(dictionary.stems())
        forbidden = {stem.word for stem in stems if dictionary.has_option(stem, "FORBIDDENWORD")}
        for stem in stems:
            is_seen = bool(self.counts.of(stem.word))
            is_word = not is_abbreviation(stem, dictionary) and (
                stem.word.islower() or (self.source.has_capital_nouns and is_german_noun(stem))
            )
            if len(stem.word) > LENGTHS[-1] or not (is_seen or (is_word and not seen_only)):
                continue
            for base, family in dictionary.families(stem):
                base, family = _untied(base), set(map(_untied, family - forbidden))
                if is_word:
                    yield base, family
                else:
                    self.left_out.setdefault(base, set()).update(family)

    def _zipfs(self, family: set[str]) -> dict[str, float]:
        """A name or an English word makes an obscure word that is spelt like it look common. The
        word's other forms give that away."""
        zipfs = {word: self.counts.of(word) for word in family if len(word) in LENGTHS}
        if len(family) > 1:
            for word in [word for word, zipf in zipfs.items() if zipf and self.is_doubtful(word)]:
                others = max(self.counts.of(other) for other in family if other != word)
                zipfs[word] = min(zipfs[word], others + _OVER_ITS_FAMILY)
        return zipfs

    def _add_wider(self, name: str) -> None:
        """It has many obscure words, so take only those in use, and none that is mostly a name."""
        known = set(self.forms)
        for stem, family in self._families(name, seen_only=True):
            new = {word for word in family - known if self.counts.of(word)}
            self.add(stem, {word for word in new if not self.is_doubtful(word)})
        for word in self.forms.keys() - known:
            if len(word) <= _WIDER_ONLY_SHORT:
                self.forms[word].zipf -= _WIDER_ONLY_DOUBT
