"""Common words for a player's own list that gives no counts."""

from collections.abc import Container

from wordstats.lexicon.ready_made import ReadyMade, ready_made_for
from wordstats.rules.alphabet import Alphabet

# With fewer, boards would have too little to find, so every word of the list stays common.
_FEWEST = 2_000


def common_among(words: Container[str], size: int, alphabet: Alphabet) -> set[str] | None:
    """Those of a list's `size` folded words that are common in its ready-made language. None if
    there is no such language, or they are too few to play with."""
    if size < _FEWEST or (name := ready_made_for(alphabet)) is None:
        return None
    common = {word for word in ReadyMade(name, None).common_words() if word in words}
    return common if len(common) >= _FEWEST else None
