"""Looking a word up."""

from collections.abc import Iterable

from wordstats.lexicon.dictionary import Dictionary, Lookup


def look_up(
    dictionary: Dictionary, typed: str, allowed: Iterable[str] = (), blocked: Iterable[str] = ()
) -> Lookup:
    """As a game would take it: from a child, a grown-up word is not accepted."""
    entry = dictionary.look_up(typed, allowed, blocked)
    return entry if dictionary.may_show_all(typed) else Lookup(entry.word, False, False, [])
