"""Players' names and email addresses."""

import re
import unicodedata

from wordstats.common.errors import InputError
from wordstats.common.text import is_printable, shown

MAX_NAME_LENGTH = 40
MAX_EMAIL_LENGTH = 254
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")

# What draws nothing, though Unicode does not class it as a space or a format character.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_INVISIBLE_MARK = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U00016fe4\U000e0100-\U000e01ef]"
)
# Small letters, each by the Latin letter that it or its capital is taken for.
_LOOK_ALIKES = str.maketrans("авекмнорстухѕіјһӏԁԛԝү", "abekmhopctyxsijhldqwy")
_LOOK_ALIKES |= str.maketrans("αβεζηικμνορτυχϳ", "abezhikmnoptyxj")
_LOOK_ALIKES |= str.maketrans("ɑɡ", "ag")  # noqa: RUF001
# These are taken for one Latin letter when small, and for another as capitals.
_SMALL_GREEK = str.maketrans("γηνυ", "ynvu")


def clean_name(typed: str) -> str:
    """A name as it is kept and shown."""
    name = re.sub(r"[^\S\x00-\x1f]+", " ", unicodedata.normalize("NFC", typed)).strip()
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(
            f"A name can have {MAX_NAME_LENGTH} characters, and this one has {len(name):,}. "
            "Choose a shorter one."
        )
    if not is_printable(name):
        raise InputError(f"'{shown(name)}' has characters that cannot be shown. Leave them out.")
    if not name.strip(" \u200c\u200d"):
        raise InputError("A name cannot be empty. Type at least one character.")
    return name


def name_key(name: str) -> str:
    """The same for every way of writing one name: Alice, ALICE and alice."""
    compatible = unicodedata.normalize("NFKC", clean_name(name))
    return unicodedata.normalize("NFKC", compatible.casefold())


def visible_part(name: str) -> str:
    """A name without what draws nothing."""
    drawn = _INVISIBLE_MARK.sub("", _BLANK.sub("", name))
    return "".join(part for part in drawn if unicodedata.category(part) != "Cf")


def look_of(name: str) -> str:
    """The same for names that differ only in case, spacing, invisible or look-alike letters.

    Accents count, so José is not Jose. It is for comparing, and is never shown or stored.
    """
    parts = unicodedata.normalize("NFKD", visible_part(name))
    if re.search("[A-Za-z]", parts):
        parts = parts.translate(_SMALL_GREEK)
    return "".join(parts.casefold().translate(_LOOK_ALIKES).split())


def clean_email(typed: str | None) -> str | None:
    email = (typed or "").strip()
    if not email:
        return None
    if len(email) > MAX_EMAIL_LENGTH or not (_EMAIL.fullmatch(email) and is_printable(email)):
        raise InputError(
            f"'{shown(email)}' is not an email address. Write it as name@example.org, "
            "or leave it empty."
        )
    return email
