"""A word list as a flat trie, which can be searched straight from a memory-mapped file.

A node is two 32-bit numbers in the machine's byte order:

    mask    bit n is set if the node has a child for SYMBOLS[n]
    link    the index of its first child, shifted left by KIND_BITS, plus the Kind of word that
            ends here (0 for none)

Children lie side by side in symbol order, so counting mask bits finds any of them. Node 0 is
the root.
"""

from array import array
from collections.abc import Mapping
from enum import IntEnum

from wordstats.batches import Progress
from wordstats.rules.letters import ALPHABET, QU, tiles_of

# "qu" is one step, like its tile. A bare "q" is on no board, but words with it can be looked up.
SYMBOLS = {tile: symbol for symbol, tile in enumerate([*ALPHABET, QU, *"ñåäö"])}
# A mask has only 32 bits, and no language has both ä and æ, or ö and ø.
SYMBOLS |= {"æ": SYMBOLS["ä"], "ø": SYMBOLS["ö"]}
KIND_BITS = 2
KIND_MASK = (1 << KIND_BITS) - 1

_QU_STAND_IN = "{"
_TO_SYMBOLS = str.maketrans(
    {_QU_STAND_IN if tile == QU else tile: n for tile, n in SYMBOLS.items()}
)


class Kind(IntEnum):
    BONUS = 1
    COMMON = 2
    NEVER_SUGGESTED = 3


class Trie:
    def __init__(self, nodes: memoryview) -> None:
        self.nodes = nodes
        numbers = nodes.cast("I")
        self.masks = numbers[0::2]
        self.links = numbers[1::2]

    def kind(self, word: str) -> Kind | None:
        node = self._node_of(word)
        kind = 0 if node is None else self.links[node] & KIND_MASK
        return Kind(kind) if kind else None

    def relabelled(self, kinds: Mapping[str, Kind]) -> bytes:
        """Its nodes, with some of its words given another kind. Far quicker than compiling."""
        copy = Trie(memoryview(bytearray(self.nodes)))
        for word, kind in kinds.items():
            if (node := self._node_of(word)) is not None:
                copy.links[node] = self.links[node] & ~KIND_MASK | kind
        return bytes(copy.nodes)

    def _node_of(self, word: str) -> int | None:
        node = 0
        for tile in tiles_of(word):
            mask = self.masks[node]
            if tile not in SYMBOLS or not mask & (bit := 1 << SYMBOLS[tile]):
                return None
            node = (self.links[node] >> KIND_BITS) + (mask & (bit - 1)).bit_count()
        return node


def compile_trie(words: Mapping[str, Kind], progress: Progress | None = None) -> bytes:
    """The nodes for folded words."""
    kinds = {
        word.replace(QU, _QU_STAND_IN).translate(_TO_SYMBOLS).encode(): kind
        for word, kind in words.items()
    }
    # In sorted order, each depth's nodes come up in just the order in which they are stored.
    depths = range(max(map(len, kinds), default=0) + 2)
    masks = [array("I") for _ in depths]
    links = [array("I") for _ in depths]
    masks[0].append(0)
    links[0].append(0)
    previous = b""
    for done, word in enumerate(sorted(kinds)):
        shared = 0
        for ours, theirs in zip(word, previous, strict=False):
            if ours != theirs:
                break
            shared += 1
        for depth in range(shared, len(word)):
            masks[depth][-1] |= 1 << word[depth]
            masks[depth + 1].append(0)
            links[depth + 1].append(len(masks[depth + 2]) << KIND_BITS)
        links[len(word)][-1] |= kinds[word]
        previous = word
        if progress and not done % 8192:
            progress(done / len(kinds))
    return _join_depths(masks, links)


def _join_depths(masks: "list[array[int]]", links: "list[array[int]]") -> bytes:
    """Lay the depths end to end, turning each link from an index in its depth to one in all."""
    nodes = array("I", bytes(8 * sum(map(len, masks))))
    start = 0
    for depth_masks, depth_links in zip(masks, links, strict=True):
        end = start + len(depth_masks)
        shift = end << KIND_BITS
        nodes[2 * start : 2 * end : 2] = depth_masks
        nodes[2 * start + 1 : 2 * end : 2] = array("I", (link + shift for link in depth_links))
        start = end
    return nodes.tobytes()
