"""Trace inflected words to their bases."""

from collections import defaultdict
from collections.abc import Mapping, Set

from .spelling import s_forms, suffixed, verb_forms


def _regular_forms(base: str, part: str, levels: Mapping[str, int]) -> set[str]:
    if part == "noun":
        return s_forms(base) | ({base[:-3] + "men"} if base.endswith("man") else set())
    if part == "verb":
        return verb_forms(base)
    if part == "adjective":
        more, most = (suffixed(base, suffix) & levels.keys() for suffix in ("er", "est"))
        # True degrees come as a pair of like rarity, unlike "owner" and "forest".
        if any(abs(levels[a] - levels[b]) <= 30 for a in more for b in most):
            return more | most
    return set()


def trace(
    parts: Mapping[str, Set[str]],
    irregular: Mapping[tuple[str, str], Set[str]],
    levels: Mapping[str, int],
) -> dict[str, set[tuple[str, str]]]:
    """Map each inflected word to its (base, part of speech) pairs, given each base's parts."""
    bases = defaultdict(set)
    for base, base_parts in parts.items():
        for part in base_parts:
            for form in _regular_forms(base, part, levels):
                if form not in irregular.get((form, part), ()):  # "seed" is not from "see"
                    bases[form].add((base, part))
    for (form, part), candidates in irregular.items():
        if form not in candidates:
            bases[form] |= {(base, part) for base in candidates if part in parts.get(base, ())}
    traced = {form: found for form, found in bases.items() if found and form in levels}
    return _converted_forms(parts, levels) | traced


def _converted_forms(
    parts: Mapping[str, Set[str]], levels: Mapping[str, int]
) -> dict[str, set[tuple[str, str]]]:
    """A last resort: nouns used as verbs ("showcased") and adjectives as nouns ("visuals")."""
    bases = defaultdict(set)
    for base, base_parts in parts.items():
        if len(base) < 4:  # short stems turn up by chance
            continue
        for part, forms in (("noun", verb_forms), ("adjective", s_forms)):
            if part in base_parts:
                for form in forms(base):
                    if form in levels and form not in parts:
                        bases[form].add((base, part))
    return dict(bases)
