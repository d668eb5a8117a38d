"""The owner's choice of address. It is a file, since it belongs to this computer and not to the
database, and every process here must see it."""

import json
from collections.abc import Sequence
from pathlib import Path

from wordstats.errors import InputError
from wordstats.files import write_atomically
from wordstats.network.interfaces import Interface
from wordstats.text import shown

CHOICE_FILE = "address.json"


def chosen_among(offered: Sequence[Interface], home: Path) -> Interface | None:
    """The choice follows its interface to a new address, and waits while that is down."""
    try:
        name, address = json.loads((home / CHOICE_FILE).read_bytes())
    except (OSError, ValueError, TypeError):
        return None
    same = [each for each in offered if each.name == name]
    return min(same, key=lambda each: each.address != address, default=None)


def choose_among(offered: Sequence[Interface], home: Path, address: str | None) -> None:
    """None goes back to the likeliest."""
    chosen = next((each for each in offered if each.address == address), None)
    if address is not None and chosen is None:
        others = ", ".join(each.address for each in offered)
        way_out = f"Choose from {others}." if others else "Connect it to a network."
        raise InputError(f"'{shown(address)}' is not an address of this computer. {way_out}")
    try:
        if chosen:
            write_atomically(home / CHOICE_FILE, json.dumps([chosen.name, address]).encode())
        else:
            (home / CHOICE_FILE).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"The choice cannot be kept: {error.strerror}. Check that the data folder is writable."
        ) from None
