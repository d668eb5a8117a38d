"""The moves that have reached a server, and are not yet stored.

A game must not be ended while a move that arrived in time is waiting. The database cannot say so,
since its lock is what the move waits for. So each process lists its own moves in a small mapped
file in the data folder, which the others read.
"""

import mmap
import os
import struct
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary, finalize

from wordstats.household.clock import Clock, moment_on, this_boot
from wordstats.household.household import Household
from wordstats.rules.timing import Moment
from wordstats.store.database import Database, storable_id
from wordstats.store.failures import LOCKED, failure

POLL_SECONDS = 0.005
_STALLED_AFTER_SECONDS = 30  # A process that is waiting shows a sign of life at each lock wait.

_HEADER = struct.Struct("<dq")  # Its last sign of life, and how many slots there are to read.
_SLOT = struct.Struct("<qqdd")  # A game's id (0 if the slot is free), order, wall time and uptime.
_SLOTS = 2048
_LONG_AGO = Moment(datetime.fromtimestamp(0, UTC))


class Arrival(NamedTuple):
    order: int
    game_id: int
    moment: Moment
    slot: int


class Arrivals:
    """One process's list, and its view of the others'."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = f"{os.getpid()}-{os.urandom(4).hex()}"
        self._own: dict[int, Arrival] = {}  # By slot.
        self._map: mmap.mmap | None = None
        self._last_order = 0
        self._changing = threading.Lock()

    def add(self, game_id: int, clock: Clock) -> Arrival:
        """The move is listed before the clock is read. So whoever reads the clock and then the
        lists knows of every move that arrived before that."""
        with self._changing:
            slot = next(slot for slot in count() if slot not in self._own)
            order = self._last_order = max(time.monotonic_ns(), self._last_order + 1)
            self._publish(Arrival(order, storable_id(game_id), _LONG_AGO, slot))
            return self._publish(Arrival(order, storable_id(game_id), moment_on(clock), slot))

    def remove(self, arrival: Arrival) -> None:
        with self._changing:
            del self._own[arrival.slot]
            self._write_slot(arrival.slot, 0, 0, 0, 0)

    def show_life(self) -> None:
        with self._changing:
            self._write_header()

    def first_for(self, game_ids: Collection[int]) -> dict[int, Moment]:
        """For each of these games that has a move waiting, when the earliest arrived."""
        latest_first = sorted(self._waiting(game_ids), key=lambda move: -move.order)
        return {move.game_id: move.moment for move in latest_first}

    def count_ready(self, batch: Sequence[Arrival]) -> int:
        """How many at the front of `batch` have no earlier move of their game waiting outside it.
        The oldest move of all is always ready, so no two batches wait for each other."""
        orders = {move.order for move in batch}
        others = [m for m in self._waiting({m.game_id for m in batch}) if m.order not in orders]
        for ready, move in enumerate(batch):
            if any(other.game_id == move.game_id and other.order < move.order for other in others):
                return ready
        return len(batch)

    def _waiting(self, game_ids: Collection[int]) -> list[Arrival]:
        with self._changing:
            waiting = [move for move in self._own.values() if move.game_id in game_ids]
        with suppress(OSError):
            for name in os.listdir(self._folder):  # noqa: PTH208 (a Path for each is slower)
                if name != self._name:
                    waiting += _listed_in(self._folder / name, game_ids)
        return waiting

    def _publish(self, move: Arrival) -> Arrival:
        self._own[move.slot] = move
        wall, uptime, _ = move.moment
        self._write_slot(move.slot, move.game_id, move.order, wall.timestamp(), uptime or 0)
        return move

    def _write_slot(self, slot: int, *values: float) -> None:
        self._map = self._map or self._open()
        if slot < _SLOTS:
            start = _HEADER.size + slot * _SLOT.size
            self._map[start : start + _SLOT.size] = _SLOT.pack(*values)
        self._write_header()

    def _write_header(self) -> None:
        if self._map:  # By a slice, since `pack_into` would show a reader zeros first.
            slots = min(max(self._own, default=-1) + 1, _SLOTS)
            self._map[: _HEADER.size] = _HEADER.pack(time.monotonic(), slots)

    def _open(self) -> mmap.mmap:
        """Where nothing can be written, the list serves this process alone."""
        size, file = _HEADER.size + _SLOTS * _SLOT.size, self._folder / self._name
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for other in self._folder.iterdir():
                if not _is_alive(other):
                    _delete(other)
            file.write_bytes(bytes(size))
            with file.open("r+b") as opened:
                mapped = mmap.mmap(opened.fileno(), size)
        except OSError:
            return mmap.mmap(-1, size)
        finalize(self, _close, mapped, file)
        return mapped


_OF_DATABASE = WeakKeyDictionary[Database, Arrivals]()


def arrivals_of(household: Household) -> Arrivals:
    if arrivals := _OF_DATABASE.get(household.db):
        return arrivals
    from hashlib import sha256

    # Ids mean something only in one database, so each has a folder.
    place = household.db.location
    name = sha256(os.fsencode(place.file.resolve() if place.file else str(place))).hexdigest()
    return _OF_DATABASE.setdefault(household.db, Arrivals(household.home / "arrivals" / name[:16]))


@contextmanager
def in_turn(household: Household, game_id: int, wait: float | None = None) -> Iterator[Moment]:
    """Lists a move that arrives now, and waits for those of its game that came before it."""
    arrivals = arrivals_of(household)
    arrival = arrivals.add(game_id, household.clock)
    try:
        wait_for_turn(household, [arrival], wait)
        yield arrival.moment
    finally:
        arrivals.remove(arrival)


def wait_for_turn(household: Household, batch: Sequence[Arrival], wait: float | None = None) -> int:
    """How many at the front of `batch` may be stored. After `wait` seconds with none, it raises
    `LockedError`."""
    arrivals = arrivals_of(household)
    deadline = time.monotonic() + (household.db.lock_wait_seconds if wait is None else wait)
    while True:
        arrivals.show_life()
        if ready := arrivals.count_ready(batch):
            return ready
        if time.monotonic() > deadline:
            raise failure(household.db.location, LOCKED)
        time.sleep(POLL_SECONDS)


def _listed_in(file: Path, game_ids: Collection[int]) -> list[Arrival]:
    try:
        with file.open("rb", buffering=0) as opened:
            alive_at, slots = _HEADER.unpack(opened.read(_HEADER.size))
            rows = _SLOT.iter_unpack(opened.read(min(slots, _SLOTS) * _SLOT.size))
    except (OSError, struct.error):  # Its process is just starting, or has just gone.
        return []
    moves = [
        Arrival(order, game_id, Moment(datetime.fromtimestamp(wall, UTC), uptime, this_boot()), 0)
        for game_id, order, wall, uptime in rows
        if game_id and game_id in game_ids
    ]
    is_stalled = abs(time.monotonic() - alive_at) > _STALLED_AFTER_SECONDS
    return moves if moves and not is_stalled and _is_alive(file) else []


def _is_alive(file: Path) -> bool:
    import psutil

    try:
        return psutil.Process(int(file.name.partition("-")[0])).status() != psutil.STATUS_ZOMBIE
    except psutil.AccessDenied:
        return True
    except (psutil.Error, ValueError):
        return False


def _close(mapped: mmap.mmap, file: Path) -> None:
    mapped.close()
    _delete(file)


def _delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
