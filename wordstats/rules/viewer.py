"""Who is looking, and what they are told of words that are kept from them."""

from typing import NamedTuple

SHOW_ANYWAY = "Show anyway"


class Viewer(NamedTuple):
    """Whoever is at the screen, who need not be the player whose games are shown."""

    player_id: int | None = None
    is_guest: bool = False


class Withheld(NamedTuple):
    line: str
    cost: str | None = None  # Of showing them anyway. None if that cannot be done.
