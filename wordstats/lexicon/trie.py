"""A word list as a flat trie, which can be searched straight from a memory-mapped file.

A node is two 32-bit numbers in the machine's byte order, or three if the alphabet is wide:

    mask        bit n is set if the node has a child for symbol n
    link        the index of its first child, shifted left by KIND_BITS, plus the Kind of word
                that ends here (0 for none)
    wide mask   the mask's upper half, for symbols 32 to 63

Children lie side by side in symbol order, so counting mask bits finds any of them. Node 0 is
the root.
"""

from array import array
from collections.abc import Mapping
from enum import IntEnum

from wordstats.lexicon.symbols import symbols_of
from wordstats.rules.alphabet import Alphabet

KIND_BITS = 2
KIND_MASK = (1 << KIND_BITS) - 1
MASK_BITS = array("I", [1 << bit for bit in range(32)])


class Kind(IntEnum):
    BONUS = 1
    COMMON = 2
    NEVER_SUGGESTED = 3


def zeros(typecode: str, count: int) -> "array[int]":
    return array(typecode, [0]) * count


class Trie:
    def __init__(self, nodes: memoryview, alphabet: Alphabet) -> None:
        self.numbers = nodes.cast("I")
        self.symbols = symbols_of(alphabet)

    def kind(self, word: str) -> Kind | None:
        node = self._node_of(word)
        kind = 0 if node is None else self.numbers[node + 1] & KIND_MASK
        return Kind(kind) if kind else None

    def relabelled(self, kinds: Mapping[str, Kind]) -> bytes:
        """Its nodes, with some of its words given another kind. Far quicker than compiling."""
        numbers = memoryview(bytearray(self.numbers)).cast("I")
        for word, kind in kinds.items():
            if (node := self._node_of(word)) is not None:
                numbers[node + 1] = numbers[node + 1] & ~KIND_MASK | kind
        return bytes(numbers)

    def _node_of(self, word: str) -> int | None:
        """Where in `numbers` it begins."""
        node, numbers, symbols = 0, self.numbers, self.symbols
        for tile in symbols.alphabet.tiles_of(word):
            mask = numbers[node]
            if symbols.is_wide:
                mask |= numbers[node + 2] << 32
            if tile not in symbols or not mask & (bit := 1 << symbols[tile]):
                return None
            child = (numbers[node + 1] >> KIND_BITS) + (mask & (bit - 1)).bit_count()
            node = child * (3 if symbols.is_wide else 2)
        return node
