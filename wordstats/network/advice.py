"""What to tell someone whom no phone has reached."""

import sys
from typing import NamedTuple

from wordstats.network.interfaces import LeadsTo
from wordstats.network.server_address import AddressStatus, ServerAddress

PATIENCE_SECONDS = 45
REVOKED = "The invitation has been revoked. A new one lets in anyone who sees it."
NOBODY_YET = "Nobody has arrived yet. If they have tried, these are the usual causes."
GOT_THROUGH = "Another device has got through."
_LETTING_THROUGH = {
    "win32": "In Windows Security, allow Python through it, on public networks too.",
    "darwin": "In System Settings, under Network, allow Python's incoming connections.",
}


class Cause(NamedTuple):
    name: str
    way_out: str

    def __str__(self) -> str:
        return f"{self.name}. {self.way_out}"


def usual_causes(status: AddressStatus, port: int, platform: str = sys.platform) -> list[Cause]:
    firewall = _LETTING_THROUGH.get(platform, f"Allow TCP port {port} in.")
    causes = [
        Cause("Another network", "Put phones on this computer's Wi-Fi, not mobile data."),
        Cause("This computer's firewall", firewall),
        Cause("Wi-Fi that keeps devices apart", "Guest and school Wi-Fi often do. Use a hotspot."),
    ]
    if any(each.leads_to is LeadsTo.TUNNEL for each in status.offered):
        causes.append(Cause("A VPN", "Turn it off while you play."))
    if status.others:
        causes.append(Cause("The wrong address", "This computer has others. Try one."))
    return causes


def off_the_network(server_address: ServerAddress) -> str:
    if server_address.is_fixed:
        return (
            f"This computer no longer has the address {server_address.server.bind}. "
            "Connect it as it was, or start the server again."
        )
    return "This computer is on no network. Connect it, and the server will carry on."


def moved_to(url: str) -> str:
    return f"The address is now {url}. Links, QR codes and cards with the old one may not work."
