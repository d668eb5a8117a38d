"""One language's forms and verdicts, put together."""

import marshal
from math import inf
from pathlib import Path

from platformdirs import user_cache_path

from wordstats.rules.languages import LANGUAGES

from .derived import add_compounds, add_words_with_endings
from .forms import Form, Gatherer, likelihood
from .frequencies import Frequencies
from .offensive import published_offensive
from .reviews import Review, Verdict
from .sources import SOURCES

CACHE = user_cache_path("wordstats-build")  # For npm's packages and the gathered forms.
MOST_WORDS = 400_000
_MOST_GATHERED = MOST_WORDS * 6 // 5  # Some fold alike, and some are refused.
_WELL_KNOWN = 2.0  # On the Zipf scale.
# A form that is this much commoner than its stem is probably a word in its own right.
_OVER_ITS_STEM = 1.0


class Language:
    def __init__(self, code: str, *, reuse: bool) -> None:
        """With `reuse`, the forms are not gathered again, which is the slow part."""
        self.code, self.source, self.alphabet = code, SOURCES[code], LANGUAGES[code].alphabet
        self.review, self.counts = Review(code), Frequencies(code)
        self.published_offensive = published_offensive(code, CACHE)
        words = Gatherer(self.source, self.counts)
        path = CACHE / f"{code}.forms"
        if not (reuse and path.exists()):
            _gather(words, path)
        rows, left_out = marshal.loads(path.read_bytes())
        words.forms = {word: Form(*fields) for word, *fields in rows}
        for entry in self.review.added:
            stem, *forms = entry.split("/")
            words.add(stem, {stem, *forms, *left_out.get(stem, ())})
            for word in stem, *forms:  # So that it is not dropped as unlikely, to make room.
                form = words.forms.setdefault(word, Form(stem=stem, stems=(stem,)))
                form.zipf = max(form.zipf, _WELL_KNOWN)
        self.forms = words.forms
        listed = (self.review.of_parts | self.review.of_bases | self.review.of_forms).items()
        # As they are played. The dictionary may lack them, or have them with other accents.
        self.listed_as_unfit = {self.alphabet.fold(word): v for word, v in listed if v.is_unfit}

    def base_of(self, spelling: str) -> str:
        """The word whose verdict covers this form."""
        form = self.forms[spelling]
        is_its_own = form.zipf > max(form.stem_zipf + _OVER_ITS_STEM, _WELL_KNOWN)
        return (spelling if is_its_own else form.stem).lower()

    def verdict_on(self, spelling: str) -> Verdict | None:
        """None if it has not been read."""
        word, review = spelling.lower(), self.review
        if verdict := review.of(word) or self._unfit_by_its_look(word):
            return verdict
        verdict = self._of_base(self.base_of(spelling))
        others = {self._of_base(stem.lower()) for stem in self.forms[spelling].stems}
        if verdict is Verdict.NOT_A_WORD and others != {verdict}:
            verdict = None
        worst = next((other for other in Verdict if other.is_unfit and other in others), None)
        if worst is None or (verdict and verdict.is_unfit):
            return verdict
        # It may be an innocent word's form, so it is neither suggested nor held against anyone.
        return Verdict.RARE if verdict else worst

    def _of_base(self, base: str) -> Verdict | None:
        is_published = base in self.published_offensive
        return self.review.of_bases.get(base) or (Verdict.OFFENSIVE if is_published else None)

    def _unfit_by_its_look(self, word: str) -> Verdict | None:
        if word in self.published_offensive:
            return Verdict.OFFENSIVE
        for part, verdict in self.review.of_parts.items():
            if part in word:
                return verdict
        return None


def rank(word: str, form: Form) -> tuple[float, str]:
    """Sorts the forms that most deserve their room first."""
    is_well_known = form.zipf >= _WELL_KNOWN
    return -inf if is_well_known else -likelihood(len(word), form.zipf, form.stem_zipf), word


def _gather(words: Gatherer, path: Path) -> None:
    words.gather()
    if words.source.joins_words:
        add_compounds(words)
    if words.source.endings:
        add_words_with_endings(words)
    likeliest = sorted(words.forms.items(), key=lambda item: rank(*item))[:_MOST_GATHERED]
    rows = [(word, f.zipf, f.stem, f.stem_zipf, f.stems) for word, f in likeliest]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(marshal.dumps((rows, words.left_out)))
