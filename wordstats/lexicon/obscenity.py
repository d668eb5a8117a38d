"""Finds an unfit word of any language in a name, and an English obscenity however it is spelt.

Many real names hold a rude word, so each word is looked for only as widely as is safe.
data/obscene-names.toml says how widely.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from wordstats.lexicon import english
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.unfit import CODES, ENGLISH_CODE, unfit_words
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.letters import fold
from wordstats.rules.names import look_of, visible_part

_LISTS_FILE = english.DATA / "obscene-names.toml"
_SIGNS_AS_LETTERS = (
    str.maketrans("01345789@$!+*", "oieastbgasitu"),
    str.maketrans("01345789@$!|*", "oleastbgasili"),
)
_MAYBE_NOT_LETTERS = (
    re.compile(r"(?<!\S)\d{2,}(?!\S)|!+(?!\S)"),  # A number by itself, or a closing !
    re.compile(r"[\d!]+(?!\S)"),  # Any that ends a word.
)
# Shorter words turn up by chance across a real name's space: Ana L, Sam Bo, Chin K.
_SHORTEST_ACROSS_WORDS = 7
_SHORTEST_EVERYDAY = 3


class _Spellings:
    """Words, which match with a letter stretched to `stretch` or more of itself."""

    def __init__(self, words: Iterable[str], stretch: int) -> None:
        self._patterns = defaultdict(list)
        for word in words:
            self._patterns[_without_repeats(word)].append(_run_lengths(word))
        self._stretch = stretch
        self._starts = {key[: end + 1] for key in self._patterns for end in range(len(key))}

    def ends_of_words(self, text: str, start: int) -> Iterator[int]:
        """Where each word that begins at `start` ends."""
        key = ""
        for end, letter in enumerate(text[start:], start + 1):
            if not key.endswith(letter):
                key += letter
            if key not in self._starts:
                return
            if key in self._patterns and self._is_spelt_as(text[start:end], key):
                yield end

    def __contains__(self, text: str) -> bool:
        return len(text) in self.ends_of_words(text, 0)

    def _is_spelt_as(self, text: str, key: str) -> bool:
        return any(
            all(
                typed == needed or typed >= max(needed, self._stretch)
                for typed, needed in zip(_run_lengths(text), pattern, strict=True)
            )
            for pattern in self._patterns[key]
        )


class _WordKinds(NamedTuple):
    anywhere: re.Pattern[str]
    compounding: _Spellings
    alone: _Spellings
    also_names: frozenset[str]
    names_elsewhere: frozenset[str]
    company: frozenset[str]
    everyday: frozenset[str]
    innocent: frozenset[str]


def is_obscene(name: str) -> bool:
    readings = set(_readings(name))
    words = {word for reading in readings for word in reading}
    phrases = {
        "".join(reading[start:end])
        for reading in readings
        for start, end in combinations(range(len(reading) + 1), 2)
        if end - start > 1
    }
    return (
        any(map(_is_obscene_word, words))
        or any(map(_is_obscene_phrase, phrases))
        or any(_has_an_unfit_word(name, code) for code in CODES)
    )


def _has_an_unfit_word(name: str, code: str) -> bool:
    """Only as a whole word, and by that language's own letters: Swedish "kåt" is not Kat."""
    alphabet, kinds = LANGUAGES[code].alphabet, _word_kinds()
    visible = re.sub("(?<=[a-z])(?=[A-Z])", " ", visible_part(name))
    spellings = (visible, _MAYBE_NOT_LETTERS[1].sub(" ", visible).translate(_SIGNS_AS_LETTERS[0]))
    words = {word for text in spellings for word in _words_of(alphabet.fold(text))}
    unfit = words & unfit_words(code).for_a_child
    unfit -= kinds.also_names | kinds.names_elsewhere | kinds.innocent
    return bool(unfit if code == ENGLISH_CODE else unfit - kinds.everyday)


def rude_in_a_name() -> frozenset[str]:
    """Words that a class would point at, beyond the dictionary's: "sex", "fck"."""
    lists = _lists()
    return lists["anywhere"] | lists["compounding"] | lists["alone"]


def _readings(name: str) -> Iterator[tuple[str, ...]]:
    """The words that someone might see in a name."""
    visible = visible_part(name)
    spacings = {
        visible,
        re.sub("(?<=[a-z])(?=[A-Z])", " ", visible),
        "".join(visible_part(character) or " " for character in name),
    }
    for spacing in spacings:
        text = " ".join(fold(look_of(part)) for part in spacing.split())
        yield _words_of(text)
        for not_letters, signs in product(_MAYBE_NOT_LETTERS, _SIGNS_AS_LETTERS):
            # A last 1 is never an l: Ana1 is a second Ana.
            spelt = re.sub(r"1\b", "i", not_letters.sub(" ", text))
            yield _words_of(spelt.translate(signs))


def _words_of(text: str) -> tuple[str, ...]:
    """Letters that are spaced out make one word."""
    words: list[str] = []
    for are_letters, run in groupby(re.findall(r"[^\W\d_]+", text), lambda word: len(word) == 1):
        found = list(run)
        words += ["".join(found)] if are_letters else found
    return tuple(words)


def _is_obscene_word(word: str) -> bool:
    kinds = _word_kinds()
    if word in kinds.innocent or word in kinds.also_names:
        return False
    return (
        bool(kinds.anywhere.search(word))
        or _is_made_of(word, kinds.alone, kinds.company)
        or _is_made_of(word, kinds.compounding, kinds.everyday)
    )


def _is_obscene_phrase(joined: str) -> bool:
    kinds = _word_kinds()
    if kinds.anywhere.fullmatch(joined) or joined in kinds.compounding:
        return True
    if joined in kinds.alone:
        return len(joined) >= _SHORTEST_ACROSS_WORDS
    return joined not in kinds.innocent and _is_made_of(joined, kinds.alone, kinds.company)


def _is_made_of(text: str, rude: _Spellings, others: frozenset[str]) -> bool:
    """Whether text splits wholly into rude words and others, with at least one rude."""
    rude_up_to = {0: False}
    for start in range(len(text)):
        if start not in rude_up_to:
            continue
        for end in range(start + 1, len(text) + 1):
            if text[start:end] in others:
                rude_up_to[end] = rude_up_to.get(end, False) or rude_up_to[start]
        for end in rude.ends_of_words(text, start):
            rude_up_to[end] = True
    return rude_up_to.get(len(text), False)


def _without_repeats(text: str) -> str:
    return "".join([letter for letter, _ in groupby(text)])


def _run_lengths(text: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(text)]


def _lists() -> dict[str, frozenset[str]]:
    table = tomllib.loads(_LISTS_FILE.read_text(encoding="utf-8"))
    return {kind: frozenset(words.split()) for kind, words in table.items()}


@cache
def _word_kinds() -> _WordKinds:
    lists = _lists()
    stretched = ("".join(f"{letter}+" for letter in word) for word in sorted(lists["anywhere"]))
    alone = unfit_words(ENGLISH_CODE).offensive | lists["alone"] | lists["compounding"]
    everyday = {
        entry.word
        for entry in english.entries()
        if entry.kind == Kind.COMMON and len(entry.word) >= _SHORTEST_EVERYDAY
    }
    return _WordKinds(
        anywhere=re.compile("|".join(stretched)),
        compounding=_Spellings(lists["compounding"], stretch=2),
        # A doubled letter often makes another word of these: rapper, Jaap.
        alone=_Spellings(alone - lists["innocent"], stretch=3),
        also_names=lists["also_names"],
        names_elsewhere=frozenset().union(*(unfit_words(code).first_names for code in CODES)),
        company=lists["company"],
        everyday=lists["company"] | everyday,
        innocent=lists["innocent"],
    )
