"""The dealer's question about a board: how many words, and which tiles are in one?"""

from collections.abc import Callable

from wordstats.common.errors import InputError
from wordstats.compiled import c_is_wanted
from wordstats.engine import search
from wordstats.lexicon.trie import Trie

# Takes a trie, a symbol for each of up to 64 tiles, and the number of columns.
# Gives the number of different words, and the places that are in one, as bits.
Survey = Callable[[Trie, bytes, int], tuple[int, int]]

try:
    from wordstats.engine import _kernel
except ImportError:
    KERNEL_BUILT = False
else:
    KERNEL_BUILT = True


def python_survey(trie: Trie, symbols: bytes, columns: int) -> tuple[int, int]:
    findings = search.search(trie, symbols, columns)
    return len(findings.words), findings.live


def kernel_survey(trie: Trie, symbols: bytes, columns: int) -> tuple[int, int]:
    try:
        return _kernel.survey(trie.nodes, symbols, columns, search.MAX_STEPS, trie.symbols.is_wide)
    except OverflowError:
        raise InputError(search.TOO_TANGLED) from None


def kernel_in_use() -> bool:
    return KERNEL_BUILT and c_is_wanted()


def fastest_survey() -> Survey:
    return kernel_survey if kernel_in_use() else python_survey
