"""An alphabet's tiles as small numbers, which is how a trie knows them."""

import codecs
from functools import lru_cache

from wordstats.rules.alphabet import QU, Alphabet

NARROW = 32  # Up to this many symbols, a trie's masks need only 32 bits.
END = 64  # In encoded words, this plus a word's kind follows each.

_QU_STAND_IN = "\x01"
_UNUSED = "\ufffe"  # To `charmap_build`.


class Symbols(dict[str, int]):
    """Qu is one step, like its tile. A bare q is then on no board, but can be looked up."""

    def __init__(self, alphabet: Alphabet) -> None:
        tiles = [*alphabet.letters, *([QU] if alphabet.has_qu else [])]
        super().__init__({tile: symbol for symbol, tile in enumerate(tiles)})
        self.alphabet = alphabet
        self.is_wide = len(tiles) > NARROW
        # The quick kind of table must begin with NUL, so each symbol is first encoded one higher.
        characters = "".join(_QU_STAND_IN if tile == QU else tile for tile in tiles)
        self._table = codecs.charmap_build(f"\0{characters:{_UNUSED}<{END}}\n".ljust(256, _UNUSED))

    def __missing__(self, tile: str) -> int:
        """A tile of another alphabet is in no word."""
        return len(self)

    def encode(self, lines: str, kind: int) -> bytes:
        """Folded words, each with a line end after it, as a trie is compiled from them."""
        if self.alphabet.has_qu:
            lines = lines.replace(QU, _QU_STAND_IN)
        higher, _ = codecs.charmap_encode(lines, "strict", self._table)
        return higher.translate(bytes([0, *range(END), END + kind]).ljust(256))


@lru_cache(maxsize=64)
def symbols_of(alphabet: Alphabet) -> Symbols:
    return Symbols(alphabet)
