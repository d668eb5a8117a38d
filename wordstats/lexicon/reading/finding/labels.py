"""The words with which people label a list and its parts."""

import re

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
_PARTS_OF_SPEECH = re.compile(rf"\(?(?:{PART_OF_SPEECH}\b[.,/& ]*)+\)?", re.IGNORECASE)

_COLUMNS = {
    "word": "word words headword headwords keyword term terms entry name lemma token vocabulary "
    "vocab spelling spellings phrase front mot mots wort worter vokabel palabra palabras ord woord "
    "parola palavra słowo wyraz kelime слово слова λέξη",
    "count": "count counts frequency freq times occurrences anzahl haufigkeit frequence frecuencia",
    "definition": "definition definitions meaning hint clue description translation back bedeutung "
    "übersetzung traduction definicion significado tłumaczenie znaczenie anlam перевод значение",
    "example": "sentence example note notes beispiel exemple",
    "other": "id no nr number rank index level pos type category speech length class kind theme "
    "topic week day date unit lesson group pronunciation ipa gender article artikel plural tags",
    "group": "nouns verbs adjectives adverbs pronouns prepositions homophones nomen verben "
    "adjektive noms verbes adjectifs",
}
_ROLES = {fold(label): role for role, labels in _COLUMNS.items() for label in labels.split()}
_OWN_NAMES = {
    "de": "deutsch allemand",
    "en": "englisch anglais ingles",
    "fr": "francais franzosisch",
    "es": "espanol spanisch espagnol",
    "it": "italiano",
    "pl": "polski",
}
_LANGUAGE_CODES = {
    name: code
    for code, language in LANGUAGES.items()
    for name in (fold(language.name), *_OWN_NAMES.get(code, "").split())
}
ARTICLES = ("a", "an", "the", "to")

_SECTION = (
    r"(?:week|wk|unit|grade|year|lesson|chapter|term|list|set|group|level|stage|phase|part|day|page"
    r"|test|autumn|spring|summer|woche|lektion|kapitel|einheit|semaine|leçon|unité|liste|chapitre"
    r"|semana|unidad|lección|lekcja|tydzień|hafta|ünite|урок|неделя|ενότητα|μάθημα)s?"
    r"(?: ?\d+[a-z]?| (?-i:[A-Z]|[IVX]+)| (?:one|two|three|four|five|six|seven|eight|nine|ten))\b"
)
SECTION = re.compile(_SECTION, re.IGNORECASE)
_GROUP_NAME = re.compile(
    r"(?i:\w+ (?:group|table))|Challenge|Bonus|Extension|Review|Words|Spellings"
)
_TITLE_WORD = re.compile(
    r"\b(?:words|wordlist|list|liste|lista|spellings?|vocab\w*|vokabeln|wortschatz|lernwörter|mots"
    rf"|homework|exported|generated|{_SECTION}|\d{{4}}-\d\d-\d\d)\b",
    re.IGNORECASE,
)


def role_of(label: str) -> str | None:
    """What a column with this label holds, such as "word", "count" or "definition"."""
    words = re.findall(r"[^\W\d_]+", fold(label))
    if SECTION.match(label):
        return "group"
    if not 0 < len(words) <= 3 or words[0] in ARTICLES:
        return None
    if len(words) == 1 and language_named(label):
        return "language"
    return _ROLES.get(words[-1]) or _ROLES.get(words[0])


def language_named(label: str) -> str | None:
    return _LANGUAGE_CODES.get(fold(label).partition(" ")[0])


def names_a_list(text: str) -> bool:
    return 1 < len(text.split()) <= 12 and _TITLE_WORD.search(text) is not None


def is_part_of_speech(text: str) -> bool:
    return len(text) < 40 and _PARTS_OF_SPEECH.fullmatch(text) is not None


def names_a_group(text: str) -> bool:
    """Such as "Week 1", "Monday", "Nouns" or "Challenge words"."""
    is_named = text.lower() in DAYS or _GROUP_NAME.fullmatch(text) is not None
    return is_named or role_of(text) == "group" or names_a_list(text)
