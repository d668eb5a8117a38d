"""Cleaning one entry of a list, by a table of the notations in use."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordstats.lexicon.reading.cells import BULLET, share
from wordstats.lexicon.reading.labels import PART_OF_SPEECH
from wordstats.rules.languages import LANGUAGES


class Cleaned(NamedTuple):
    written: str  # What a pupil has to write.
    display: str = ""  # With its article or ending, if it has one.
    aside: str = ""  # What stood in brackets, which will do for a clue.
    is_either: bool = False  # Two spellings of one word, as in "colour/color".


class Notation(NamedTuple):
    example: str
    pattern: str
    words: Callable[[re.Match[str]], list[str]] = lambda found: [found["word"]]
    is_displayed: bool = False  # A learner wants to see it, but need not write it.


_LONGEST = 120
_LETTER = r"(?:[^\W\d_]\u0301?)"  # With any stress mark.
_WORD = rf"{_LETTER}++(?:['-]{_LETTER}++)*+"
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")
_ENGLISH_ENDING = r"(?:s|es|ies|d|ed|ing|ly|ally|er|est|ion|ment|ness|ful)"
_FEMININE = r"(?:a|e|as|es|ne|le|te|se|ve|ère|euse|rice|trice|ive|enne)"
_ENDING = r"(?:[¨\"]?-[¨\"]?\w{0,5}|¨\w{0,3})"
_OBJECT = r"[(\[]?(?:qc|qch|qqch|qqc|qn|qqn|sth|sb|etw|jdn|jdm|jmdn|jmdm)\b\.?[)\]]?"
_OBJECTS = rf"(?:\w+ )?{_OBJECT}(?: (?:\w+ )?{_OBJECT})*"
VERB_FORMS = r"(?:, [\w ]+){1,2}, (?:hat|ist|hat/ist|ist/hat) [\w ]*\w"
SEPARABLE = r"\b(ab|an|auf|aus|ein|fern|her|hin|mit|nach|statt|teil|um|vor|weg|zu\w*)\|(\w+n)\b"
_AFTER_NOUN = r"(?:(?:,| ?[(/]| -| die ).*| [mfn]\.?)?"  # Its plural or gender.
_SYMBOL = r"[^\w\s'.()\[\]/\u0301-]|[¹²³⁰⁴-⁹]"
_AMERICAN = {
    r"(?<=\w\w)ou(?=r|s)|(?<=m)ou(?=l)": "o",
    r"(?<=\w\w[iy])s(?=e|ing|ation)": "z",
    r"(?<=\w[btg])re": "er",
    r"(?<=\w\w\w)ll(e(?=ry))?": "l",
    r"(?<=f[e])nce$": "nse",
    r"(?<=og)ue$|(?<=gram)me$|(?<=[dg]g)e(?=ment)|[ao](?=e\w\w)|(?<=yog)h|(?<=alumin)i": "",
} | {"^grey": "gray", "^tyre": "tire", "^pyj": "paj", "^cosy": "cozy", "^mum": "mom"}


def _with_endings(found: re.Match[str]) -> list[str]:
    stem = found["word"]
    return [stem, *(_joined(stem, ending) for ending in re.findall(r"\w+", found["endings"]))]


def _joined(stem: str, ending: str) -> str:
    """With the letter dropped that English drops: "babies", "baking", "leaves"."""
    dropped = {"y": "ies|ied|ier|iest|ily|iness", "e": "ing|ed|er|est|es|ion", "f": "ves"}
    return (stem[:-1] if ending in dropped.get(stem[-1], "").split("|") else stem) + ending


def _with_and_without(found: re.Match[str]) -> list[str]:
    return [f"{found[1]}{found[2]}{found[3]}/{found[1]}{found[3]}"]


def _are_one_word(spellings: str) -> bool:
    """As "colour/color" are, and "mouse/mice" and "practice/practise" are not."""
    forms = spellings.lower().split("/")
    for british, american in _AMERICAN.items():
        forms = [re.sub(british, american, form) for form in forms]
    return len(forms) > 1 and len(set(forms)) == 1


# The first that fits is taken off, and what is left is tried again.
NOTATIONS = (
    Notation(
        "die Lampe",
        rf"(?:der|die|das|[res]) (?=[A-ZÄÖÜ])(?P<word>{_WORD}){_AFTER_NOUN}",
        is_displayed=True,
    ),
    Notation("pigeon *", rf"(?P<word>.*[^\W\d_]'?[^\W\d_][.)]?) ?(?:{_SYMBOL}| )++"),
    Notation("★ pigeon", r"[^\w\s'.(\[/#@$&<\"-]++ ?(?P<word>[^\W\d_].+)"),
    Notation("A. Pigeon", r"[A-Z]\. (?P<word>.+)"),
    Notation("pigeon[1]", r"(?P<word>.+?) ?[(\[]\^?(?:\d+|[*x ])[)\]]"),
    Notation("prêter [qch] à [qqn]", rf"(?P<word>{_WORD}) {_OBJECTS}", is_displayed=True),
    Notation("laufen, lief, ist gelaufen", rf"(?P<word>{_WORD}){VERB_FORMS}", is_displayed=True),
    Notation("fern|sehen", SEPARABLE, lambda found: [found[1] + found[2]], is_displayed=True),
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
    Notation("(to) run", r"\((?:[\w' .]+\) |\w+'\) ?)(?P<word>.+)", is_displayed=True),
    Notation("their (belonging to them)", r"(?P<word>[^(]+?) \((?P<aside>[^()]+)\)"),
    Notation("Lampe, -n", rf"(?P<word>[^,/]+?)(?:, ?| |/){_ENDING}", is_displayed=True),
    Notation("Tisch, der", rf"(?P<word>{_WORD}), (?:der|die|das|[mf])", is_displayed=True),
    Notation("amigo/a", rf"(?P<word>[^/,]{{3,}})(?:/{_FEMININE}|, e)", is_displayed=True),
    Notation(
        "mouse/mice",
        rf"{_WORD}(?:(?: ?/ ?|, )(?=\w.){_WORD})+",
        lambda found: re.split(" ?/ ?|, ", found[0]),
    ),
)
_PATTERNS = [(re.compile(notation.pattern), notation) for notation in NOTATIONS]
_WITH_FEMININE = re.compile(rf"({_WORD}) ?\(-?{_FEMININE}\)")
_FULL_STOP = re.compile(r"([^.]{2,})\.+")
_WORD_GAME_NOTE = re.compile(rf" ?\[{PART_OF_SPEECH}\b[^]]*\]$")
_ALL_ARTICLES = {each for language in LANGUAGES.values() for each in language.articles}


class Cleaner:
    """Cleans the entries of one list, which all follow one language's habits."""

    def __init__(self, articles: Collection[str] = (), *, is_short: bool = True) -> None:
        self._is_short = is_short
        spaced = [
            each if each.endswith("'") else rf"{each}(?:\(\w+\))? " for each in sorted(articles)
        ]
        article = f"(?i:(?:\\w+/)?(?:{'|'.join(spaced) or '(?!)'}))"
        noun = rf"{article}(?P<word>{_WORD}(?: (?!die |[mfn]\b){_WORD}){{0,2}})"
        self._noun = re.compile(rf"(?!I ){noun}{_AFTER_NOUN}")
        self._is_foreign = bool(spaced) and "the" not in articles

    @classmethod
    def suited_to(cls, texts: Sequence[str], language: str | None, *, is_short: bool) -> "Cleaner":
        """In English or an unknown language, articles count only if many entries have them: "a
        lot" is something to spell."""
        if language in (None, "en") or language not in LANGUAGES:
            language = language_of_articles(texts)
        return cls(LANGUAGES[language].articles if language else (), is_short=is_short)

    def clean(self, text: str) -> list[Cleaned]:
        """The words that an entry stands for. What fits no notation comes back as it was."""
        if text.isalpha() or len(text) > _LONGEST:
            return [Cleaned(text)]
        text = text.translate(_TYPOGRAPHY)
        if self._is_short and "/" in text and _are_one_word(either := re.sub(" ?/ ?", "/", text)):
            return [Cleaned(either, is_either=True)]
        if found := self._noun.fullmatch(text):
            return [Cleaned(found["word"], text)]
        if self._is_foreign and (found := _WITH_FEMININE.fullmatch(text)):
            return [Cleaned(found[1], text)]
        for pattern, notation in _PATTERNS:
            if found := pattern.fullmatch(text):
                display = text if notation.is_displayed else ""
                aside = found.groupdict().get("aside", "").strip()
                return [
                    each._replace(display=display or each.display, aside=each.aside or aside)
                    for word in notation.words(found)
                    if word.strip()
                    for each in self.clean(word.strip())
                ]
        # In a dictionary, a full stop marks an abbreviation.
        if self._is_short and (found := _FULL_STOP.fullmatch(text)):
            return self.clean(found[1].strip())
        return [Cleaned(text)]


def language_of_articles(texts: Sequence[str], likely: str | None = None) -> str | None:
    """The one whose articles a quarter of the entries have. `likely` settles a near tie."""
    starts = (re.match(r"l['\u2019]|(?!I )\w+(?= )", text) for text in texts)
    counts = Counter(found[0].lower().translate(_TYPOGRAPHY) for found in starts if found)
    nouns = {code: sum(counts[each] for each in LANGUAGES[code].articles) for code in LANGUAGES}
    best = max(nouns, key=lambda code: nouns[code] * (1.3 if code == likely else 1))
    return best if nouns[best] >= max(2, len(texts) / 4) else None


def clean_clue(definition: str) -> str:
    return _WORD_GAME_NOTE.sub("", definition) if definition.endswith("]") else definition


ARTICLES = _ALL_ARTICLES - {*LANGUAGES["en"].articles, "as", "i"}  # Those that are not English.
_ANY_LANGUAGE = Cleaner(ARTICLES)


@lru_cache(maxsize=8192)
def word_count(text: str) -> int:
    """How many words an entry has once it is clean."""
    cleaned = _ANY_LANGUAGE.clean(BULLET.sub("", text)) if " " in text else []
    return max((len(each.written.split()) for each in cleaned), default=1)


def is_run(pieces: Sequence[str]) -> bool:
    """Whether these are a list of words, rather than a sentence or a word and facts about it."""
    counts = [word_count(piece) for piece in pieces if piece]
    are_short = share(count == 1 for count in counts) > (0.6 if len(counts) < 5 else 0.3)
    return len(counts) > 2 and are_short and share(count > 4 for count in counts) < 0.2
