"""Where to listen."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from wordstats.common.errors import InputError, NetworkError
from wordstats.common.text import shown
from wordstats.network.urls import LOOPBACK, link_to
from wordstats.rules.checks import check_number

__all__ = ["Listener", "link_to"]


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

    @property
    def bind(self) -> str:
        return str(self._address)

    @property
    def port(self) -> int:
        return int(self.socket.getsockname()[1])

    def _listen(self, port: int) -> socket.socket:
        family = socket.AF_INET if self._address.version == 4 else socket.AF_INET6
        takes_both = self.bind == "::" and socket.has_dualstack_ipv6()  # Links are IPv4.
        try:
            listening = socket.create_server(
                (self.bind, port), family=family, backlog=2048, dualstack_ipv6=takes_both
            )
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (")[0]
            raise NetworkError(
                f"Cannot listen on {self._address}, port {port}: {cause}. Change --port or --bind."
            ) from None
        # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening
