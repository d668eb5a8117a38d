"""The words with which people label a list and its parts."""

import re
from collections.abc import Callable, Sequence

from wordstats.rules.languages import LANGUAGES
from wordstats.rules.letters import fold

DAYS = frozenset(["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"])
_MONTHS = "january february march april may june july august september october november december"
MONTHS = frozenset(_MONTHS.split())
# Longest first, as these are also tried one after another in a pattern.
_GRAMMAR = (
    "adjective adverb preposition pronoun conjunction interjection noun verb abbr interj prep pron "
    "conj excl masc adj adv det num art fem sing pl nm nf vt vi vb n v m f"
)
PART_OF_SPEECH = f"(?:{'|'.join(_GRAMMAR.split())})"

WORD = ("word", "woord", "mot", "wort", "palabra", "parola", "palavra", "ord", "słowo", "слово")
_COLUMNS = {
    "word": "words headword headwords keyword keywords term terms entry name lemma token "
    "vocabulary vocab spelling spellings phrase front mots worter vokabel palabras słówko wyraz "
    f"kelime слова λέξη {' '.join(WORD)}",
    "count": "count counts frequency freq times occurrences anzahl haufigkeit frequence frecuencia",
    "clue": "definition definitions meaning meanings means mean hint clue description explanation "
    "translation back bedeutung übersetzung traduction definicion significado tłumaczenie "
    "znaczenie anlam перевод значение",
    "example": "sentence sentences ex example examples context synonym synonyms beispiel exemple",
    "section": "week wk weeks unit lesson list set woche semaine semana",
    "other": "id no nr lp number rank index level pos type category speech length class kind theme "
    "topic day date group pronunciation ipa gender article artikel tags note notes rule focus "
    "pattern sound objective look say cover write check try attempt practice practise test score "
    "syllables picture tier year beginning commencing trace copy antonym antonyms origin "
    "plural genus mon tue wed thu fri",
}
_KINDS = {fold(label): kind for kind, labels in _COLUMNS.items() for label in labels.split()}
_OTHER_NAMES = {  # Its own name is first.
    "en": "english englisch anglais ingles inglese engels engelska angielski английский",
    "de": "deutsch allemand aleman alemao tedesco duits tyska niemiecki немецкий",
    "fr": "francais franzosisch frances francese frans franska francuski французский",
    "es": "espanol spanisch espagnol espanhol spagnolo spaans spanska hiszpanski испанский",
    "it": "italiano italienisch italien",
    "nl": "nederlands",
    "pl": "polski",
    "pt": "portugues",
    "ru": "русский",
    "sv": "svenska",
    "la": "latina latin latein",
    "cy": "cymraeg welsh",
}
_LANGUAGE_CODES = {fold(language.name): code for code, language in LANGUAGES.items()}
_LANGUAGE_CODES |= {
    fold(name): code for code, names in _OTHER_NAMES.items() for name in names.split()
}

_NUMBERED = r"s?(?:\.? ?#?\d+[a-z]?| (?-i:[A-Z]|[IVX]+)| (?:one|two|three|four|five|six|seven))\b"
_WEEK = rf"\b(?:(?:week|wk|woche|semaine|semana|tydzień|hafta|неделя){_NUMBERED}|{{}})".format(
    r"(?:w/[cb]|week (?:of|beginning|commencing)):? [\w/.]+(?: (?:\d+|[A-Z][a-z]+)\b)?"
)
_PART = (
    r"\b(?:unit|lesson|chapter|list|set|test|lektion|kapitel|einheit|leçon|unité|liste|chapitre"
    rf"|unidad|lección|lekcja|ünite|урок|ενότητα|μάθημα){_NUMBERED}"
)
_GROUP = rf"\b(?:\w+ (?:group|table)\b(?! \w\b)|group{_NUMBERED})"
_DATE = r"^\d+[/.-]\d+[/.-]\d+$"
# What may divide a file into lists. The first that names two or more is taken.
_SECTIONS = tuple(re.compile(each, re.IGNORECASE) for each in (_WEEK, _PART, _DATE, _GROUP))
NUMBERED_PART = re.compile(
    rf"{_WEEK}|{_PART}|\b(?:grade|year|term|group|level|stage|phase|part|day|page|class|round"
    rf"|autumn|spring|summer){_NUMBERED}",
    re.IGNORECASE,
)
# What stands above or before words that are to be learnt.
OFFER = re.compile(
    r".*\b(?:words?|spellings|wörter|mots|palabras)\b.*|\w+ (?:group|table)|(?:super )?challenge"
    r"|easy|medium|hard|bonus|extension|review|revision|core|support|nouns|verbs|adjectives|adverbs|homophones"
    r"|nomen|verben|adjektive|noms|verbes|adjectifs",
    re.IGNORECASE,
)
EXTRAS = ("Bonus", "Challenge", "Extension")  # Headings, even among words with capitals.
TITLE_WORD = re.compile(
    r"\b(?:words|wordlist|list|liste|lista|spellings?|vocab\w*|vokabeln|wortschatz|lernwörter|mots"
    r"|homework|exported|generated|glossary|primary|elementary|academy|(?-i:School|Class)|test"
    r"|(?:19|20)\d\d|\w+ (?:sounds?|letters?|endings?)|(?:(?:suf|pre)fix\w*|digraph|adding) \S+"
    r"|(?:long|short|silent|soft|hard|magic) \w\w?)\b",
    re.IGNORECASE,
)
# What a teacher writes before a remark, as in "Rule: double the last letter".
REMARK = re.compile(
    r"(?:\w+ ){0,2}(?:rule|focus|tip|note|reminder|remember|pattern|examples?|e\.g\.|topic|theme"
    r"|objective|sound|due|test|date|name|teacher|class|directions|instructions|n\.?b\.?|LO|WALT"
    r"|subject|from|to|sent|total|set|tested|skill|p\.?s\.?)",
    re.IGNORECASE,
)
# A line to fill in, a date, a footer or the like.
LETTERHEAD = re.compile(
    r"sep=.?|(?:Total|Sum) [\d,.]+|[\d ./:-]+|(?:https?://|www\.)\S+|(?:©|Copyright ).*|Page \d.*"
    r"|\w+: ?_{3,}+ ?[^\W\d]+:.*"
    r"|(?:Name|Date|Class|Teacher|Score|Signed|Parent|Datum|Nom|Unterschrift)\b.{0,25}?"
    r"(?:_{3}|\.{4}|……).*|(?:Date|Score|Due|Test date): .*\d.*"
    r"|(?i:look\W+(?:say\W+)?cover\W+write\b.*)"
)
GREETING = re.compile(
    r"(?:Dear|Hi|Hello|Thank)\b[\w /]*[,!]|(?:Mrs?|Ms|Miss)\.? [A-Z].*"
    r"|(?:Thanks|Many thanks|Kind regards|Best wishes|Good luck)\b[\w ]*[,.!]?(?: \w+)?"
)


def names_words(text: str) -> bool:
    """Such as "Week 1", "Monday", "Nouns" or "Challenge words"."""
    return bool(text.lower() in DAYS or NUMBERED_PART.search(text) or OFFER.fullmatch(text))


def names_a_section(text: str) -> bool:
    return bool(text.lower() in DAYS or NUMBERED_PART.match(text))


def section_namer(headings: Sequence[str], sheets: Sequence[str]) -> Callable[[str], str]:
    """What finds a list's name in a heading, if these divide a file into lists."""
    for pattern in _SECTIONS:
        if len({found[0] for text in headings if (found := pattern.search(text))}) > 1:
            return lambda text: "".join(pattern.findall(text)[:1])
    return lambda text: text * (text in sheets)


def kind_of(label: str) -> str | None:
    """What a list's column with this label holds, such as "word", "count" or "clue"."""
    words = re.findall(r"[^\W\d_]+", fold(re.sub(r"\(.*\)", "", label)))
    if not 0 < len(words) <= 6 or words[0] in ("a", "an", "the", "to"):
        return "other" if label == "#" else None
    if NUMBERED_PART.match(label) or _SECTIONS[-1].match(label):
        return "group"
    if words[0] in _LANGUAGE_CODES and len(words) <= 2:
        return "language"
    kinds = [_KINDS.get(word) for word in words]
    is_prose = len(words) > 3 and label[0].islower()
    found = next((kind for kind in ("clue", "example") if kind in kinds), kinds[-1] or kinds[0])
    return None if is_prose else found or ("group" if names_words(label) else None)


def is_foreign(label: str) -> bool:
    """Whether it names a language, but not English, as speakers of another would."""
    return language_named(label) not in (None, "en") and not is_own_name(label)


def is_own_name(label: str) -> bool:
    """Whether it names a language as its own speakers do."""
    names = _OTHER_NAMES.get(language_named(label) or "", "").split()
    return fold(label).split()[:1] == names[:1] != []


def language_named(label: str) -> str | None:
    return _LANGUAGE_CODES.get(fold(label).partition(" ")[0])
