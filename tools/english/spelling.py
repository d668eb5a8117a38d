"""The regular inflections of English.

The rules run forwards, from a base to its forms. Stripping suffixes instead would take "hoped"
for a form of "hop". They may give forms that do not exist, so check them against the word list.
"""

import re

_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SHORT_ENDING = re.compile(r"(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"([^aeiou]*|s?qu)[aeiou][^aeiou]")


def s_forms(base: str) -> set[str]:
    """The plural, or the third person of a verb."""
    if _CONSONANT_Y.search(base):
        return {base[:-1] + "ies"}
    if base.endswith(("s", "x", "z", "sh")):
        return {base + "es"}
    if base.endswith(("ch", "o")):  # arches but monarchs, heroes but pianos
        return {base + "es", base + "s"}
    return {base + "s"}


def suffixed(base: str, suffix: str) -> set[str]:
    """The base with -ed, -ing, -er or -est."""
    if suffix == "ing":
        if base.endswith("ie"):
            return {base[:-2] + "ying"}
        if base == "be" or base.endswith(("ee", "oe", "ye")):
            return {base + suffix}
    elif _CONSONANT_Y.search(base):
        return {base[:-1] + "i" + suffix}
    if base.endswith("e"):
        return {base[:-1] + suffix}
    if _SHORT_ENDING.search(base):
        doubled = base + base[-1] + suffix
        # In longer words doubling depends on stress and on the country.
        return {doubled} if _ONE_SYLLABLE.fullmatch(base) else {doubled, base + suffix}
    return {base + suffix}


def verb_forms(base: str) -> set[str]:
    return s_forms(base) | suffixed(base, "ed") | suffixed(base, "ing")


def degree_forms(base: str) -> set[str]:
    return suffixed(base, "er") | suffixed(base, "est")
