"""A Hunspell dictionary: stems with flags, and beside it an .aff file that says what they mean."""

import codecs
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wordstats.lexicon.reading.cells import LeftOut, Row, share, tidy
from wordstats.lexicon.reading.text_file import read_bytes

_MAX_AFFIX_BYTES = 50_000_000
_STEM_WITH_FLAGS = re.compile(r"(?!\d+/\d)[^\s/,;:]+/(\S+)(?:\t.*| \w\w:.*|\s*)")
# A stem ends at its /FLAGS, or at fields such as "po:noun". A line that starts with a tab is a
# comment, and so has an empty stem.
_LINE = re.compile(r"((?:\\/|(?! \w\w:)[^/\t])*+)(?:/(\S*))?")
_SETTING = re.compile(
    r"^(SET|FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT|CIRCUMFIX)[ \t]+(\S+)",
    re.MULTILINE,
)
_NEVER_A_WORD = ("FORBIDDENWORD", "ONLYINCOMPOUND")
_NEEDS_AN_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")
# A rule that adds just what it strips, usually nothing: "SFX flag 0 0/flags condition".
_ZERO_AFFIX = re.compile(
    r"^(PFX|SFX)[ \t]+(\S+)[ \t]+(\S+)[ \t]+\3(?:/(\S*))?(?!\S)[ \t]*(\S*)", re.MULTILINE
)


def is_hunspell(lines: Sequence[str]) -> bool:
    flags = [found[1] for line in lines if (found := _STEM_WITH_FLAGS.fullmatch(line))]
    if flags and lines[0].strip().isdecimal():
        return True
    # With no count line, "walk/DSG" has to be told from "he/she" and "BUSY/BUSINESS".
    are_flags = share(not each.islower() for each in flags) > 0.5
    return len(flags) > len(lines) / 3 and are_flags and not all(map(str.isupper, lines))


def affix_file_beside(dictionary: Path) -> bytes | None:
    if dictionary.suffix.lower() != ".dic":
        return None
    paths = (dictionary.with_suffix(suffix) for suffix in (".aff", ".AFF"))
    path = next(filter(Path.is_file, paths), None)
    return read_bytes(path, _MAX_AFFIX_BYTES) if path else None


class Affixes:
    def __init__(self, content: bytes) -> None:
        content = content.removeprefix(codecs.BOM_UTF8)
        named = dict(_SETTING.findall(content.decode("latin-1"))).get("SET", "")
        self.encoding = _known(named.removeprefix("microsoft-").removesuffix("-2533"))
        text = content.decode(self.encoding or "latin-1", "replace")
        decoded = _SETTING.findall(text)
        self._style = dict(decoded).get("FLAG")
        # The first AF line counts the others. Then a number stands for that line's flags.
        aliases = [value for key, value in decoded if key == "AF"][1:]
        self._aliases: dict[str, str] = {str(at): each for at, each in enumerate(aliases, 1)}
        self._never = {value for key, value in decoded if key in _NEVER_A_WORD}
        self._needing = {value for key, value in decoded if key in _NEEDS_AN_AFFIX}
        circumfix = {value for key, value in decoded if key == "CIRCUMFIX"}
        self._zero_affixes = self._read_zero_affixes(text, self._never | self._needing | circumfix)

    def bar(self, stem: str, written_flags: str) -> bool:
        """Whether a stem is a misspelling, or only a part of words. One that needs an affix is
        a word if it takes an affix that leaves it as it is."""
        flags = self._flags(written_flags)
        if not self._never.isdisjoint(flags):
            return True
        if self._needing.isdisjoint(flags):
            return False
        affixes = (affix for flag in flags for affix in self._zero_affixes.get(flag, ()))
        return not any(condition.search(stem) for condition in affixes)

    def _flags(self, written: str) -> list[str]:
        written = self._aliases.get(written, written)
        if self._style == "num":
            return written.split(",")
        return re.findall(".." if self._style == "long" else ".", written)

    def _read_zero_affixes(
        self, text: str, incomplete: set[str]
    ) -> dict[str, list[re.Pattern[str]]]:
        """Their conditions, by flag. One that carries an `incomplete` flag makes no word."""
        affixes = defaultdict(list)
        for kind, flag, stripped, carried, written in _ZERO_AFFIX.findall(text):
            if incomplete.isdisjoint(self._flags(carried)):
                # Only its brackets and full stops mean what they do in a regular expression.
                condition = re.sub(r"[^\w\[\]^.]", r"\\\g<0>", written)
                edge = re.escape(stripped.strip("0"))
                pattern = f"^(?={edge}){condition}" if kind == "PFX" else f"{condition}(?<={edge})$"
                with suppress(re.error):
                    affixes[flag].append(re.compile(pattern))
        return affixes


def hunspell_row(line: str, affixes: Affixes | None) -> Row:
    found = _LINE.match(line)
    written, flags = found.groups() if found else (line, None)
    stem = tidy(written.replace("\\/", "/"))
    if not stem or line.strip().isdecimal():
        return Row([], left_out=[LeftOut(tidy(line), "a comment")])
    if flags and affixes and affixes.bar(stem, flags):
        return Row([], left_out=[LeftOut(stem, "not a word by itself, says its .aff file")])
    return Row([stem], stem)


def notes(affixes: Affixes | None) -> list[str]:
    stems = "This is a Hunspell file. It holds stems only: most plurals and tenses are missing."
    alone = "No .aff file came with it, so misspellings that it forbids may be kept."
    return [stems] if affixes else [stems, alone]


def _known(encoding: str) -> str | None:
    try:
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        return None
