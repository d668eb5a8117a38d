"""A player's own list, in the one form in which it is stored, exported and compiled."""

import hashlib
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from wordstats.common.batches import batches
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.latin import latin_for
from wordstats.rules.weights import Weights, weights_from_counts

_BONUS = "bonus"
_SHORT = 500
# A list that someone could have typed keeps its order. A longer one is only ever sorted.
MAX_IN_ORDER = 5_000
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")

# Each is more than the largest file that can be added would give.
MAX_UNPACKED_BYTES = 400_000_000
MAX_LINE_BYTES = 16_000
MAX_LINES = 6_000_000
# A list may reach the first of these however well it packs, and beyond that only in proportion.
_ALWAYS_ALLOWED_BYTES = 100_000_000
_MAX_RATIO = 20
_STEP = 64 * 1024


class Item(NamedTuple):
    word: str  # Folded. With a space, hyphen or apostrophe in it, it can only be a secret.
    common: bool
    spelling: str  # With its accents; empty if it has none.
    definition: str
    display: str = ""  # With its article or ending, as in "die Lampe, -n"; empty if it has none.
    place: int = 0  # In its list, from 1. Zero throughout a list whose order is the sorted one.

    @property
    def written(self) -> str:
        """What someone who spells it must write."""
        return self.spelling or self.word

    @property
    def shown(self) -> str:
        return self.display or self.written

    @classmethod
    def from_fields(
        cls,
        word: str,
        standing: str,
        spelling: str,
        definition: str,
        display: str = "",
        place: str = "0",
    ) -> "Item":
        return cls(word, standing != _BONUS, spelling, definition, display, int(place))

    def line(self) -> str:
        """The last fields are left off if empty, so that earlier lists keep their digests."""
        line = f"{self.word}\t{'' if self.common else _BONUS}\t{self.spelling}\t{self.definition}"
        if self.place:
            return f"{line}\t{self.display}\t{self.place}\n"
        return f"{line}\t{self.display}\n" if self.display else f"{line}\n"


@dataclass(frozen=True)
class WordList:
    digest: str  # The same for the same words in the same order, wherever they came from.
    alphabet: Alphabet  # As it was when the list was made.
    weights: Weights
    size: int  # How many words it has for the board.
    # Its sorted lines, compressed. A function, because most uses need only the compiled cache.
    packed: Callable[[], bytes] = field(compare=False, repr=False)

    @classmethod
    def of(cls, items: Iterable[Item], alphabet: Alphabet) -> "WordList":
        """`items` come in the list's own order, with no word twice. More than `MAX_IN_ORDER` must
        come sorted, since they are never all held at once."""
        rest = iter(items)
        first = list(islice(rest, MAX_IN_ORDER + 1))
        if len(first) <= MAX_IN_ORDER:
            return cls._of_sorted(_placed(first), alphabet)
        unplaced = (item._replace(place=0) if item.place else item for item in chain(first, rest))
        return cls._of_sorted(unplaced, alphabet)

    @classmethod
    def _of_sorted(cls, items: Iterable[Item], alphabet: Alphabet) -> "WordList":
        hasher, packer = _hasher(alphabet), zlib.compressobj(3)
        parts, letters, size = [], Counter[str](), 0
        for batch in batches(items, 2_000):
            lines = "".join(map(Item.line, batch)).encode()
            hasher.update(lines)
            parts.append(packer.compress(lines))
            words = [item.word for item in batch]
            if words != sorted(words):
                raise ValueError("its words are out of order")
            if not alphabet.is_playable("".join(words)):
                words = list(filter(alphabet.is_playable, words))
            size += len(words)
            text = "".join(words).replace("qu", "q") if alphabet.has_qu else "".join(words)
            letters.update({letter: text.count(letter) for letter in alphabet.letters})
        packed = b"".join([*parts, packer.flush()])
        counts = {letter: letters[letter] for letter in alphabet.letters}
        weights = weights_from_counts(counts, alphabet)
        # Unlike a lambda, this can be pickled.
        return cls(hasher.hexdigest(), alphabet, weights, size, partial(bytes, packed))

    @classmethod
    def unpacked(cls, packed: bytes, alphabet: Alphabet, digest: str) -> "WordList":
        """From any bytes. ValueError, TypeError or zlib.error means that they are no list."""
        # The digest is far quicker to check than the words, so it goes first.
        hasher = _hasher(alphabet)
        for lines in unpacked_lines(packed):
            hasher.update(lines)
        if hasher.hexdigest() != digest:
            raise ValueError("it does not match its digest")
        items = chain.from_iterable(map(_items_in, unpacked_lines(packed)))
        return replace(cls._of_sorted(_checked(items), alphabet), packed=lambda: packed)

    @property
    def is_short(self) -> bool:
        """Too short for drawn tiles to spell much of it, as a spelling list is."""
        return self.size < _SHORT

    @property
    def language(self) -> str | None:
        return self.alphabet.language

    @property
    def stated_alphabet(self) -> Alphabet | None:
        return _stated(self.alphabet)

    def lines(self) -> bytes:
        return zlib.decompress(self.packed())

    def items(self) -> Iterator[Item]:
        """Sorted by word."""
        return _items_in(self.lines())

    def in_order(self) -> Iterator[Item]:
        """As whoever made the list gave them."""
        items = self.items()
        first = list(islice(items, MAX_IN_ORDER))
        return chain(sorted(first, key=attrgetter("place")), items)

    def board_words(self, *, common: bool) -> list[str]:
        """The common words for the board, or the others. Far quicker than `board_items`."""
        standing = "" if common else _BONUS
        line = re.compile(f"^([{self.alphabet.letters}]+)\t{standing}\t", re.MULTILINE)
        return line.findall(self.lines().decode())

    def board_items(self) -> Iterator[Item]:
        is_playable = self.alphabet.is_playable
        return (item for item in self.items() if is_playable(item.word))


def _stated(alphabet: Alphabet) -> Alphabet | None:
    """None if its language says it all, as in every list of release 1.2 or earlier."""
    return None if alphabet == latin_for(alphabet.language) else alphabet


def _hasher(alphabet: Alphabet) -> "hashlib._Hash":
    heading = alphabet.text if _stated(alphabet) else alphabet.language
    return hashlib.sha256(f"{heading}\n".encode())


def _placed(items: list[Item]) -> list[Item]:
    """Sorted, each with the place that it had."""
    is_sorted = items == sorted(items)
    places = enumerate(items, 1)
    return sorted(item._replace(place=0 if is_sorted else place) for place, item in places)


def _checked(items: Iterable[Item]) -> Iterator[Item]:
    previous = ""
    for item in items:
        if item.word <= previous:
            raise ValueError("its words are out of order")
        text = item.word + item.spelling + item.definition + item.display
        if len(item.word) > MAX_WORD_LENGTH or _CONTROL_CHARACTERS.search(text):
            raise ValueError("it has something that is no word")
        if not 0 <= item.place <= MAX_IN_ORDER:
            raise ValueError("it has a word with no place in it")
        previous = item.word
        yield item
    if not previous:
        raise ValueError("it is empty")


def _items_in(lines: bytes) -> Iterator[Item]:
    for line in BytesIO(lines):
        yield Item.from_fields(*line.decode()[:-1].split("\t"))


def unpacked_lines(packed: bytes) -> Iterator[bytes]:
    """Some whole lines at a time. ValueError says why they cannot be a list's."""
    limit = min(_ALWAYS_ALLOWED_BYTES + _MAX_RATIO * len(packed), MAX_UNPACKED_BYTES)
    size = line_count = 0
    rest = last_line = b""
    for piece in _inflated(packed):
        size += len(piece)
        line_count += piece.count(b"\n")
        if size > limit or line_count > MAX_LINES:
            raise ValueError(f"it unpacks to over {limit // 10**6} MB or {MAX_LINES:,} lines")
        lines, end, rest = (rest + piece).rpartition(b"\n")
        if len(rest) > MAX_LINE_BYTES:
            raise ValueError(f"it has a line of over {MAX_LINE_BYTES:,} bytes")
        if end:
            # What packs smallest is one line over and over, so a glance at the order finds it.
            before, last_line = last_line, lines[lines.rfind(b"\n") + 1 :]
            if last_line <= before:
                raise ValueError("its words are out of order")
            yield lines + end
    if rest:
        raise ValueError("its last line is cut short")


def _inflated(packed: bytes) -> Iterator[bytes]:
    unpacker = zlib.decompressobj()
    for start in range(0, len(packed), _STEP):
        waiting = packed[start : start + _STEP]
        while not unpacker.eof and (piece := unpacker.decompress(waiting, _STEP)):
            yield piece
            waiting = unpacker.unconsumed_tail
    if not unpacker.eof:
        raise ValueError("it is cut short")
