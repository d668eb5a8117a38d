"""Common words for a player's own list that gives no counts."""

from collections.abc import Container, Iterable

from wordstats.lexicon import english
from wordstats.lexicon.ready_made import ReadyMade, ready_made_for
from wordstats.lexicon.trie import Kind
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.languages import ENGLISH_ALPHABET

# With fewer, boards would have too little to find, so every word of the list stays common.
_FEWEST = 2_000


def common_among(words: Container[str], size: int, alphabet: Alphabet) -> set[str] | None:
    """Those of a list's `size` folded words that are common in its language. None if
    that is not bundled, or they are too few to play with."""
    if size < _FEWEST:
        return None
    common = {word for word in _common_in(alphabet) if word in words}
    return common if len(common) >= _FEWEST else None


def _common_in(alphabet: Alphabet) -> Iterable[str]:
    if alphabet == ENGLISH_ALPHABET:
        return (entry.word for entry in english.entries() if entry.kind is Kind.COMMON)
    name = ready_made_for(alphabet)
    return ReadyMade(name, None).common_words() if name else ()
