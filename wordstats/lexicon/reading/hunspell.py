"""A Hunspell dictionary: stems with flags, and beside it an .aff file that says what they mean."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from wordstats.lexicon.reading.finding.lines import Entry, share, word_in
from wordstats.lexicon.reading.finding.readers import Reader
from wordstats.lexicon.reading.text_file import read_bytes

_MAX_AFFIX_BYTES = 50_000_000
_STEM_WITH_FLAGS = re.compile(r"[^\s/,;:]+/(\S+)(?:\t.*| \w\w:.*|\s*)")
# A stem ends at its /FLAGS, or at fields such as "po:noun". A line that starts with a tab is a
# comment, and so has an empty stem.
_LINE = re.compile(r"((?:\\/|(?! \w\w:)[^/\t])*+)(?:/(\S*))?")
_SETTING = re.compile(
    rb"^(SET|FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT)[ \t]+(\S+)", re.MULTILINE
)
_NO_WORD_ALONE = ("FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT")


def is_hunspell(lines: Sequence[str]) -> bool:
    flags = [found[1] for line in lines if (found := _STEM_WITH_FLAGS.fullmatch(line))]
    if flags and lines[0].strip().isdecimal():
        return True
    # With no count line, "walk/DSG" has to be told from "he/she" and "BUSY/BUSINESS".
    are_flags = share(not each.islower() for each in flags) > 0.5
    return len(flags) > len(lines) / 3 and are_flags and not all(map(str.isupper, lines))


class Affixes:
    def __init__(self, content: bytes) -> None:
        self.content = content
        settings = _SETTING.findall(content.removeprefix(codecs.BOM_UTF8))
        named = next((value for key, value in settings if key == b"SET"), b"").decode("latin-1")
        self.encoding = _known(named.removeprefix("microsoft-").removesuffix("-2533"))
        decoded = [
            (key.decode(), value.decode(self.encoding or "latin-1", "replace"))
            for key, value in settings
        ]
        self._style = dict(decoded).get("FLAG")
        # The first AF line counts the others. Then a number stands for that line's flags.
        aliases = [value for key, value in decoded if key == "AF"][1:]
        self._aliases = {str(number): flags for number, flags in enumerate(aliases, 1)}
        self._barring = {value for key, value in decoded if key in _NO_WORD_ALONE}

    @classmethod
    def beside(cls, dictionary: Path) -> "Affixes | None":
        if dictionary.suffix.lower() != ".dic":
            return None
        paths = (dictionary.with_suffix(suffix) for suffix in (".aff", ".AFF"))
        path = next(filter(Path.is_file, paths), None)
        return cls(read_bytes(path, _MAX_AFFIX_BYTES)) if path else None

    def bar(self, flags: str) -> bool:
        """Whether a stem with these flags is a misspelling, or only a part of words."""
        flags = self._aliases.get(flags, flags)
        if self._style == "num":
            return not self._barring.isdisjoint(flags.split(","))
        return not self._barring.isdisjoint(
            re.findall(".." if self._style == "long" else ".", flags)
        )


class HunspellReader(Reader):
    def __init__(self, affixes: Affixes | None) -> None:
        self.affixes = affixes
        self.barred: list[str] = []

    def _entries(self, block: str) -> Iterator[Entry]:
        for found in filter(None, map(_LINE.match, block.split("\n"))):
            stem = word_in(found[1].replace("\\/", "/"))
            if found[2] and self.affixes and self.affixes.bar(found[2]):
                self.barred.append(stem)
            else:
                yield Entry(stem)


def _known(encoding: str) -> str | None:
    try:
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        return None
