"""Which language a list is likely to be in, going by its letters and articles."""

from collections import Counter
from collections.abc import Iterable

from wordstats.rules.languages import LANGUAGES, Language

# English borrows a few accents, so fewer words than this with one tell nothing.
_LEAST_SHARE_WITH_ACCENTS = 0.02
_IN_ENGLISH = "café cliché décor entrée façade fiancé fiancée jalapeño naïve piñata purée résumé"
_BORROWED = frozenset(_IN_ENGLISH.split())


def likely_language(words: Iterable[str]) -> str | None:
    """From words as they were written. None if nothing shows a language other than English."""
    words = list(words)
    by_letters = _by_letters(words)
    starts = Counter(word.partition(" ")[0] for word in words if " " in word)
    nouns = {code: sum(map(starts.__getitem__, each.articles)) for code, each in LANGUAGES.items()}
    # A learner's articles say more than the few accents of a short list.
    best = max(nouns, key=lambda code: (nouns[code], code == by_letters))
    return best if best != "en" and nouns[best] >= max(2, len(words) / 4) else by_letters


def _by_letters(words: list[str]) -> str | None:
    marked = [word for word in words if not word.isascii() and word.lower() not in _BORROWED]
    if len(marked) == 1 and len(words) > 4:
        return None
    letters = Counter(letter for letter in "".join(marked).lower() if letter.isalpha())
    if len(marked) < _LEAST_SHARE_WITH_ACCENTS * len(words) or "".join(letters).isascii():
        return None
    # Of two that fit alike, the earlier row is taken.
    best = max(LANGUAGES, key=lambda code: _fit(LANGUAGES[code], letters))
    return best if _fit(LANGUAGES[best], letters) > 0 else None


def _fit(language: Language, letters: Counter[str]) -> int:
    """How many of the letters beyond a to z it writes, less those that it does not."""
    written = language.alphabet.letters + language.accented
    unusual = ((letter, times) for letter, times in letters.items() if not letter.isascii())
    return sum(times if letter in written else -times for letter, times in unusual)
