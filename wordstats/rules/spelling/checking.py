"""Whether a try is right, and which of its letters differ."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from wordstats.common.errors import MoveError
from wordstats.common.text import is_printable, listed
from wordstats.rules.alphabet import Alphabet

MAX_TRY_LENGTH = 200

# Signs that look alike, of which a keyboard chooses one for itself.
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_SIGN_NAMES = {"'": "an apostrophe", "-": "a hyphen", " ": "a space"}
_CORRECTIONS_TOLD = 3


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
    """Two spellings are the same if these are. Capitals make no difference."""
    return unicodedata.normalize("NFC", alphabet.lower(tidied(text)))


class LetterPair(NamedTuple):
    """A letter of the word, and what was written for it. Either may be empty."""

    wanted: str
    typed: str
    is_same: bool


@dataclass(frozen=True)
class CheckedTry:
    word: str
    typed: str
    alphabet: Alphabet

    @property
    def is_right(self) -> bool:
        return comparable(self.word, self.alphabet) == comparable(self.typed, self.alphabet)

    @property
    def lacks_a_capital(self) -> bool:
        """Worth a reminder, though it is no miss."""
        return any(pair.wanted.isupper() and pair.typed.islower() for pair in self.pairs)

    @cached_property
    def pairs(self) -> tuple[LetterPair, ...]:
        """The two lined up, with as few differences as can be."""
        return tuple(_lined_up(self._letters(self.word), self._letters(self.typed)))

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
        return list(map(_Letter, shown if len(shown) == len(lowered) else lowered, lowered))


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
