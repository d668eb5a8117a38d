"""Choose the words that are fit to be a child's Hangman secret."""

from collections.abc import Mapping

from .definitions import POINTER
from .reviewed import read_words, require_none
from .scowl import COMMON_LEVEL
from .spelling import s_forms, verb_forms
from .wordnet import Sense

LENGTHS = range(4, 11)


def choose_secrets(
    levels: Mapping[str, int],
    senses: Mapping[str, list[Sense]],
    definitions: Mapping[str, list[str]],
) -> set[str]:
    """Return the common base words that WordNet defines, less those in not_secrets.txt."""
    unfit = read_words("not_secrets.txt")
    require_none(unfit - levels.keys(), "not_secrets.txt: not in the word list")
    common = {word for word, level in levels.items() if level <= COMMON_LEVEL}
    # These catch what has no pointer, because WordNet lacks the base or its verb: "talented".
    inflected = {form for word in common & senses.keys() for form in verb_forms(word)}
    inflected |= {form for word in levels for form in s_forms(word) if not form.endswith("ss")}
    return {
        word
        for word in common - inflected - unfit
        if len(word) in LENGTHS
        and word in senses
        and word in definitions
        and not any(field.startswith(POINTER) for field in definitions[word])
        and not _looks_like_a_participle(word, senses[word])
    }


def _looks_like_a_participle(word: str, senses: list[Sense]) -> bool:
    """True of "unopened" and "outgoing", but not of "hundred" or "pudding"."""
    return word.endswith(("ed", "ing")) and all(sense.part == "adjective" for sense in senses)
