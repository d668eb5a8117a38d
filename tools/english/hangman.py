"""Choose the words that are fit to be a Hangman secret."""

from collections.abc import Mapping, Set

from wordstats.lexicon.definitions import GROWN_UP, POINTER
from wordstats.lexicon.hints import hints_from

from .reviewed import read_words, require_none
from .spelling import s_forms, verb_forms

LENGTHS = range(4, 11)
_CONTENT_WORDS = ("noun:", "verb:", "adjective:", "adverb:", "number:")


def choose_secrets(fit: Set[str], words: Set[str], fields: Mapping[str, list[str]]) -> set[str]:
    """Return the base words among `fit` whose first sense is a harmless, useful hint."""
    unfit = read_words("not_secrets.txt")
    require_none(unfit - set(words), "not_secrets.txt: not in the word list")
    # These catch what has no pointer, because WordNet lacks the base or its verb: "talented".
    inflected = {form for word in fit for form in verb_forms(word)}
    inflected |= {form for word in words for form in s_forms(word) if not form.endswith("ss")}
    return {
        word
        for word in fit - inflected - unfit
        if len(word) in LENGTHS
        and word in fields
        and not any(field.lstrip(GROWN_UP).startswith(POINTER) for field in fields[word])
        and fields[word][0].startswith(_CONTENT_WORDS)
        and hints_from(word, fields[word][:1])
        and not _looks_like_a_participle(word, fields[word])
    }


def _looks_like_a_participle(word: str, senses: list[str]) -> bool:
    """True of "unopened" and "outgoing", but not of "hundred" or "pudding"."""
    return word.endswith(("ed", "ing")) and all("adjective: " in sense for sense in senses)
