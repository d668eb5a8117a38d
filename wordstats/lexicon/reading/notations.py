"""The second stage of reading a list: cleaning one entry, by a table of the notations in use."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wordstats.lexicon.reading.finding.labels import PART_OF_SPEECH
from wordstats.rules.languages import LANGUAGES


class Cleaned(NamedTuple):
    written: str  # What a pupil has to write.
    display: str = ""  # With its article or ending, if it has one.
    aside: str = ""  # What stood in brackets, which will do for a clue.


class Notation(NamedTuple):
    example: str
    pattern: str
    words: Callable[[re.Match[str]], list[str]] = lambda found: [found["word"]]
    is_displayed: bool = False  # A learner wants to see it, but need not write it.


_LONGEST = 120
_WORD = r"[^\W\d_][^\W\d_]*+(?:['-][^\W\d_]++)*+"
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")
_ENGLISH_ENDING = r"(?:s|es|ies|d|ed|ing|ly|ally|er|est|ion|ment|ness|ful)"
_FEMININE = r"(?:a|e|as|es|ne|le|te|se|ve|ère|euse|rice|trice|ive|enne)"
_ENDING = r"(?:[¨\"]?-[¨\"]?\w{0,5}|¨\w{0,3})"
_SYMBOL = r"[^\w\s'.()\[\]/-]|[¹²³⁰⁴-⁹]"


def _with_endings(found: re.Match[str]) -> list[str]:
    stem = found["word"]
    return [stem, *(_joined(stem, ending) for ending in re.findall(r"\w+", found["endings"]))]


def _joined(stem: str, ending: str) -> str:
    """With the letter dropped that English drops: "babies", "baking", "leaves"."""
    dropped = {"y": "ies|ied|ier|iest|ily|iness", "e": "ing|ed|er|est|es|ion", "f": "ves"}
    return (stem[:-1] if ending in dropped.get(stem[-1], "").split("|") else stem) + ending


def _with_and_without(found: re.Match[str]) -> list[str]:
    return [found[1] + found[3], found[1] + found[2] + found[3]]


# The first that fits is taken off, and what is left is tried again.
NOTATIONS = (
    Notation("**otter**", r"(\*{1,2}|_{1,2}|`)(?P<word>\w.*?)\1"),
    Notation(
        "die Lampe",
        r"(?:der|die|das|[res]) (?P<word>[A-ZÄÖÜ]\w+)(?:(?:,| ?\(| die ).*)?",
        is_displayed=True,
    ),
    Notation(
        "reign. The king began his reign.", rf"(?P<word>{_WORD})\. (?P<aside>[A-Z]\S* .* .*[.!?])"
    ),
    Notation("pigeon *", rf"(?P<word>.*[^\W\d_]{{2}}[.)]?) ?(?:{_SYMBOL}| )++"),
    Notation("★ pigeon", r"[^\w\s'.(\[/#@$&<\"-]++ ?(?P<word>[^\W\d_].+)"),
    Notation("pigeon[1]", r"(?P<word>.+?) ?[(\[]\^?(?:\d+|[*x ])[)\]]"),
    Notation("otter /'ota/", r"(?P<word>[^/\[]+) (?:/[^/ ][^/]*/|\[[^]]+\])"),
    Notation(
        "brisk (adj.)", rf"(?P<word>.+?) ?\((?!n\)(?<=\w...))(?:{PART_OF_SPEECH}\b[.,/& ]*)+\)"
    ),
    Notation("brisk adj.", rf"(?P<word>.+?),? (?:{PART_OF_SPEECH}\.[,/ ]*)+"),
    Notation(
        "quiet (ly)", rf"(?P<word>{_WORD}) ?\((?P<endings>{_ENGLISH_ENDING})\)", _with_endings
    ),
    Notation(
        "equip (-ped, -ment)",
        rf"(?P<word>{_WORD}) ?\((?P<endings>(?:[-+]\w+[,/ ]*)+)\)",
        _with_endings,
    ),
    Notation("colo(u)r", r"([^\W\d_]*)\(([^\W\d_]+)-?\)([^\W\d_]*)", _with_and_without),
    Notation("(to) run", r"\([\w' .]+\) (?P<word>.+)", is_displayed=True),
    Notation("their (belonging to them)", r"(?P<word>[^(]+?) \((?P<aside>[^()]+)\)"),
    Notation("Lampe, -n", rf"(?P<word>[^,/]+?)(?:, ?| |/){_ENDING}", is_displayed=True),
    Notation("Tisch, der", rf"(?P<word>{_WORD}), (?:der|die|das|[mf])", is_displayed=True),
    Notation("amigo/a", rf"(?P<word>[^/]{{3,}})/{_FEMININE}", is_displayed=True),
    Notation(
        "flavor/flavour",
        rf"{_WORD}(?:(?: ?/ ?|, )(?=\w\w){_WORD})+",
        lambda found: re.split(" ?/ ?|, ", found[0]),
    ),
)
_PATTERNS = [(re.compile(notation.pattern), notation) for notation in NOTATIONS]
_FULL_STOP = re.compile(r"([^.]{2,})\.")
_WORD_GAME_NOTE = re.compile(rf" ?\[{PART_OF_SPEECH}\b[^]]*\]$")
_ALL_ARTICLES = {"to", *(each for language in LANGUAGES.values() for each in language.articles)}


class Cleaner:
    """Cleans the entries of one list, which all follow one language's habits."""

    def __init__(self, articles: Iterable[str] = (), *, is_short: bool = True) -> None:
        self._is_short = is_short
        spaced = [
            each if each.endswith("'") else rf"{each}(?:\(\w+\))? " for each in sorted(articles)
        ]
        article = f"(?i:(?:\\w+/)?(?:{'|'.join(spaced) or '(?!)'}))"
        # Whatever follows a noun with its article is its plural or gender.
        self._noun = re.compile(rf"{article}(?P<word>{_WORD})(?:(?:,| ?[(/]| -).*| [mfn]\.?)?")

    @classmethod
    def suited_to(cls, texts: Sequence[str], language: str | None, *, is_short: bool) -> "Cleaner":
        """In English or an unknown language, articles count only if many entries have them: "a
        lot" is something to spell."""
        cleaner = cls(_ALL_ARTICLES, is_short=is_short)
        nouns = sum(bool(cleaner._noun.fullmatch(text.translate(_TYPOGRAPHY))) for text in texts)
        if nouns >= max(2, len(texts) / 4):
            return cleaner
        is_foreign = language in LANGUAGES and language != "en"
        return cls(
            LANGUAGES[language].articles if language and is_foreign else (), is_short=is_short
        )

    def clean(self, text: str) -> list[Cleaned]:
        """The words that an entry stands for. What fits no notation comes back as it was."""
        if text.isalpha() or len(text) > _LONGEST:
            return [Cleaned(text)]
        text = text.translate(_TYPOGRAPHY)
        if found := self._noun.fullmatch(text):
            return [Cleaned(found["word"], text)]
        for pattern, notation in _PATTERNS:
            if found := pattern.fullmatch(text):
                display = text if notation.is_displayed else ""
                aside = found.groupdict().get("aside", "").strip()
                return [
                    Cleaned(each.written, display or each.display, each.aside or aside)
                    for word in notation.words(found)
                    if word.strip()
                    for each in self.clean(word.strip())
                ]
        # In a dictionary, a full stop marks an abbreviation.
        if self._is_short and (found := _FULL_STOP.fullmatch(text)):
            return self.clean(found[1].strip())
        return [Cleaned(text)]


def clean_clue(definition: str) -> str:
    return _WORD_GAME_NOTE.sub("", definition) if definition.endswith("]") else definition


_ANY_LANGUAGE = Cleaner(_ALL_ARTICLES - {"a", "an", "the", "to"})


def is_one_word(text: str) -> bool:
    """Whether an entry has no space in it once it is clean."""
    return " " not in text or all(" " not in each.written for each in _ANY_LANGUAGE.clean(text))
