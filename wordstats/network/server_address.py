"""Where other people find a server. It can change while the server runs."""

import json
import math
from collections.abc import Callable, Sequence
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.files import write_atomically
from wordstats.common.text import shown
from wordstats.household.household import Household
from wordstats.network.interfaces import Interface, interfaces, likeliest_first
from wordstats.network.running import RunningServer
from wordstats.network.urls import url_of

LOOK_EVERY_SECONDS = 2


class AddressStatus(NamedTuple):
    url: str | None  # None while this computer is off the network.
    address: str | None
    offered: list[Interface]  # Empty if the server listens on one address only.
    is_chosen: bool
    is_reached: bool  # By another device, at this address.

    @property
    def others(self) -> list[Interface]:
        return [each for each in self.offered if each.address != self.address]


class ServerAddress:
    def __init__(
        self,
        household: Household,
        server: RunningServer,
        look: Callable[[], list[Interface]] = interfaces,
    ) -> None:
        self.server = server
        self._home, self._clock, self._look = household.home, household.clock, look
        self._bind = ip_address(server.bind)
        self._seen: list[Interface] = []
        self._looked_at = -math.inf
        self._last_url: str | None = None
        self._reached: set[str] = set()

    @property
    def is_fixed(self) -> bool:
        """Whether it listens on one address, and so cannot follow a change."""
        return not self._bind.is_unspecified

    def now(self) -> AddressStatus:
        offered = [] if self.is_fixed else likeliest_first(self._interfaces())
        chosen = chosen_among(offered, self._home)
        if self.is_fixed:
            address = self.server.bind if self._has_its_address() else None
        else:
            address = (chosen or offered[0]).address if offered else None
        if address is None:
            return AddressStatus(None, None, [], is_chosen=False, is_reached=False)
        self._last_url = url_of(address, self.server.port)
        is_reached = address in self._reached or self.server.was_reached_at(address)
        return AddressStatus(self._last_url, address, offered, chosen is not None, is_reached)

    def url(self) -> str | None:
        """For links. Off the network it is the last one, which a dropped link usually gets back."""
        return self.now().url or self._last_url

    def choose(self, address: str | None) -> None:
        if self.is_fixed:
            raise InputError(
                f"This server listens only on {self.server.bind}. Start it again to change that."
            )
        self._looked_at = -math.inf
        choose_among(likeliest_first(self._interfaces()), self._home, address)

    def note_request(self, sent_from: str, sent_to: str) -> None:
        """What this computer sends to itself comes from the address that it goes to."""
        address = sent_to.removeprefix("::ffff:")
        if sent_from != sent_to and address not in self._reached:
            self._reached.add(address)
            self.server.note_arrival(address)

    def _has_its_address(self) -> bool:
        is_watched = self._bind.version == 4 and not self._bind.is_loopback
        return not is_watched or any(i.address == self.server.bind for i in self._interfaces())

    def _interfaces(self) -> list[Interface]:
        if (now := self._clock.elapsed()) - self._looked_at >= LOOK_EVERY_SECONDS:
            self._seen, self._looked_at = self._look(), now
        return self._seen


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
