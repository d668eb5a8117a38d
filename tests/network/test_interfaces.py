"""Which address goes in a link, on made-up computers."""

import struct

import pytest

from wordstats.network.interfaces import Interface, likeliest_first
from wordstats.network.routing_table import in_linux_table, in_netstat_table, in_windows_table

DECOYS = [
    Interface("lo", "127.0.0.1"),
    Interface("eth1", "169.254.3.3"),
    Interface("bridge100", "192.168.64.1"),
    Interface("vnic0", "10.211.55.2"),
    Interface("lxcbr0", "10.0.3.1"),
    Interface("podman0", "10.88.0.1"),
    Interface("docker0", "172.17.0.1"),
    Interface("Ethernet 2", "192.168.56.1", description="VirtualBox Host-Only Ethernet Adapter"),
    Interface("vEthernet (WSL)", "172.20.0.1", description="Hyper-V Virtual Ethernet Adapter"),
]
WIFI = Interface("wlan0", "10.200.1.7")
COMPUTERS = {
    "a decoy of unknown name": [WIFI._replace(route_order=0), Interface("x0", "192.168.0.1")],
    "no default route": [WIFI],
    "two default routes": [
        Interface("eth0", "10.9.9.9", 0),
        Interface("wlan0", "192.168.1.2", 1),
    ],
    "a VPN that comes first": [WIFI._replace(route_order=1), Interface("tun0", "192.168.9.2", 0)],
    "a VPN that has the only default route": [WIFI, Interface("utun4", "192.168.9.2", 0)],
    "a VPN of unknown name": [WIFI, Interface("work", "192.168.9.2", 0, is_point_to_point=True)],
    "a VPN on Windows": [
        Interface("Wi-Fi", "10.200.1.7", 1, "Intel(R) Wi-Fi 6 AX201 160MHz"),
        Interface("Ethernet 3", "10.5.0.2", 0, "PANGP Virtual Ethernet Adapter Secure"),
    ],
    "a bridge to the real network": [
        Interface("vEthernet (External)", "10.1.1.1", 0, "Hyper-V Virtual Ethernet Adapter #2")
    ],
    "a hotspot on Linux, fed by mobile data": [
        Interface("wlan0", "10.42.0.1"),
        Interface("wwan0", "10.77.0.9", 0),
    ],
    "a hotspot on macOS": [Interface("bridge101", "192.168.2.1")],
    "a hotspot on Windows": [
        Interface("Local* 2", "192.168.137.1", None, "Microsoft Wi-Fi Direct Virtual Adapter #2")
    ],
}


@pytest.mark.parametrize("own", COMPUTERS.values(), ids=COMPUTERS)
def test_the_address_that_phones_can_reach_comes_first(own):
    for found in ([*DECOYS, *own], [*reversed(own), *DECOYS], [*own, *DECOYS]):
        assert likeliest_first(found)[0] == own[0]


def test_the_others_are_offered_for_what_they_are_unless_nobody_could_use_them():
    assert [each.label for each in likeliest_first([*DECOYS[:3], WIFI])] == [
        "10.200.1.7 (wlan0)",
        "192.168.64.1 (bridge100: virtual machines or containers)",
    ]


def preferred(routes):
    return [route.interface for route in sorted(routes)]


def test_linuxs_default_routes_go_by_metric_and_a_vpns_two_halves_are_none():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        tun0 00000080 0100080A 0003 0 0 0 00000080 0 0 0
        wlan0 00000000 0102010A 0003 0 0 600 00000000 0 0 0
        eth0 00000000 0103010A 0003 0 0 90 00000000 0 0 0
        * 00000000 00000000 0201 0 0 5 00000000 0 0 0
        wlan0 0002010A 00000000 0001 0 0 0 00FFFFFF 0 0 0"""
    assert preferred(in_linux_table(table)) == ["eth0", "wlan0"]


def test_on_macos_the_main_default_route_comes_before_those_of_one_interface():
    table = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSIg           bridge100      !
default            10.1.2.1           UGScg                 en0
10.1.2/24          link#11            UCS                   en0      !
"""
    older = "Destination Gateway Flags Refs Use Netif Expire\ndefault 10.1.2.1 UGSc 9 0 en1"
    assert preferred(in_netstat_table(table)) == ["en0", "bridge100"]
    assert preferred(in_netstat_table(older)) == ["en1"]
    assert preferred(in_netstat_table("")) == []


def test_on_windows_the_default_routes_go_by_metric():
    def row(destination, mask, index, metric):
        return struct.pack("<14I", destination, mask, 0, 1, index, 4, 3, 9, 0, metric, 0, 0, 0, 0)

    rows = [row(0, 0, 12, 50), row(0, 0x80, 30, 1), row(0, 0, 7, 25), row(10, 0xFF, 3, 1)]
    table = struct.pack("<I", len(rows)) + b"".join(rows) + bytes(100)
    assert preferred(in_windows_table(table)) == [7, 12]
