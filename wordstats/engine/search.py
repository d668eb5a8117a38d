"""The search for a board's words, in Python. `kernel/` has two faster ones, in C."""

# ruff: noqa: RUF005 (adding two tuples is quicker than unpacking one)

from collections.abc import Sequence
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.lexicon.trie import KIND_BITS, KIND_MASK, Trie
from wordstats.rules.grid import Path, neighbours

# A dense 12x12 board takes a tenth of this. Lists like "aaaaaaaaaaaaaaaa" would take for ever.
MAX_STEPS = 3_000_000
TOO_TANGLED = "This board and word list have too many paths to search. Use more varied letters."


class Findings(NamedTuple):
    words: dict[int, Path]  # One path for each word, by its node. The kernel picks the same one.
    live: int  # The places that are in some word, as bits.


def search(trie: Trie, symbols: Sequence[int], columns: int) -> Findings:
    """Grow every path that is the prefix of a word, a tile at a time."""
    masks, links = trie.masks, trie.links
    tiles = [(place, 1 << place, 1 << symbol) for place, symbol in enumerate(symbols)]
    touching, letters_near = [], []
    for places in neighbours(len(symbols) // columns, columns):
        around, letters = [], 0
        for near in places:
            around.append(tiles[near])
            letters |= 1 << symbols[near]
        touching.append(around)
        letters_near.append(letters)
    words: dict[int, Path] = {}
    live = steps = 0
    empty: Path = ()
    prefixes = [(empty, 0, masks[0], links[0] >> KIND_BITS, tiles)]
    while prefixes:
        path, used, mask, first_child, next_tiles = prefixes.pop()
        for place, bit, letter in next_tiles:
            if mask & letter and not used & bit:
                steps += 1
                node = first_child + (mask & (letter - 1)).bit_count()
                link = links[node]
                if link & KIND_MASK:
                    words[node] = path + (place,)
                    live |= used | bit
                if (onward := masks[node]) & letters_near[place]:
                    prefixes.append(
                        (path + (place,), used | bit, onward, link >> KIND_BITS, touching[place])
                    )
        if steps > MAX_STEPS:
            raise InputError(TOO_TANGLED)
    return Findings(words, live)
