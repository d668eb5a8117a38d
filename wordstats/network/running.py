"""A server that is running leaves a folder in the data folder. By that a menu finds it, and its
workers tell the terminal that someone has arrived."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from wordstats.common.files import write_atomically
from wordstats.household.backup_checks import ask_for_a_fresh_backup
from wordstats.household.household import Household
from wordstats.household.tokens import hashed

_FOLDER, _FACTS = "servers", "server.json"


@dataclass(frozen=True)
class RunningServer:
    bind: str
    port: int
    is_shared: bool
    folder: Path | None = None  # A seat's server has none.

    def note_arrival(self, address: str) -> None:
        with suppress(OSError):
            if self.folder:
                (self.folder / _arrival_at(address)).touch()

    def was_reached_at(self, address: str) -> bool:
        with suppress(OSError):
            return self.folder is not None and (self.folder / _arrival_at(address)).exists()
        return False


@contextmanager
def on_record(
    household: Household, bind: str, port: int, *, is_shared: bool
) -> Iterator[RunningServer]:
    """Where nothing can be written, the server runs all the same."""
    running_servers(household)  # It clears away those that were killed.
    own = psutil.Process()
    folder = household.home / _FOLDER / f"{own.pid}-{port}"
    facts = {"bind": bind, "port": port, "is_shared": is_shared, "database": _database(household)}
    with suppress(OSError):
        write_atomically(folder / _FACTS, json.dumps(facts).encode())
    try:
        yield RunningServer(bind, port, is_shared, folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        ask_for_a_fresh_backup(household.db.location)


def running_servers(household: Household) -> list[RunningServer]:
    """Those on this computer that serve this database."""
    found = []
    for file in sorted((household.home / _FOLDER).glob(f"*/{_FACTS}")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            facts = json.loads(file.read_bytes())
            server = RunningServer(facts["bind"], facts["port"], facts["is_shared"], file.parent)
            if not _listens(int(file.parent.name.partition("-")[0]), server.port):
                shutil.rmtree(file.parent, ignore_errors=True)
            elif facts["database"] == _database(household):
                found.append(server)
    return found


def _listens(process_id: int, port: int) -> bool:
    """A killed server's process number may have passed to another program, hence the port."""
    try:
        sockets = psutil.Process(process_id).net_connections("tcp")
    except psutil.Error:
        return False
    return any(s.status == psutil.CONN_LISTEN and s.laddr.port == port for s in sockets)


def _arrival_at(address: str) -> str:
    return f"reached-{address.replace(':', '-')}"


def _database(household: Household) -> str:
    return hashed(str(household.db.location))
