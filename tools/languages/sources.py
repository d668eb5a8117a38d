"""Where each language's words come from."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

from pathlib import Path
from typing import NamedTuple

HUNSPELL = Path("/usr/share/hunspell")
DEBIAN_PACKAGES = (
    "hunspell-fr-classical hunspell-es hunspell-de-de hunspell-it hunspell-pt-pt hunspell-pt-br "
    "hunspell-nl hunspell-sv hunspell-pl hunspell-ru hunspell-en-us libhunspell-1.7-0"
)


class Source(NamedTuple):
    dictionary: str
    # Dictionaries list many inflected forms as stems. One that ends like this is no base form.
    inflected: str
    cuss: tuple[str, ...] = ()  # Its lists in the package of that name.
    wider_dictionary: str | None = None  # For another country's words; it has many obscure ones.
    joins_words: bool = False  # Whether anyone may make a compound, so that no list has them all.
    has_capital_nouns: bool = False


SOURCES = {
    "fr": Source("fr", r"(s|aux|ée|ez|ait|aient)$", cuss=("fr",)),
    "es": Source(
        "es_ES", r"([aeo]s|ndo|[aeo]n(?<!ón)|[áéíó]|[aei]r(se|l[aeo]|me|te))$", cuss=("es",)
    ),
    "de": Source(
        "de_DE",
        r"^[a-zäöü].*(te|ten|ste|end|[^h]st)$|^\w*ge\w+t$(?<!eit)",
        joins_words=True,
        has_capital_nouns=True,
    ),
    "it": Source(
        "it_IT",
        r"(i|ndo|[aeiou]no|mo|[aiu]t[aeo]|ò|rà|bbe|[aei]r[lmtscvn][aeo]|va|sse)$",
        cuss=("it",),
    ),
    "pt": Source(
        "pt_PT", r"(s|ndo|am|ou|ei|[eiá]u)$", cuss=("pt", "pt-pt"), wider_dictionary="pt_BR"
    ),
    "nl": Source(
        "nl",
        r"(s|[dt]e|[dt]en|je|dt|ingen|[gkh]e|ele|are|eve)$|^\w*ge\w+[dt]$(?<!eid)"
        r"|^(be|ver|ont|her)\w+$(?<!en|ng|er|ig|jk|id)",
        joins_words=True,
    ),
    "sv": Source("sv_SE", r"(s|en|et|na|de|[aeo]r|[at]t|ste|[gk]t|it|ad)$", joins_words=True),
    "pl": Source("pl_PL", r"(ego|ej|ch|mi|ów|om|[ąęu]|ł[aoy]?|[ae]j?ący|sz[ay]|[ei])$"),
    "ru": Source("ru_RU", r"(ого|ых|ми|ов|ла|ли|ло|ет|ит|ют|ший|щий|нный|[ыуюи])$"),
}
