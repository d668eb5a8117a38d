"""Which names a guest may take. Everyone in the room will see them."""

import unicodedata

from wordstats.common.errors import InputError
from wordstats.lexicon.obscenity import is_obscene
from wordstats.rules.names import clean_name, look_of


def check_guest_name(name: str) -> None:
    name = clean_name(name)
    look = look_of(name)
    if all(unicodedata.category(part).startswith("M") for part in look):  # Accents on nothing.
        raise InputError("That name would look blank. Type one that others can read.")
    if is_obscene(name):
        raise InputError(
            "That name cannot be used here. Choose another, or if it really is yours, "
            "ask whoever invited you to add it."
        )
