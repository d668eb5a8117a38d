"""How words grow from one another, as far as spelling alone can tell. Endings are English."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

_ENDINGS = ("s", "es", "ed", "ing")
_SHORTEST_STEM = 3
_ONE_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


class Relation(StrEnum):
    ENDING = "ending"
    REVERSAL = "reversal"
    ANAGRAM = "anagram"


class Relative(NamedTuple):
    """A found word that leads to another."""

    word: str
    relation: Relation


def relatives(
    words: Iterable[str], found: Collection[str], *, english: bool
) -> dict[str, Relative]:
    """For each word that has one, the found word, other than itself, that leads to it best.

    Having found "rat", that is "rats", "tar" and "art"; having found "rats", "rat" too.
    """
    by_letters = defaultdict(list)
    for word in found:
        by_letters[_letters(word)].append(word)
    known = set(found)
    words = list(words)
    grown_from: dict[str, str] = {}
    if english:
        either = known.union(words)
        grown_from = {stem: word for word in found if (stem := stem_among(word, either))}

    def relative(word: str) -> Relative | None:
        if english and (other := stem_among(word, known) or grown_from.get(word)):
            return Relative(other, Relation.ENDING)
        others = [other for other in by_letters.get(_letters(word), ()) if other != word]
        if word[::-1] in others:
            return Relative(word[::-1], Relation.REVERSAL)
        return Relative(others[0], Relation.ANAGRAM) if others else None

    return {word: lead for word in words if (lead := relative(word))}


def anagram_sets(words: Iterable[str]) -> list[list[str]]:
    """Each group of two or more words with the same letters."""
    by_letters = defaultdict(list)
    for word in words:
        by_letters[_letters(word)].append(word)
    return [group for group in by_letters.values() if len(group) > 1]


def stem_among(word: str, words: Container[str]) -> str | None:
    """The one of these that takes -s, -ed or -ing, by the rules, to make `word`.

    Spelling cannot tell a true -er or -est from those of "corner" and "honest".
    """
    for stem in _regular_stems(word):
        if stem in words:
            return stem
    return None


@lru_cache(maxsize=4096)
def _regular_stems(word: str) -> tuple[str, ...]:
    long_enough = (stem for stem in _stems(word) if len(stem) >= _SHORTEST_STEM)
    return tuple(stem for stem in long_enough if word in _regular_forms(stem))


def _regular_forms(stem: str) -> list[str]:
    if stem.endswith("y") and stem[-2] not in "aeiou":
        return [stem + "ing", stem[:-1] + "ies", stem[:-1] + "ied"]
    plural = stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if stem.endswith("ee"):  # "Seed" is not from "see".
        return [plural, stem + "ing"]
    roots = [stem + stem[-1]]
    if not _ONE_SHORT_SYLLABLE.fullmatch(stem):
        roots.append(stem.removesuffix("e"))
    return [plural, *(root + ending for root in roots for ending in ("ed", "ing"))]


def _letters(word: str) -> str:
    return "".join(sorted(word))


def _stems(word: str) -> Iterator[str]:
    """What `word` might be an ending away from: "planted" gives "plant" and "plante"."""
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        yield stem
        if ending[0] in "ei":
            yield stem + "e"
            if stem[-1] == stem[-2]:
                yield stem[:-1]
        if stem.endswith("i"):
            yield stem[:-1] + "y"
