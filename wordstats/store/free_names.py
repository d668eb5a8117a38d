"""Making up a name, such as "sam (2)", for a player or a group whose own is taken."""

import re
from collections.abc import Container
from itertools import count

from wordstats.rules.names import MAX_NAME_LENGTH, clean_name, name_key

_NUMBERED = re.compile(r" \(\d+\)$")


def is_made_up(name: str) -> bool:
    """Two computers may each have made such a name up, for different people."""
    return bool(_NUMBERED.search(name))


def free_name_like(name: str, taken: Container[str]) -> str:
    """`taken` holds keys."""
    stem = _NUMBERED.sub("", name)
    suffixes = (f" ({number})" for number in count(2))
    while name_key(name) in taken:
        suffix = next(suffixes)
        name = clean_name(stem[: MAX_NAME_LENGTH - len(suffix)] + suffix)
    return name
