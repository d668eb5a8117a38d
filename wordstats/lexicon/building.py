"""Building a trie's nodes. `_builder.c` gives the same bytes as the Python here, far faster."""

import re
from array import array
from collections.abc import Iterable

from wordstats.common.batches import Progress, batches
from wordstats.compiled import c_is_wanted
from wordstats.lexicon.symbols import END, symbols_of
from wordstats.lexicon.trie import KIND_BITS, Kind, Trie
from wordstats.rules.alphabet import Alphabet

try:
    from wordstats.lexicon import _builder
except ImportError:
    BUILDER_BUILT = False
else:
    BUILDER_BUILT = True

_ENCODED_WORD = re.compile(b"[\\x00-\\x%02x]*." % (END - 1), re.DOTALL)


def trie_of(words: Iterable[str], alphabet: Alphabet) -> Trie:
    nodes = build_nodes(encoded(words, Kind.COMMON, alphabet), alphabet)
    return Trie(memoryview(nodes), alphabet)


def encoded(words: Iterable[str], kind: Kind, alphabet: Alphabet) -> bytes:
    """Folded words of one kind, in any order. Those of several kinds can be joined."""
    encode = symbols_of(alphabet).encode
    return b"".join(encode("\n".join(batch) + "\n", kind) for batch in batches(words, 50_000))


def build_nodes(words: bytes, alphabet: Alphabet, progress: Progress | None = None) -> bytes:
    """From what `encoded` gave."""
    is_wide = symbols_of(alphabet).is_wide
    if BUILDER_BUILT and c_is_wanted():
        return _builder.build(words, is_wide)
    return python_build(words, is_wide, progress)


def python_build(words: bytes, is_wide: bool, progress: Progress | None = None) -> bytes:
    kinds = {word[:-1]: word[-1] - END for word in _ENCODED_WORD.findall(words)}
    # In sorted order, each depth's nodes come up in just the order in which they are stored.
    depths, width = range(max(map(len, kinds), default=0) + 2), "Q" if is_wide else "I"
    masks = [array(width) for _ in depths]
    links = [array(width) for _ in depths]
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
    width = masks[0].typecode
    nodes = array(width, [0]) * (2 * sum(map(len, masks)))
    start = 0
    for depth_masks, depth_links in zip(masks, links, strict=True):
        end = start + len(depth_masks)
        shift = end << KIND_BITS
        nodes[2 * start : 2 * end : 2] = depth_masks
        nodes[2 * start + 1 : 2 * end : 2] = array(width, (link + shift for link in depth_links))
        start = end
    return nodes.tobytes()
