"""Read the model-labelled corrections in reviewed/, one file a language."""

import tomllib
from pathlib import Path
from typing import NamedTuple

REVIEWED = Path(__file__).parent / "reviewed"


class Review(NamedTuple):
    """Words are spelt as the dictionary spells them."""

    added: frozenset[str] = frozenset()  # Good words that a rule would refuse, with their forms.
    refused: frozenset[str] = (
        frozenset()
    )  # Names, abbreviations and foreign words; their forms too.
    demoted: frozenset[str] = frozenset()  # Accepted, but less common than their counts say.
    offensive: frozenset[str] = frozenset()  # Missing from the published lists; with their forms.
    offensive_parts: frozenset[str] = frozenset()  # They make any word that holds them so.
    innocent: frozenset[str] = frozenset()  # In those lists, or like a form of a word that is.
    no_targets: frozenset[str] = frozenset()  # Never a long word or a secret.


def read_review(code: str) -> Review:
    lists = tomllib.loads((REVIEWED / f"{code}.toml").read_text(encoding="utf-8"))
    return Review(**{name: frozenset(words.split()) for name, words in lists.items()})
