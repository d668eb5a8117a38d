"""Words in use that no dictionary lists: compounds, diminutives, and verbs with their pronouns."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from wordstats.rules.letters import fold

from .forms import LENGTHS, Gatherer
from .sources import HUNSPELL
from .speller import Speller

_RAREST_COMPOUND, _RAREST_WITH_AN_ENDING = 1.5, 2.0  # On the Zipf scale.
_WELL_ATTESTED = 2.5  # A compound as common as this gets all the forms of its last part.
# Hunspell takes almost any short string for a compound, so its parts must be familiar words.
_SHORTEST_ON_TRUST, _SHORTEST_PART, _RAREST_PART = 9, 3, 3.0


def add_compounds(words: Gatherer) -> None:
    speller = Speller(HUNSPELL / next(iter(words.source.dictionaries)))
    known = {word.lower(): form for word, form in sorted(words.forms.items(), reverse=True)}
    families = defaultdict(list)
    for word, form in words.forms.items():
        families[form.stem].append(word.lower())

    def is_familiar(part: str) -> bool:
        return part in known and known[part].zipf >= _RAREST_PART

    for word in _unknown(words, _RAREST_COMPOUND):
        spelling = next(filter(speller.accepts, _spellings(word, words)), None)
        if spelling is None:
            continue
        cuts = range(_SHORTEST_PART, len(spelling) - _SHORTEST_PART + 1)
        halves = [(spelling[:cut], spelling[cut:]) for cut in cuts if spelling[cut:] in known]
        sure = [pair for pair in halves if all(is_familiar(part.lower()) for part in pair)]
        if words.counts.of(word) >= _WELL_ATTESTED:  # Its first part may be no word: Lehrgang.
            sure += [(head, tail) for head, tail in halves if is_familiar(tail)]
        if sure:
            head, tail = sure[0]
            family = {spelling}
            if words.counts.of(word) >= _WELL_ATTESTED:
                forms = (head + form for form in families[known[tail].stem])
                family.update(filter(speller.accepts, forms))
            stem = head + known[tail].stem.lower()
            words.add(stem if stem in family else spelling, family)
        elif len(word) >= _SHORTEST_ON_TRUST:
            words.add(spelling, {spelling})


def add_words_with_endings(words: Gatherer) -> None:
    """Each is its own base form, but also counts as a form of the word that it was made from."""
    known = {fold(word): form for word, form in words.forms.items() if form.zipf}
    for word in _unknown(words, _RAREST_WITH_AN_ENDING):
        stems = tuple(
            stem
            for ending in words.source.endings
            if (found := re.fullmatch(ending.pattern, fold(word)))
            for end in ending.replaces
            if (form := known.get(found[1] + end))
            for stem in form.stems
            if re.search(ending.stem_pattern, stem)
        )
        if stems and fold(word) not in known:
            words.add(word, {word})
            words.forms[word].stems += stems


def _unknown(words: Gatherer, rarest: float) -> list[str]:
    listed = {word.casefold() for word in words.forms}
    listed.update(word.casefold() for family in words.left_out.values() for word in family)
    return [
        word
        for word, zipf in words.counts.zipfs.items()
        if zipf >= rarest
        and len(word) in LENGTHS
        and word.isalpha()
        and word not in listed
        and not words.is_doubtful(word)
    ]


def _spellings(word: str, words: Gatherer) -> Iterator[str]:
    """wordfreq has no capitals and no ß."""
    if not words.source.has_capital_nouns:
        yield word
        return
    first, *rest = word.split("ss")
    for joints in product(("ss", "ß"), repeat=len(rest)):
        spelling = first + "".join(map(str.__add__, joints, rest))
        yield from (spelling, spelling.title())
