"""Every word on a board."""

from operator import itemgetter
from typing import NamedTuple

from wordstats.engine.search import search
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import KIND_MASK, Kind
from wordstats.rules.grid import Grid, Path
from wordstats.rules.settings import DEFAULT_SETTINGS


class Solution(NamedTuple):
    word: str
    path: Path
    common: bool


def solve(
    grid: Grid, lexicon: Lexicon, min_length: int = DEFAULT_SETTINGS.min_length
) -> list[Solution]:
    """The board's words, longest first and then alphabetical, less those never suggested."""
    tiles, links = grid.tiles, lexicon.words.links
    findings = search(lexicon.words, lexicon.words.symbols_for(tiles), grid.columns)
    common, never_suggested = int(Kind.COMMON), int(Kind.NEVER_SUGGESTED)
    found = {}
    for node, path in findings.words.items():
        word = "".join(itemgetter(*path)(tiles))
        kind = links[node] & KIND_MASK
        if len(word) >= min_length and kind != never_suggested:
            found[word] = word, path, kind == common
    for word in lexicon.blocked:
        found.pop(word, None)
    ordered = sorted(sorted(found), key=len, reverse=True)
    return [Solution._make(found[word]) for word in ordered]
