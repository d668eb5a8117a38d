"""Whether a try is right, and which of its letters differ."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from wordstats.common.errors import MoveError
from wordstats.common.text import is_printable, listed
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.letters import spellings_of
from wordstats.rules.spelling.articles import articles_of

MAX_TRY_LENGTH = 200

# Signs that look alike, of which a keyboard chooses one for itself.
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_SIGN_NAMES = {"'": "an apostrophe", "-": "a hyphen", " ": "a space"}
_CORRECTIONS_TOLD = 3
# A dictionary's aid to saying a word. Spanish and Greek accents are part of the spelling.
_STRESS = re.compile("(?<=[аеиоуыэюяіє])(\u0308?)[\u0300\u0301]|[\u02c8\u02cc]")
_FINAL_SIGMA = "\u03c2"
_DAY_OR_MONTH = re.compile(r"\w+day|\w+uary|\w+ber|March|April|May|June|July|August")
_YO, _YE = "\u0451", "\u0435"


def tidied(text: str) -> str:
    """With one kind of apostrophe, hyphen and space, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_PLAIN_SIGNS)).split())


def clean_try(typed: str) -> str:
    """A try as it is stored."""
    text = "".join(part if is_printable(part) else "?" for part in tidied(typed))
    if not text:
        raise MoveError("Write the word first.")
    if len(text) > MAX_TRY_LENGTH:
        raise MoveError("That is far too long. Write only the word.")
    return text


def comparable(text: str, alphabet: Alphabet) -> str:
    """Two spellings are the same if these are. Capitals and stress marks make no difference."""
    lowered = alphabet.lower(tidied(text))
    if lowered.isascii():
        return lowered
    return unicodedata.normalize("NFC", _STRESS.sub(r"\1", unicodedata.normalize("NFD", lowered)))


class LetterPair(NamedTuple):
    """A letter of the word, and what was written for it. Either may be empty."""

    wanted: str
    typed: str
    is_same: bool


def capitals_matter(words: Sequence[str], language: str | None) -> bool:
    """Not in a list that was typed in capitals, or with one for every word. Days, months and
    German nouns do all need theirs."""
    if all(word.isupper() for word in words):
        return False
    are_names = language == "de" or all(_DAY_OR_MONTH.fullmatch(word) for word in words)
    return are_names or not all(word[0].isupper() for word in words)


@dataclass(frozen=True)
class CheckedTry:
    word: str  # As its list writes it, which may be in several ways.
    typed: str
    alphabet: Alphabet
    ignores_accents: bool = False
    minds_capitals: bool = True
    shown: str = ""  # With the article or ending that its list gives it.

    @property
    def is_right(self) -> bool:
        return self._marked(self.typed) in map(self._marked, self._ways)

    @property
    def _ways(self) -> list[str]:
        """Each spelling, with its article or none, and whatever was copied whole."""
        articles, spellings = articles_of(self.word, self.shown), spellings_of(self.word)
        copied = (w for w in (self.word, self.shown) if self._marked(w) == self._marked(self.typed))
        ways = [article + each for article in ("", *articles) for each in spellings]
        return ways + [each for each in copied if each]

    @cached_property
    def nearest(self) -> str:
        """The spelling that the try was aiming at."""

        def distance(spelling: str) -> int:
            return sum(not pair.is_same for pair in self._against(spelling))

        return min([*self._ways, *([self.word] * ("/" in self.typed))], key=distance)

    @property
    def reminder(self) -> str:
        """What a right try left out, though that is no miss."""
        lacks_capital = any(pair.wanted.isupper() and pair.typed.islower() for pair in self.pairs)
        if lacks_capital and self.minds_capitals:
            return f"Remember the capital: {self.nearest}."
        wanted, typed = (comparable(text, self.alphabet) for text in (self.nearest, self.typed))
        if wanted in (typed, typed.replace(_YO, _YE)):
            return ""
        return f"Remember how it is written: {self.nearest}."

    @cached_property
    def pairs(self) -> tuple[LetterPair, ...]:
        """The two lined up, with as few differences as can be."""
        return self._against(self.nearest)

    def _against(self, spelling: str) -> tuple[LetterPair, ...]:
        return tuple(_lined_up(self._letters(spelling), self._letters(self.typed)))

    def _marked(self, text: str) -> str:
        """Only what counts. The alphabet's own letters, such as Spanish ñ, are not accents."""
        plain = comparable(text, self.alphabet).replace(_YO, _YE)
        if not self.ignores_accents:
            return plain
        return _FINAL_SIGMA.join(map(self.alphabet.fold, plain.split(_FINAL_SIGMA)))

    @property
    def corrections(self) -> str:
        """The differences in words. Empty if there are none, or too many to take in."""
        runs = groupby(self.pairs, lambda pair: pair.is_same)
        told = [_correction(list(run)) for is_same, run in runs if not is_same]
        kept = sum(pair.is_same for pair in self.pairs)
        if not told or len(told) > _CORRECTIONS_TOLD or kept * 2 < len(self.pairs):
            return ""
        sentence = listed(told)
        return f"{sentence[0].upper()}{sentence[1:]}."

    def _letters(self, text: str) -> list["_Letter"]:
        # Lowered as a whole, since a Greek capital sigma depends on its place.
        shown, lowered = letters_in(tidied(text)), letters_in(comparable(text, self.alphabet))
        return list(
            map(
                _Letter,
                shown if len(shown) == len(lowered) else lowered,
                map(self._marked, lowered),
            )
        )


def letters_in(text: str) -> list[str]:
    """An accent stays with its letter, even where Unicode has no one character for the two."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


class _Letter(NamedTuple):
    shown: str
    lowered: str


def _lined_up(wanted: list[_Letter], typed: list[_Letter]) -> Iterator[LetterPair]:
    # edits[w][t] is how many changes turn typed[t:] into wanted[w:].
    edits = [
        [len(wanted) - w + len(typed) - t for t in range(len(typed) + 1)]
        for w in range(len(wanted) + 1)
    ]

    def if_paired(w: int, t: int) -> int:
        return edits[w + 1][t + 1] + (wanted[w].lowered != typed[t].lowered)

    for w in reversed(range(len(wanted))):
        for t in reversed(range(len(typed))):
            edits[w][t] = min(if_paired(w, t), edits[w + 1][t] + 1, edits[w][t + 1] + 1)
    w = t = 0
    is_in_a_gap = False  # Missing letters stay together: "accident[al]ly", not "accident[a]l[l]y".
    while w < len(wanted) or t < len(typed):
        may_be_missing = w < len(wanted) and edits[w][t] == edits[w + 1][t] + 1
        may_pair = w < len(wanted) and t < len(typed) and edits[w][t] == if_paired(w, t)
        is_in_a_gap = may_be_missing and (is_in_a_gap or not may_pair)
        if may_pair and not is_in_a_gap:
            yield LetterPair(wanted[w].shown, typed[t].shown, wanted[w].lowered == typed[t].lowered)
            w, t = w + 1, t + 1
        elif is_in_a_gap:
            yield LetterPair(wanted[w].shown, "", False)
            w += 1
        else:
            yield LetterPair("", typed[t].shown, False)
            t += 1


def _correction(run: list[LetterPair]) -> str:
    wanted, typed = "".join(pair.wanted for pair in run), "".join(pair.typed for pair in run)
    if not typed:
        return f"add {_named(wanted)}"
    if not wanted:
        return f"take out {_named(typed)}"
    return f"change {_named(typed)} to {_named(wanted)}"


def _named(letters: str) -> str:
    return _SIGN_NAMES.get(letters, f'"{letters}"')
