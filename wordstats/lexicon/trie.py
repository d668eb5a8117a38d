"""A word list as a flat trie, which can be searched straight from a memory-mapped file.

A node is two numbers in the machine's byte order, of 32 bits, or of 64 if the alphabet is wide:

    mask    bit n is set if the node has a child for symbol n
    link    the index of its first child, shifted left by KIND_BITS, plus the Kind of word that
            ends here (0 for none)

Children lie side by side in symbol order, so counting mask bits finds any of them. Node 0 is
the root.
"""

from collections.abc import Iterable, Mapping
from enum import IntEnum

from wordstats.lexicon.symbols import symbols_of
from wordstats.rules.alphabet import Alphabet

KIND_BITS = 2
KIND_MASK = (1 << KIND_BITS) - 1


class Kind(IntEnum):
    BONUS = 1
    COMMON = 2
    NEVER_SUGGESTED = 3


class Trie:
    def __init__(self, nodes: memoryview, alphabet: Alphabet) -> None:
        self.nodes = nodes
        self.symbols = symbols_of(alphabet)
        numbers = nodes.cast("Q") if self.symbols.is_wide else nodes.cast("I")
        self.masks = numbers[0::2]
        self.links = numbers[1::2]

    def symbols_for(self, tiles: Iterable[str]) -> bytes:
        return bytes(map(self.symbols.__getitem__, tiles))

    def kind(self, word: str) -> Kind | None:
        node = self._node_of(word)
        kind = 0 if node is None else self.links[node] & KIND_MASK
        return Kind(kind) if kind else None

    def relabelled(self, kinds: Mapping[str, Kind]) -> bytes:
        """Its nodes, with some of its words given another kind. Far quicker than compiling."""
        copy = Trie(memoryview(bytearray(self.nodes)), self.symbols.alphabet)
        for word, kind in kinds.items():
            if (node := self._node_of(word)) is not None:
                copy.links[node] = self.links[node] & ~KIND_MASK | kind
        return bytes(copy.nodes)

    def _node_of(self, word: str) -> int | None:
        node, symbols = 0, self.symbols
        for tile in symbols.alphabet.tiles_of(word):
            mask = self.masks[node]
            if tile not in symbols or not mask & (bit := 1 << symbols[tile]):
                return None
            node = (self.links[node] >> KIND_BITS) + (mask & (bit - 1)).bit_count()
        return node
