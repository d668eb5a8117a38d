"""Decide which words are never suggested, and which senses are never shown."""

import re
from collections.abc import Set
from pathlib import Path

from .reviewed import read_words, require_none
from .spelling import degree_forms, s_forms, verb_forms
from .wordnet import Sense

HUNSPELL_DIC = Path("/usr/share/hunspell/en_US.dic")
NEVER_SUGGESTED_FILES = ("slurs.txt", "obscenities.txt")

# WordNet's usage flags miss many senses whose gloss gives them away.
_OFFENSIVE_GLOSS = re.compile(
    r"(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|contemptuous)"
    r" (slang|terms?|names?|words?|epithet) (for|used|of|applied)"
    r"|\((offensive|obscene|vulgar|derogatory|disparaging|pejorative)|ethnic slur|slang for sex"
    r"|considered (offensive|derogatory)|used (disparagingly|pejoratively|offensively)"
    r"|term of disparagement|homosexual (man|men)|subnormal intelligence"
)
_SEXUAL_GLOSS = re.compile(
    r"\b(sexual(ly)?|sex act|intercourse|copulat\w+|orgasm|penis|genitals?|erotic|promiscuous"
    r"|prostitutes?|pubic|homosexual\w*|semen)\b"
)
# Never suggested by themselves, but harmless in a gloss: a donkey descends from the wild ass.
_HARMLESS_IN_A_GLOSS = frozenset({"ass", "asses", "cock", "cocks", "horny", "retard", "retards"})


def _hunspell_flagged(path: Path) -> set[str]:
    entries = (line.partition("/") for line in path.read_text(encoding="utf-8").splitlines())
    return {word for word, _, flags in entries if "!" in flags}


def never_suggested(words: Set[str], hunspell: Path = HUNSPELL_DIC) -> set[str]:
    """Return the reviewed slurs and obscenities, with their inflections."""
    bases = {word for name in NEVER_SUGGESTED_FILES for word in read_words(name)}
    innocent = read_words("innocent.txt")
    require_none((bases | innocent) - words, "never-suggested lists: not in the word list")
    require_none(bases & innocent, "innocent.txt: also listed as never suggested")

    forms = set(bases)
    for base in bases:
        forms |= verb_forms(base)
        if base.endswith("y"):  # elsewhere -er mostly makes another word: titter, cocker
            forms |= degree_forms(base) | s_forms(base[:-1] + "ie")
    marked = (forms & words) - innocent
    # A newer hunspell may flag words that have not been reviewed.
    require_none((_hunspell_flagged(hunspell) & words) - marked - innocent, "not yet reviewed")
    return marked


def clean_senses(senses: list[Sense], never: Set[str]) -> list[Sense]:
    """Drop a word's offensive senses, and the sexual side meanings of an innocent word."""
    kept = []
    for sense in senses:
        gloss_words = set(re.findall(r"[a-z]+", sense.gloss.lower())) - _HARMLESS_IN_A_GLOSS
        if sense.marked_offensive or _OFFENSIVE_GLOSS.search(sense.gloss):
            continue
        if not never.isdisjoint(gloss_words):
            continue
        is_main = sense is senses[0] or sense.uses > max(s.uses for s in senses if s is not sense)
        if not is_main and _SEXUAL_GLOSS.search(sense.gloss):
            continue
        # A rare sense that a word shares with an obscenity is usually the obscene one.
        if not is_main and sense.uses < 2 and not never.isdisjoint(sense.synonyms):
            continue
        kept.append(sense)
    return kept
