# cython: annotation_typing=False, infer_types=True, wraparound=False
"""Building a trie's nodes. Cython compiles this file, with the types in building.pxd.

Compiled, it still checks every index.
"""

from array import array
from collections.abc import Iterable

from wordstats.common.batches import Progress, batches
from wordstats.common.errors import InputError
from wordstats.lexicon.symbols import END, symbols_of
from wordstats.lexicon.trie import KIND_BITS, MASK_BITS, Kind, Trie, zeros
from wordstats.rules.alphabet import Alphabet

_MOST_BYTES = 1 << 29  # Of encoded words, so that every link fits in 32 bits.


def trie_of(words: Iterable[str], alphabet: Alphabet) -> Trie:
    nodes = build_nodes(encoded(words, Kind.COMMON, alphabet), alphabet)
    return Trie(memoryview(nodes), alphabet)


def encoded(words: Iterable[str], kind: Kind, alphabet: Alphabet) -> bytes:
    """Folded words of one kind, in any order. Those of several kinds can be joined."""
    encode = symbols_of(alphabet).encode
    return b"".join(encode("\n".join(batch) + "\n", kind) for batch in batches(words, 50_000))


def build_nodes(words: bytes, alphabet: Alphabet, progress: Progress | None = None) -> bytes:
    """From what `encoded` gave. Of a word that is given twice, the later kind stands."""
    if len(words) >= _MOST_BYTES:
        raise InputError("This word list is too long. Use a part of it.")
    builder = _Builder(words, symbols_of(alphabet).is_wide, progress)
    levels = []
    while builder.group_count:
        levels.append(builder.next_level())
    del builder  # To make room for the copy.
    return b"".join(levels)


class _Builder:
    """Makes the nodes a depth at a time. The words that pass through one node are a group, and
    sorting a group by each word's next symbol gives the groups of that node's children."""

    def __init__(self, text: bytes, is_wide: bool, progress: Progress | None) -> None:
        self.text, self.progress = text, progress
        self.node_size = 3 if is_wide else 2
        word_count = sum([text.count(END + kind) for kind in Kind])
        # Where in the text each unfinished word has its next symbol, group by group.
        self.cursors, self.next_cursors = zeros("I", word_count + 1), zeros("I", word_count + 1)
        self.ends, self.next_ends = zeros("I", word_count + 1), zeros("I", word_count + 1)
        # For each symbol, while a group is sorted.
        self.counts, self.starts = zeros("I", END), zeros("I", END)
        self.bits = MASK_BITS

        self._find_words(END)
        self.ends[0] = word_count
        self.group_count = self.node_count = 1
        self.symbols_read = 0

    def _find_words(self, word_end: int) -> None:
        word = 0
        for position, symbol in enumerate(self.text):
            if symbol >= word_end:
                word += 1
                self.cursors[word] = position + 1

    def next_level(self) -> "array[int]":
        """The nodes of the next depth."""
        level = zeros("I", self.node_size * self.group_count)
        numbers = level  # Compiled, this is a typed view of it.
        text, word_end, kind_bits = self.text, END, KIND_BITS
        cursors = self.cursors
        next_cursors = self.next_cursors
        next_ends = self.next_ends
        counts = self.counts
        starts = self.starts
        bits = self.bits
        first = kept = children = 0
        for group in range(self.group_count):
            node, last = group * self.node_size, self.ends[group]
            link = (self.node_count + children) << kind_bits
            if group % 16384 == 0 and self.progress:
                self.progress((self.symbols_read + first) / len(text))

            if last == first + 1:  # Most groups are of one word, which needs no sorting.
                symbol = text[cursors[first]]
                if symbol < word_end:
                    numbers[node + 2 * (symbol >> 5)] = bits[symbol & 31]
                    next_cursors[kept] = cursors[first] + 1
                    next_ends[children] = kept = kept + 1
                    children += 1
                else:
                    link += symbol - word_end
                numbers[node + 1], first = link, last
                continue

            # A counting sort, with a child for each symbol that comes up.
            kind, lowest, highest = 0, word_end, -1
            for word in range(first, last):
                symbol = text[cursors[word]]
                if symbol >= word_end:
                    kind = symbol - word_end
                    continue
                counts[symbol] += 1
                if symbol < lowest:
                    lowest = symbol
                if symbol > highest:
                    highest = symbol
            for symbol in range(lowest, highest + 1):
                if counts[symbol]:
                    numbers[node + 2 * (symbol >> 5)] |= bits[symbol & 31]
                    starts[symbol] = kept
                    next_ends[children] = kept = kept + counts[symbol]
                    children += 1
                    counts[symbol] = 0
            for word in range(first, last):
                symbol = text[cursors[word]]
                if symbol < word_end:
                    next_cursors[starts[symbol]] = cursors[word] + 1
                    starts[symbol] += 1
            numbers[node + 1], first = link + kind, last

        self.cursors, self.next_cursors = self.next_cursors, self.cursors
        self.ends, self.next_ends = self.next_ends, self.ends
        self.group_count = children
        self.node_count += children
        self.symbols_read += first
        return level
