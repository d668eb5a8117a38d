"""Choose a language's words from its forms, and give each its level and flags."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import is_normalized

from wordstats.lexicon.english import COMMON_LEVEL, WordFlag

from .forms import LENGTHS
from .language import MOST_WORDS, Language, rank
from .reviews import Verdict

EVERYDAY_LEVEL, UNCOMMON_LEVEL, UNSEEN_LEVEL = 20, 50, 70
# The least Zipf frequency of each level.
_LEVELS = {10: 4.5, EVERYDAY_LEVEL: 3.6, COMMON_LEVEL: 2.9, UNCOMMON_LEVEL: 2.0, 60: 0.1}
# By length. Initials, slips and broken words swell the counts of short strings.
_NOISE = {2: 1.2, 3: 0.6, 4: 0.25}
_DOUBT_OF_AN_UNREAD_SPELLING = 1.0  # In Zipf units.
_SHORTEST_LONG_WORD = 5
_SECRET_LENGTHS = range(4, 11)
UNFIT_FLAGS = {Verdict.OFFENSIVE: WordFlag.NEVER_SUGGESTED, Verdict.GROWN_UP: WordFlag.GROWN_UP}


class Row(NamedTuple):
    word: str  # Folded.
    level: int
    flags: str
    spellings: list[str]  # The usual one first.
    verdict: Verdict | None

    @property
    def is_common(self) -> bool:
        return self.level <= COMMON_LEVEL and WordFlag.READ in self.flags

    @property
    def line(self) -> str:
        spellings = "" if self.spellings == [self.word] else " ".join(self.spellings)
        return f"{self.word}\t{self.level}\t{self.flags}\t{spellings}"


def rows_of(language: Language, spellings: Iterable[str]) -> list[Row]:
    """Spellings that fold alike are one word."""
    words: dict[str, dict[str, Verdict | None]] = defaultdict(dict)
    for spelling in spellings:
        word = language.alphabet.fold(spelling)
        if _can_be_a_word(language, word, spelling):
            verdict = language.verdict_on(spelling)
            if verdict is not Verdict.NOT_A_WORD:
                words[word][spelling] = verdict
    rows = [_row(language, word, verdicts) for word, verdicts in words.items()]
    rows.sort(key=lambda row: rank(row.word, language.forms[row.spellings[0]]))
    return sorted(rows[:MOST_WORDS], key=lambda row: row.word)


def _can_be_a_word(language: Language, word: str, spelling: str) -> bool:
    alphabet = language.alphabet
    has_a_vowel = "y" in word or not alphabet.vowel_set.isdisjoint(word)
    is_plain = spelling.islower() or (language.source.has_capital_nouns and spelling.istitle())
    return (
        has_a_vowel
        and is_normalized("NFKC", spelling)
        and is_plain
        and len(word) in LENGTHS
        and alphabet.is_playable(word)
    )


def _row(language: Language, word: str, verdicts: dict[str, Verdict | None]) -> Row:
    spellings = _spellings(language, word, verdicts) if len(verdicts) > 1 else list(verdicts)
    spelling = spellings[0]
    verdict = verdicts[spelling] or language.listed_as_unfit.get(word)
    zipf = language.forms[spelling].zipf
    if zipf > _LEVELS[COMMON_LEVEL]:
        zipf -= _NOISE.get(len(word), 0)
    level = next((level for level, least in _LEVELS.items() if zipf >= least), UNSEEN_LEVEL)
    if verdict is Verdict.RARE:
        level = max(level, UNCOMMON_LEVEL)
    elif language.review.of(spelling) is Verdict.CHILD:
        level = min(level, COMMON_LEVEL)  # Children's words are scarce in what adults write.
    return Row(word, level, _flags(language, word, spelling, verdict, level), spellings, verdict)


def _spellings(language: Language, word: str, verdicts: dict[str, Verdict | None]) -> list[str]:
    """The first decides the word's flags. The others are shown to a player who types them."""

    def standing(spelling: str) -> tuple[float, float, bool, str]:
        form, verdict = language.forms[spelling], verdicts[spelling]
        doubt = _DOUBT_OF_AN_UNREAD_SPELLING if verdict in (None, Verdict.RARE) else 0
        return form.zipf - doubt, form.stem_zipf, spelling.islower(), spelling

    rivals = [spelling for spelling in verdicts if not _has_the_wrong_case(language, spelling)]
    usual, *others = sorted(rivals or verdicts, key=standing, reverse=True)
    spellings = {usual.lower(): usual}
    for other in others:
        verdict = verdicts[other]
        is_fit = not (verdict and verdict.is_unfit)
        # Tiles have no accents, so whoever traces "age" is taken to mean the well-known "âge".
        if is_fit and (other.lower() != word or (verdict and verdict.may_suggest)):
            spellings.setdefault(other.lower(), other)
    return list(spellings.values())


def _has_the_wrong_case(language: Language, spelling: str) -> bool:
    """The counts cannot tell German "Herbst" from "herbst". A headword that may be a noun is one,
    unless it is also an infinitive or an adjective."""
    small, forms = spelling.lower(), language.forms
    if small not in language.review.headwords or not {small, small.title()} <= forms.keys():
        return False
    declined = forms.get(small.removesuffix("e") + "em")
    is_small = small in forms[small].stems and (
        small[-1] == "n" or bool(declined and declined.zipf)
    )
    return spelling.islower() != is_small


def _flags(
    language: Language, word: str, spelling: str, verdict: Verdict | None, level: int
) -> str:
    if verdict is None or not verdict.may_suggest:
        return UNFIT_FLAGS.get(verdict, "") if verdict else ""
    is_childs = verdict is Verdict.CHILD and level <= COMMON_LEVEL
    is_headword = spelling.lower() in language.review.headwords and level <= COMMON_LEVEL
    is_secret = is_headword and len(word) in _SECRET_LENGTHS
    flags = {
        WordFlag.CHILD: is_childs,
        WordFlag.CHILD_SECRET: is_childs and is_secret,
        WordFlag.LONG_WORD: is_headword and len(word) >= _SHORTEST_LONG_WORD,
        WordFlag.READ: True,
        WordFlag.SECRET: is_secret,
    }
    return "".join(flag for flag, applies in flags.items() if applies)
