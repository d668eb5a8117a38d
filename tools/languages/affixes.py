"""List the forms that a Hunspell dictionary's affix rules make of each of its stems."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_NO_WORD_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD")


class Stem(NamedTuple):
    word: str
    flags: frozenset[str]
    notes: str  # Some dictionaries give the part of speech.


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]  # What may be added next.
    condition: re.Pattern[str]
    crosses: bool  # Whether a word may have both it and an affix at its other end.


def encoding_of(base: Path) -> str:
    found = re.search(rb"SET (\S+)", base.with_suffix(".aff").read_bytes())
    return found[1].decode() if found else "latin-1"


class AffixedDictionary:
    """It makes a few forms too many, so have Hunspell itself check those that are kept."""

    def __init__(self, base: Path) -> None:
        self._base, self._encoding = base, encoding_of(base)
        rows = [line.split() for line in self._lines(".aff")]
        self._options = {row[0]: row[1] for row in rows if len(row) > 1}
        self._bound = {self._options[name] for name in _NO_WORD_ALONE if name in self._options}
        self._prefixes = self._affixes([row for row in rows if row[:1] == ["PFX"]], "^{}")
        self._suffixes = self._affixes([row for row in rows if row[:1] == ["SFX"]], "{}$")
        self._fitting: dict[tuple[str, str], list[_Affix]] = {}

    def stems(self) -> Iterator[Stem]:
        for line in self._lines(".dic")[1:]:
            if found := re.fullmatch(r"([^\W\d_]+)(?:/(\S*))?(\s+(?:\w\w:|\[).*)?\s*", line):
                yield Stem(found[1], self._flags(found[2] or ""), found[3] or "")

    def has_option(self, stem: Stem, option: str) -> bool:
        return self._options.get(option) in stem.flags

    def families(self, stem: Stem) -> Iterator[tuple[str, set[str]]]:
        """The stem and its forms; then the same for each word that a prefix makes of it."""
        if self.has_option(stem, "ONLYINCOMPOUND") or self.has_option(stem, "FORBIDDENWORD"):
            return
        forms = set(self._suffixed(stem.word, stem.flags, depth=2))
        if self._bound.isdisjoint(stem.flags):
            forms.add(stem.word)
        yield stem.word, forms
        for flag in sorted(stem.flags):
            for prefix in self._prefixes.get(flag, ()):
                if prefix.add and prefix.condition.search(stem.word):
                    cut = len(prefix.strip)
                    base = prefix.add + stem.word[cut:]
                    if base.lower() != stem.word.lower():
                        crossed = {prefix.add + form[cut:] for form in forms if prefix.crosses}
                        yield base, {base} | crossed

    def _suffixed(self, word: str, flags: frozenset[str], depth: int) -> Iterator[str]:
        for flag in flags:
            for suffix in self._suffixes_after(flag, word[-2:]):
                if word.endswith(suffix.strip) and suffix.condition.search(word):
                    form = word.removesuffix(suffix.strip) + suffix.add
                    if self._bound.isdisjoint(suffix.flags):
                        yield form
                    if suffix.flags and depth > 1:
                        yield from self._suffixed(form, suffix.flags, depth - 1)

    def _suffixes_after(self, flag: str, end: str) -> list[_Affix]:
        """A flag may have thousands of rules, of which few could fit."""
        if (flag, end) not in self._fitting:
            every = self._suffixes.get(flag, ())
            self._fitting[flag, end] = [one for one in every if end.endswith(one.strip[-2:])]
        return self._fitting[flag, end]

    def _affixes(self, rows: list[list[str]], anchored: str) -> dict[str, list[_Affix]]:
        crosses: dict[str, bool] = {}
        affixes = defaultdict(list)
        for _, flag, strip, added, *rest in rows:
            if flag not in crosses:  # A flag's first line is its heading.
                crosses[flag] = strip == "Y"
                continue
            add, _, flags = added.partition("/")
            if add == "0" or add.isalpha():  # No board has a hyphen or an apostrophe.
                pattern = re.compile(anchored.format(rest[0].replace("-", r"\-") if rest else "."))
                affixes[flag].append(
                    _Affix(
                        strip.strip("0"), add.strip("0"), self._flags(flags), pattern, crosses[flag]
                    )
                )
        return dict(affixes)

    def _flags(self, text: str) -> frozenset[str]:
        return frozenset(re.findall("..", text) if self._options.get("FLAG") == "long" else text)

    def _lines(self, suffix: str) -> list[str]:
        return self._base.with_suffix(suffix).read_text(self._encoding).splitlines()
