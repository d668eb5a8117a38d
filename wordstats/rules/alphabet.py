"""A language's letters, and how typed text becomes them and their tiles."""

import json
import re
import unicodedata
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import Any

QU = "qu"
MOST_LETTERS = 63  # A trie's node has 64 bits, and Qu needs one.
# Latin letters that Unicode does not take apart into a base and an accent.
LATIN_FOLDS = "œ>oe æ>ae ø>o ł>l đ>d ð>d þ>th \u0131>i"

_TILE_OR_QU = re.compile("qu|.", re.DOTALL)
_FOLDS = re.compile(r"(\S>\S{1,3}( |$)){0,64}")
_CAPITALS = re.compile(r"(\S>\S( |$)){0,64}")
_VOWEL_SHARES = range(10, 61)


@dataclass(frozen=True)
class Alphabet:
    """One that exists is valid. Whatever is stored keeps its own, so the table can change."""

    language: str | None = None
    letters: str = ascii_lowercase  # In their usual order, which is that of the keyboard too.
    vowels: str = "aeiou"
    vowel_share: int = 20  # Of a board's tiles, in per cent.
    has_qu: bool = True  # Whether Q comes with its U, on one tile.
    folds: str = LATIN_FOLDS  # Any other letter that is not its own just loses its accents.
    capitals: str = ""  # Only where they are not the usual ones: "i>İ".

    def __post_init__(self) -> None:
        letters, vowels = set(self.letters), set(self.vowels)
        if not (
            len(letters) == len(self.letters) <= MOST_LETTERS
            and all(map(is_small_letter, letters))
            and set() < vowels < letters
            and self.vowel_share in _VOWEL_SHARES
            and (not self.has_qu or set(QU) <= letters)
            and _FOLDS.fullmatch(self.folds)
            and _CAPITALS.fullmatch(self.capitals)
            and (self.folds + self.capitals).isprintable()
            and (self.language is None or re.fullmatch("[a-z]{2}", self.language))
        ):
            raise ValueError("it is no alphabet")

    @cached_property
    def own_letters(self) -> str:
        """Those beyond a to z."""
        return "".join(letter for letter in self.letters if not letter.isascii())

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        return tuple(map(self.tile_for, self.letters))

    @cached_property
    def tile_set(self) -> frozenset[str]:
        return frozenset(self.tiles)

    @cached_property
    def vowel_set(self) -> frozenset[str]:
        return frozenset(self.vowels)

    @property
    def span(self) -> str:
        """For a message: "A to Z", or all of them if they are not just those."""
        if self.letters.startswith(ascii_lowercase):
            return " ".join(["A to Z", *self.upper(self.own_letters)])
        return " ".join(self.upper(self.letters))

    def fold(self, text: str) -> str:
        """Text as it is played: lower case, and with no accents but this alphabet's own."""
        if text.isascii() and not self.capitals:
            return text.lower()
        return self.lower(text).translate(self._folding)

    def lower(self, text: str) -> str:
        composed = unicodedata.normalize("NFC", text)
        return (composed.translate(self._to_small) if self.capitals else composed).lower()

    def upper(self, text: str) -> str:
        return (text.translate(self._to_capital) if self.capitals else text).upper()

    def is_playable(self, word: str) -> bool:
        """Whether folded text is nothing but these letters."""
        return bool(word) and not word.strip(self.letters)

    def tile_for(self, letter: str) -> str:
        return QU if letter == "q" and self.has_qu else letter

    def tiles_of(self, word: str) -> list[str]:
        """The tiles that spell a word. Where Q comes as Qu, no board has a "q" that is left."""
        return _TILE_OR_QU.findall(word) if self.has_qu and QU in word else list(word)

    def face(self, tile: str) -> str:
        """A tile as it is printed: "A" or "Qu"."""
        return self.upper(tile[:1]) + tile[1:]

    def vowels_among(self, tile_count: int) -> int:
        return -(-tile_count * self.vowel_share // 100)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, values: Any) -> "Alphabet":
        """From anything: ValueError means that it is no alphabet."""
        kinds = {name: type(value) for name, value in cls("en").to_json().items()}
        if not isinstance(values, dict) or values.keys() != kinds.keys():
            raise ValueError("it is no alphabet")
        given = {name: value for name, value in values.items() if (name, value) != _NO_LANGUAGE}
        if any(type(value) is not kinds[name] for name, value in given.items()):
            raise ValueError("it is no alphabet")
        return cls(**values)

    @cached_property
    def text(self) -> str:
        """As it is stored."""
        return json.dumps(self.to_json(), ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    @lru_cache(maxsize=64)
    def from_text(text: str) -> "Alphabet":
        return Alphabet.from_json(json.loads(text))

    @cached_property
    def _folding(self) -> "_Folding":
        return _Folding(self.letters, _pairs(self.folds))

    @cached_property
    def _to_capital(self) -> dict[int, str]:
        return {ord(small): capital for small, capital in _pairs(self.capitals).items()}

    @cached_property
    def _to_small(self) -> dict[int, str]:
        return {ord(capital): small for small, capital in _pairs(self.capitals).items()}


_NO_LANGUAGE = ("language", None)


class _Folding(dict[int, str]):
    """A table for `str.translate` that works each character out when it first meets it."""

    _MOST_KEPT = 4096

    def __init__(self, letters: str, folds: dict[str, str]) -> None:
        super().__init__({ord(letter): letter for letter in letters})
        self._folds = folds

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code)).casefold()
        bare = (part for part in parts if not unicodedata.combining(part))
        folded = self._folds.get(chr(code)) or "".join(self._folds.get(part, part) for part in bare)
        if len(self) < self._MOST_KEPT:
            self[code] = folded
        return folded


def is_small_letter(text: object) -> bool:
    return isinstance(text, str) and len(text) == 1 and text.isalpha() and text.islower()


def _pairs(text: str) -> dict[str, str]:
    return {pair[0]: pair[2:] for pair in text.split()}


PLAIN = Alphabet()  # A to Z: that of English, and of a list in no stated language.
