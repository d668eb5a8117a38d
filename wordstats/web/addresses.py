"""Where to listen, and which address to give to other people."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr

from wordstats.errors import InputError, NetworkError
from wordstats.rules.checks import check_number
from wordstats.text import shown

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Containers, virtual machines and tunnels: a phone on the Wi-Fi cannot reach these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "zt")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn", "tailscale")


class Interface(NamedTuple):
    name: str
    address: str


def interfaces() -> list[Interface]:
    return [
        Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4, which makes the shorter link.
    ]


def lan_address(candidates: Iterable[Interface]) -> str:
    """The address that others in the room most likely share a network with."""
    ranked = []
    for name, text in candidates:
        address, name = IPv4Address(text), name.lower()
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
            ranked.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    if not ranked:
        raise NetworkError(
            "This computer is on no network. Connect it, or name an address: --bind."
        )
    return min(ranked)[-1]


class Listener:
    """A socket that is already listening, so a link to it works the moment it is printed."""

    def __init__(self, bind: str, port: int | None, usual_port: int) -> None:
        """With no `port` it takes the usual one or, if that is busy, any."""
        try:
            self._address = ip_address(LOOPBACK if bind == "localhost" else bind)
        except ValueError:
            raise InputError(
                f"'{shown(bind)}' is not an address. Give a number such as {LOOPBACK}."
            ) from None
        if port is None:
            with suppress(NetworkError):
                self.socket = self._listen(usual_port)
                return
        check_number("The port", port or 0, range(65536))
        self.socket = self._listen(port or 0)

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return self._address.is_loopback

    def local_url(self) -> str:
        anywhere = self._address.is_unspecified
        own = LOOPBACK if self._address.version == 4 else "::1"
        return self._url(own if anywhere else str(self._address))

    def shared_url(self) -> str:
        anywhere = self._address.is_unspecified
        return self._url(lan_address(interfaces()) if anywhere else str(self._address))

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.socket.getsockname()[1]}"

    def _listen(self, port: int) -> socket.socket:
        family = socket.AF_INET if self._address.version == 4 else socket.AF_INET6
        try:
            listening = socket.create_server(
                (str(self._address), port), family=family, backlog=2048
            )
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (")[0]
            raise NetworkError(
                f"Cannot listen on {self._address}, port {port}: {cause}. Change --port or --bind."
            ) from None
        # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening


def link_to(base_url: str, token: str, path: str = "/") -> str:
    return f"{base_url}{path}?token={token}"
