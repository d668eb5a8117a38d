# cython: annotation_typing=False, infer_types=True, wraparound=False
"""Building a trie's nodes. Cython compiles this file, with the types in building.pxd.

Compiled, it still checks every index.
"""

import re
from array import array
from collections.abc import Iterable
from itertools import accumulate

from wordstats.common.batches import Progress, batches
from wordstats.common.errors import InputError
from wordstats.lexicon.symbols import END, symbols_of
from wordstats.lexicon.trie import KIND_BITS, KIND_MASK, MASK_BITS, Kind, Trie, zeros
from wordstats.rules.alphabet import Alphabet

_MOST_BYTES = 1 << 29  # Of encoded words, so that every link fits in 32 bits.
_ENCODED_WORD = re.compile(b"[\\x00-\\x%02x]*." % (END - 1), re.DOTALL)


def trie_of(words: Iterable[str], alphabet: Alphabet) -> Trie:
    nodes = build_nodes(encoded(words, Kind.COMMON, alphabet), alphabet)
    return Trie(memoryview(nodes), alphabet)


def encoded(words: Iterable[str], kind: Kind, alphabet: Alphabet) -> bytes:
    """Folded words of one kind, in any order. Those of several kinds can be joined."""
    encode = symbols_of(alphabet).encode
    return b"".join(encode("\n".join(batch) + "\n", kind) for batch in batches(words, 50_000))


def build_nodes(text: bytes, alphabet: Alphabet, progress: Progress | None = None) -> bytes:
    """From what `encoded` gave. Of a word that is given twice, the higher kind stands."""
    if len(text) >= _MOST_BYTES:
        raise InputError("This word list is too long. Use a part of it.")
    # In sorted order, each depth's nodes come up in just the order in which they are stored.
    words = _ENCODED_WORD.findall(text)
    words.sort()
    shared = zeros("I", len(words))
    depth_starts = _measure(words, shared)
    node_size = 3 if symbols_of(alphabet).is_wide else 2
    numbers = zeros("I", node_size * depth_starts[len(depth_starts) - 1])
    _fill(numbers, node_size, words, shared, depth_starts, progress)
    del words  # To make room for the copy.
    return numbers.tobytes()


def _measure(words: list[bytes], shared: "array[int]") -> "array[int]":
    """Where each depth's nodes begin. It notes in `shared` how many symbols each word has in
    common with the one before. The word needs a new node for each of the rest."""
    # How many more nodes each depth has than the last.
    growth = zeros("i", max(map(len, words), default=1) + 1)
    growth[0], growth[1] = 1, -1  # The root.
    previous = bytes([END])
    for index, word in enumerate(words):
        depth, length = 0, len(word) - 1
        while depth < length and word[depth] == previous[depth]:
            depth += 1
        shared[index] = depth
        growth[depth + 1] += 1
        growth[length + 1] -= 1
        previous = word
    return array("I", accumulate(accumulate(growth), initial=0))


def _fill(
    numbers: "array[int]",
    node_size: int,
    words: list[bytes],
    shared: "array[int]",
    next_nodes: "array[int]",
    progress: Progress | None,
) -> None:
    """`next_nodes` has, for each depth, the index of the next node to be made."""
    mask_bits, kind_bits, kind_mask = MASK_BITS, KIND_BITS, KIND_MASK
    next_nodes[0] = 1
    numbers[1] = 1 << KIND_BITS
    for index, word in enumerate(words):
        length = len(word) - 1
        node = node_size * (next_nodes[shared[index]] - 1)
        for depth in range(shared[index], length):
            symbol = word[depth]
            numbers[node if symbol < 32 else node + 2] |= mask_bits[symbol % 32]
            node = node_size * next_nodes[depth + 1]
            next_nodes[depth + 1] += 1
            numbers[node + 1] = next_nodes[depth + 2] << kind_bits
        numbers[node + 1] = numbers[node + 1] & ~kind_mask | word[length] & kind_mask
        if index % 8192 == 0 and progress:
            progress(index / len(words))
