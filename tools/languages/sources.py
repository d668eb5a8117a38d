"""Where each language's words come from."""

from pathlib import Path
from typing import NamedTuple

HUNSPELL = Path("/usr/share/hunspell")
# Debian 12's packages, in the versions that the bundled files were built from.
DEBIAN_VERSIONS = {
    "hunspell-de-de": "20161207-11",
    "hunspell-en-us": "1:2020.12.07-2",
    "hunspell-es": "1:7.5.0-1",
    "hunspell-fr-classical": "1:7.0-1",
    "hunspell-it": "1:7.5.0-1",
    "hunspell-nl": "2:2.20.19-2",
    "hunspell-pl": "1:7.5.0-1",
    "hunspell-pt-br": "1:7.5.0-1",
    "hunspell-pt-pt": "1:7.5.0-1",
    "hunspell-ru": "1:7.5.0-1",
    "hunspell-sv": "1:7.5.0-1",
}


class Ending(NamedTuple):
    """One that anyone may add to a word, so that no dictionary lists the results."""

    pattern: str  # Its first group is what is left of that word. Accents are not compared.
    replaces: tuple[str, ...] = ("",)  # What that word may have ended with.
    stem_pattern: str = ""  # What that word's stem must match.


class Source(NamedTuple):
    dictionaries: dict[str, str]  # Each one's package. A second is for another country's words.
    cuss: tuple[str, ...] = ()  # Its lists in the package of that name.
    joins_words: bool = False  # Whether anyone may make a compound, so that no list has them all.
    has_capital_nouns: bool = False
    endings: tuple[Ending, ...] = ()


_VOWELS = ("o", "a", "e", "")
_SPANISH_PRONOUNS = r"(?:(?:me|te|se|nos|os){1,2}(?:l[aeo]s?)?|l[aeo]s?)"
_SPANISH = (
    Ending(r"(.{3,}?)(?:e?c)?(?:it|isim)[oa]s?", _VOWELS),
    Ending(r"(.{2,})qu(?:it|isim)[oa]s?", ("co", "ca")),
    Ending(r"(.{2,}g)u(?:it|isim)[oa]s?", _VOWELS),
    Ending(r"(.{2,})cit[oa]s?", ("zo", "za", "z")),
    Ending(rf"(.+?(?:[aeinrdz]|ndo|mos)){_SPANISH_PRONOUNS}", stem_pattern="[aeií]r$"),
    Ending(r"(.+mo)nos(?:l[aeo]s?)?", ("s",)),
)
_ITALIAN = (
    Ending(r"(.{3,}?)h?(?:in|ett|issim)[oaie]", _VOWELS),
    Ending(
        r"(.+?(?:[aei]r?|ndo|mo))(?:[mtcvs]i|gli|(?:[mtcvs]e|glie)?(?:l[oaie]|ne))",
        ("", "e"),
        stem_pattern="[aei]re$",
    ),
)
_PORTUGUESE = (
    Ending(r"(.{3,}?)(?:z?inh|issim)[oa]s?", _VOWELS),
    Ending(r"(.{2,})quinh[oa]s?", ("co", "ca")),
    Ending(r"(.{2,}g)uinh[oa]s?", _VOWELS),
)

SOURCES = {
    "fr": Source({"fr": "hunspell-fr-classical"}, cuss=("fr",)),
    "es": Source({"es_ES": "hunspell-es"}, cuss=("es",), endings=_SPANISH),
    "de": Source({"de_DE": "hunspell-de-de"}, joins_words=True, has_capital_nouns=True),
    "it": Source({"it_IT": "hunspell-it"}, cuss=("it",), endings=_ITALIAN),
    "pt": Source(
        {"pt_PT": "hunspell-pt-pt", "pt_BR": "hunspell-pt-br"},
        cuss=("pt", "pt-pt"),
        endings=_PORTUGUESE,
    ),
    "nl": Source({"nl": "hunspell-nl"}, joins_words=True),
    "sv": Source({"sv_SE": "hunspell-sv"}, joins_words=True),
    "pl": Source({"pl_PL": "hunspell-pl"}),
    "ru": Source({"ru_RU": "hunspell-ru"}),
}
