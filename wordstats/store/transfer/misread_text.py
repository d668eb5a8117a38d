"""Which text a spreadsheet would take for a formula, a number, a date or a truth value."""

import re
import unicodedata
from functools import lru_cache

# A formula, an error value such as #N/A, or the guard itself.
_SIGN = re.compile(r"[=+\-@']|#.*[!?]$|#n/?[a-z]$")
_TRUTH_VALUE = re.compile(
    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|sant|sann|sand"
    "|falskt?|usann|tosi|epätosi|prawda|fałsz|pravda|nepravda|igaz|hamis|doğru|yanlış|истина|ложь"  # noqa: RUF001
)
_ENGLISH_MONTHS = """
    january february march april may june july august september october november december
"""
_OTHER_MONTHS = """
    januar jänner februar märz mai juni juli oktober dezember janvier février mars avril juin
    juillet août septembre octobre novembre décembre enero febrero marzo abril mayo junio julio
    agosto septiembre octubre noviembre diciembre gennaio febbraio aprile maggio giugno luglio
    settembre ottobre dicembre janeiro fevereiro março maio junho julho setembro outubro novembro
    dezembro januari februari maart mei augustus maj augusti marts desember tammikuu helmikuu
    maaliskuu huhtikuu toukokuu kesäkuu heinäkuu elokuu syyskuu lokakuu marraskuu joulukuu styczeń
    luty marzec kwiecień czerwiec lipiec sierpień wrzesień październik listopad grudzień leden únor
    březen duben květen červen červenec srpen září říjen prosinec január február március április
    május június július augusztus szeptember október ocak şubat mart nisan mayıs haziran temmuz
    ağustos eylül ekim kasım aralık январь февраль март апрель май июнь июль август сентябрь октябрь
    ноябрь декабрь января февраля марта апреля мая июня июля августа сентября октября ноября декабря
"""  # noqa: RUF001
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
# Letters that are part of a number, a time, a date or a sum of money.
_PART_OF_A_VALUE = re.compile(
    r"(?<=\d)(e[+-]?|t)(?=\d)|(?<=:\d\d)z$|(?<=\d)( ?[ap]m| [ap])\b|\bde\b|[年月日]"
    r"|^(r\$|kr|chf)|(kr|zł|kč|ft|chf)\.?$"
)
_WORD = re.compile(r"[^\W\d_]+")


def _shortened(names: str) -> frozenset[str]:
    return frozenset(name[:length] for name in names.split() for length in range(3, len(name) + 1))


_MONTHS = _shortened(_ENGLISH_MONTHS).union(_OTHER_MONTHS.split())
# These follow the day, as in "5 janv.". On their own they are ordinary words: "Set 1", "List 2".
_MONTHS_AFTER_A_DAY = _MONTHS | _shortened(_OTHER_MONTHS) | {"mrz", "mrt"}
_DAYS = _shortened(_WEEKDAYS)


@lru_cache(maxsize=4096)
def may_be_misread(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    if _SIGN.match(plain) or _TRUTH_VALUE.fullmatch(plain):
        return True
    if not re.search(r"\d", plain):
        return False
    words = set(_WORD.findall(_PART_OF_A_VALUE.sub(" ", plain)))
    months = words & (_MONTHS_AFTER_A_DAY if plain[0].isdigit() else _MONTHS)
    return not words or (bool(months) and words <= months | _DAYS)
