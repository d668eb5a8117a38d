"""Players' names and email addresses."""

import re
import unicodedata

from wordstats.errors import InputError
from wordstats.text import is_printable, shown

MAX_NAME_LENGTH = 40
MAX_EMAIL_LENGTH = 254
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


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
    if not any(character.isprintable() and character != " " for character in name):
        raise InputError("A name cannot be empty. Type at least one character.")
    return name


def name_key(name: str) -> str:
    """The same for every way of writing one name: Alice, ALICE and alice."""
    compatible = unicodedata.normalize("NFKC", clean_name(name))
    return unicodedata.normalize("NFKC", compatible.casefold())


def clean_email(typed: str | None) -> str | None:
    email = (typed or "").strip()
    if not email:
        return None
    if len(email) > MAX_EMAIL_LENGTH or not (_EMAIL.fullmatch(email) and email.isprintable()):
        raise InputError(
            f"'{shown(email)}' is not an email address. Write it as name@example.org, "
            "or leave it empty."
        )
    return email
