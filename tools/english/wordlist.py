"""Apply the reviewed removals, additions and level changes to SCOWL's words."""

from .reviewed import read_table, read_words, require_none
from .scowl import PLAYABLE


def tidy(scowl: dict[str, int]) -> dict[str, int]:
    """Return the final word list, with each word's level."""
    removals = read_words("removals.txt")
    additions = {word: int(level) for word, level in read_table("additions.txt").items()}
    changes = {word: int(level) for word, level in read_table("levels.txt").items()}
    kept = {word: level for word, level in scowl.items() if word not in removals}

    require_none(removals - scowl.keys(), "removals.txt: not in SCOWL")
    require_none(additions.keys() & scowl.keys(), "additions.txt: already in SCOWL")
    require_none({w for w in additions if not PLAYABLE.fullmatch(w)}, "additions.txt: not a-z")
    require_none(changes.keys() - kept.keys(), "levels.txt: removed or not in SCOWL")
    return kept | additions | changes
