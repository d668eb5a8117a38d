"""What a terminal is told of its server's address."""

from wordstats.network.address_watcher import AddressEvent, AddressWatcher
from wordstats.network.advice import PATIENCE_SECONDS
from wordstats.network.interfaces import Interface
from wordstats.network.running import RunningServer
from wordstats.network.server_address import ServerAddress

AT_SCHOOL, ON_A_HOTSPOT = [Interface("wlan0", "10.1.2.3", 0)], [Interface("wlan0", "172.20.9.2", 0)]


def test_each_change_is_told_once_and_nobody_is_awaited_off_the_network(household, clock):
    networks = list(AT_SCHOOL)
    server = RunningServer("0.0.0.0", 8417, is_shared=True)
    watcher = AddressWatcher(ServerAddress(household, server, lambda: list(networks)), clock)
    for connected, told in [
        ([], AddressEvent.LOST),
        ([], None),
        (AT_SCHOOL, AddressEvent.BACK),
        (AT_SCHOOL, AddressEvent.NOBODY_YET),
        (AT_SCHOOL, None),
        (ON_A_HOTSPOT, AddressEvent.MOVED),
        (ON_A_HOTSPOT, AddressEvent.NOBODY_YET),
    ]:
        networks[:] = connected
        clock.advance(PATIENCE_SECONDS)
        assert watcher.look() is told
