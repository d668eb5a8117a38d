"""Which interfaces have a default route, as each system's own table tells it."""

import socket
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_UP, _REJECT = 0x1, 0x200  # Linux's flags.
_BUFFER_TOO_SMALL = 122
# MIB_IPFORWARDROW: destination, mask, policy, next hop, interface, four more, and five metrics.
_WINDOWS_ROW = struct.Struct("<II8xI16xI16x")


class DefaultRoute(NamedTuple):
    cost: int
    interface: str | int  # Its name, or on Windows its index.


def default_interfaces() -> list[int]:
    """Their indexes, with the one that the system prefers first. None if it will not say."""
    try:
        routes = sorted(_read())
    except (OSError, ValueError, struct.error, subprocess.SubprocessError):
        return []
    indexes = []
    for _, interface in routes:
        with suppress(OSError):  # It has gone since.
            is_index = isinstance(interface, int)
            indexes.append(int(interface) if is_index else socket.if_nametoindex(str(interface)))
    return indexes


def in_linux_table(text: str) -> Iterator[DefaultRoute]:
    for line in text.splitlines()[1:]:
        name, destination, _, flags, _, _, metric, mask, *_ = line.split()
        if int(destination, 16) == int(mask, 16) == 0 and int(flags, 16) & (_UP | _REJECT) == _UP:
            yield DefaultRoute(int(metric), name)


def in_netstat_table(text: str) -> Iterator[DefaultRoute]:
    """macOS lists its routes in order, and flags with I those that are not the main one."""
    rows = [line.split() for line in text.splitlines()]
    titles = next((row for row in rows if "Netif" in row), None)
    if titles is None:
        return
    flags, name = titles.index("Flags"), titles.index("Netif")
    for place, row in enumerate(rows):
        if len(row) > name and row[0] == "default" and not {"R", "B"} & set(row[flags]):
            yield DefaultRoute(place + len(rows) * ("I" in row[flags]), row[name])


def in_windows_table(table: bytes) -> Iterator[DefaultRoute]:
    (count,) = struct.unpack_from("<I", table)
    rows = table[4 : 4 + count * _WINDOWS_ROW.size]
    for destination, mask, index, metric in _WINDOWS_ROW.iter_unpack(rows):
        if destination == mask == 0:
            yield DefaultRoute(metric, index)


if sys.platform == "win32":

    def _read() -> Iterator[DefaultRoute]:
        import ctypes

        size, status = ctypes.c_ulong(4096), _BUFFER_TOO_SMALL
        while status == _BUFFER_TOO_SMALL:  # It has then set `size` to what it needs.
            table = ctypes.create_string_buffer(size.value)
            status = ctypes.windll.iphlpapi.GetIpForwardTable(table, ctypes.byref(size), False)
        if status:
            raise ctypes.WinError(status)
        return in_windows_table(table.raw)

elif sys.platform == "linux":

    def _read() -> Iterator[DefaultRoute]:
        return in_linux_table(Path("/proc/net/route").read_text("utf-8", "replace"))

else:

    def _read() -> Iterator[DefaultRoute]:
        program = "/usr/sbin/netstat" if sys.platform == "darwin" else "netstat"
        command = [program, "-rn", "-f", "inet"]  # With -n it looks up no names.
        table = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=3
        )
        return in_netstat_table(table.decode(errors="replace"))
