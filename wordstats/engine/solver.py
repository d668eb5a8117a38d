"""Every word on a board."""

import sys
from operator import itemgetter
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.engine import search
from wordstats.engine.survey import KERNEL_BUILT, kernel_in_use
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import KIND_MASK, Kind, Trie
from wordstats.rules.grid import Grid, Path
from wordstats.rules.settings import DEFAULT_SETTINGS

if KERNEL_BUILT:
    from wordstats.engine import _kernel


class Solution(NamedTuple):
    word: str
    path: Path
    common: bool


def solve(
    grid: Grid, lexicon: Lexicon, min_length: int = DEFAULT_SETTINGS.min_length
) -> list[Solution]:
    """The board's words, longest first and then alphabetical, less those never suggested."""
    solutions = (kernel_solve if kernel_in_use() else python_solve)(grid, lexicon.words, min_length)
    if lexicon.blocked:
        return [found for found in solutions if found.word not in lexicon.blocked]
    return solutions


def kernel_solve(grid: Grid, trie: Trie, min_length: int) -> list[Solution]:
    try:
        return _kernel.solve(
            trie.nodes,
            trie.symbols_for(grid.tiles),
            grid.columns,
            search.MAX_STEPS,
            trie.symbols.is_wide,
            tuple(grid.tiles),
            min(max(min_length, 0), sys.maxsize),
            Solution,
        )
    except OverflowError:
        raise InputError(search.TOO_TANGLED) from None


def python_solve(grid: Grid, trie: Trie, min_length: int) -> list[Solution]:
    tiles, links = grid.tiles, trie.links
    findings = search.search(trie, trie.symbols_for(tiles), grid.columns)
    common, never_suggested = int(Kind.COMMON), int(Kind.NEVER_SUGGESTED)
    found = {}
    for node, path in findings.words.items():
        word = "".join(itemgetter(*path)(tiles))
        kind = links[node] & KIND_MASK
        if len(word) >= min_length and kind != never_suggested:
            found[word] = word, path, kind == common
    ordered = sorted(sorted(found), key=len, reverse=True)
    return [Solution._make(found[word]) for word in ordered]
