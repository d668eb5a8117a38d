"""Decide which words suit a child, and which a child is never shown."""

import re
from collections.abc import Mapping, Set

from .reviewed import read_words
from .spelling import s_forms, verb_forms

EVERYDAY_LEVEL = 20


def grown_up_words(words: Set[str]) -> set[str]:
    bases = {word.rstrip("!") for word in read_words("grown_up/")}
    return (bases | {form for base in bases for form in verb_forms(base)}) & set(words)


def child_words(levels: Mapping[str, int], unfit: Set[str]) -> set[str]:
    return {word for word, level in levels.items() if level == 10 and word not in unfit}


def long_words(levels: Mapping[str, int], children: Set[str], unfit: Set[str]) -> set[str]:
    plurals = {form for word in levels for form in s_forms(word) if not form.endswith("ss")}
    everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL} | set(children)
    return {word for word in everyday - plurals if len(word) >= 5 and word not in unfit}


def mark_senses(definitions: Mapping[str, list[str]], grown_up: Set[str]) -> dict[str, list[str]]:
    return {
        word: [
            field if grown_up.isdisjoint([word, *re.findall("[a-z]+", field)]) else "!" + field
            for field in fields
        ]
        for word, fields in definitions.items()
    }
