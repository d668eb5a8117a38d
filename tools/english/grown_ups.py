"""Decide which words and senses a child is never shown."""

import re
from collections.abc import Mapping, Set

from wordstats.lexicon.definitions import GROWN_UP, INDECENT

from .definitions import Field
from .families import Families
from .reviewed import read_marked, read_words, require_none
from .spelling import s_forms, suffixed, verb_forms
from .topics import Topics

# These reach the rare words that no source defines.
_TELLING_STEM = re.compile(
    r"sexual|^sex(p[elo]|ol|il|in|ie|cap|t(ed|ing)$)|^(anti|auto|homo|non|un)?erot[io]|porn|orgas[mt]|orgi[ac]"
    r"|^(ithy)?phall[^a]|^coit|(?<!s)copulat|fornic|masturb|prostitut|whor(?!l|t)|harlot|lecher|lascivi|incest"
    r"|^(vulvo)?vagin|clitor|^genital|sodomi|p(a?e|ai)d(ophil|erast)|necrophil|nymphoman"
    r"|sadis|masochis|fetish|debauch|adulter[eioy]|concubin|aphrodis|venere|syphil|castrat|brothel"
    r"|murder|tortur|suicid|homicid|genocid|massacr|behead|mutilat|assassin|terroris[mt]"
    r"|alcoholi|drunk|^booz|inebri|intoxic|cocain|heroinis|^opium|narco(?!le)|amphetam|cannabi"
    r"|tobacc|cigar|nicotin(?!a)|whisk(e?y|ies)"
)
_SUFFIXES = ("er", "ist", "ism", "ish", "y", "ous", "able", "ery")
_PLAIN_SUFFIXES = ("ly", "ness", "like", "less", "dom", "hood", "ship")
_SHORTEST_STEM = 4


def no_targets(families: Families) -> set[str]:
    """The grown-up words that are bonus words for an adult too."""
    return families.with_dependants(read_marked("grown_up/", "!"))


def grown_up_words(
    words: Set[str],
    definitions: Mapping[str, list[Field]],
    topics: Topics,
    never: Set[str],
    children: Set[str],
) -> set[str]:
    """The listed words, those whose main sense is grown-up, and what is built on either."""
    listed = {word.rstrip("!") for word in read_words("grown_up/")}
    harmless = read_words("not_grown_up.txt")
    require_none((listed | harmless) - words, "grown_up/, not_grown_up.txt: not accepted")
    require_none(listed & (harmless | children), "grown_up/: also listed as fit for a child")
    harmless |= children

    firsts = {word: fields[0] for word, fields in definitions.items()}
    by_sense = {
        w for w, first in firsts.items() if not first.base and topics.is_grown_up(first.sense)
    }
    undefined = words - definitions.keys()
    bases = (listed | by_sense | set(filter(_TELLING_STEM.search, words))) - harmless
    bases |= {w for base in bases | never for w in _derived(base) if w in undefined} - harmless
    inflected = {form for base in bases for form in verb_forms(base) if form in undefined}
    inflected |= {word for word, first in firsts.items() if first.base in bases}
    inflected |= {
        word
        for word, fields in definitions.items()
        if (its := {field.base for field in fields if field.base}) and its <= bases
    }
    return (bases | inflected) - harmless - never


def _derived(base: str) -> set[str]:
    if len(base) < _SHORTEST_STEM:
        return set()
    forms = {form for suffix in _SUFFIXES for form in suffixed(base, suffix)}
    forms |= {re.sub("y$", "i", base) + suffix for suffix in _PLAIN_SUFFIXES}
    return forms | {plural for form in forms for plural in s_forms(form)}


def mark_for(word: str, field: Field, topics: Topics, unfit: Set[str]) -> str:
    """What stands before this field in the data. `unfit` is all that a child is not shown."""
    if topics.is_indecent(field.sense):
        return INDECENT
    used = [word, field.base, *re.findall("[a-z]+", field.sense.lower())]
    return GROWN_UP if topics.is_grown_up(field.sense) or not unfit.isdisjoint(used) else ""
