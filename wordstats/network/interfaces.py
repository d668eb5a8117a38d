"""This computer's addresses, with the one that a phone in the room most likely reaches first."""

import math
import re
from collections.abc import Iterable
from enum import StrEnum
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
import psutil

from wordstats.network.routing_table import default_interfaces

# Linux and macOS go by how a name begins, and Windows by the words that describe an adapter.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|gpd|cscotun|nordlynx|proton|ww|rmnet|pdp_ip)"
    r"|vpn|tunnel|tailscale|wireguard|wintun|zerotier|anyconnect|pangp|fortinet|juniper|zscaler"
    r"|hamachi|cloudflare|mobile broadband|cellular"
)
_INTERNAL = re.compile(
    r"^(docker|podman|cni|flannel|br-|bridge|veth|virbr|lx[cd]br|incusbr|mpqemubr|waydroid"
    r"|vmnet|vmenet|vnic|vbox|dummy)|virtual|vmware|loopback"
)
# What Windows, macOS and NetworkManager give themselves when they share a connection.
_HOTSPOTS = {"192.168.137.1": "wi-fi direct", "192.168.2.1": "bridge", "10.42.0.1": ""}


class LeadsTo(StrEnum):
    NETWORK = "a network"
    HOTSPOT = "this computer's hotspot"
    INSIDE = "virtual machines or containers"
    TUNNEL = "a VPN or mobile data"


class Interface(NamedTuple):
    name: str
    address: str
    route_order: int | None = None  # Among the default routes, if it has one.
    description: str = ""
    is_point_to_point: bool = False

    @property
    def leads_to(self) -> LeadsTo:
        names = self.name.lower(), self.description.lower()
        if self.is_point_to_point or any(map(_TUNNEL.search, names)):
            return LeadsTo.TUNNEL
        if self.address in _HOTSPOTS and _HOTSPOTS[self.address] in " ".join(names):
            return LeadsTo.HOTSPOT
        # With a default route it is a bridge to the real network, or we are in a virtual machine.
        if self.route_order is None and any(map(_INTERNAL.search, names)):
            return LeadsTo.INSIDE
        return LeadsTo.NETWORK

    @property
    def label(self) -> str:
        if self.leads_to is LeadsTo.NETWORK:
            return f"{self.address} ({self.name})"
        return f"{self.address} ({self.name}: {self.leads_to})"


def interfaces() -> list[Interface]:
    """Those that are up. Only IPv4, which makes the shorter link."""
    try:
        adapters, states = ifaddr.get_adapters(), psutil.net_if_stats()
    except OSError:  # As when one goes while they are being listed.
        return []
    defaults, found = default_interfaces(), []
    for adapter in adapters:
        order = defaults.index(adapter.index) if adapter.index in defaults else None
        for ip in adapter.ips:
            state = states.get(ip.nice_name)
            if isinstance(ip.ip, str) and (state is None or state.isup):
                is_tunnel = state is not None and "pointopoint" in state.flags
                found.append(Interface(ip.nice_name, ip.ip, order, adapter.nice_name, is_tunnel))
    return found


def likeliest_first(candidates: Iterable[Interface]) -> list[Interface]:
    """Without those that no other device could use."""
    return sorted(filter(_is_usable, candidates), key=_unlikeliness)


def _is_usable(interface: Interface) -> bool:
    address = IPv4Address(interface.address)
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _unlikeliness(interface: Interface) -> tuple[float, ...]:
    """A VPN comes last even if it owns the default route: the room is not at its far end."""
    return (
        interface.leads_to is LeadsTo.TUNNEL,
        interface.leads_to is LeadsTo.INSIDE,
        math.inf if interface.route_order is None else interface.route_order,
        interface.leads_to is not LeadsTo.HOTSPOT,
        not IPv4Address(interface.address).is_private,
        not interface.address.startswith("192.168."),
    )
