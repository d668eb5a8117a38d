"""An export that has been read and checked to its end, before anyone is made to wait for it."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, TypeVar

from pydantic import BaseModel

from wordstats.common.batches import Progress, batches
from wordstats.common.errors import StorageError
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.records import GameRecord, ListRecord, record_kinds

R = TypeVar("R", bound=BaseModel)

_BATCH = 500
_SHARE_OF_CHECKING = 0.35  # Of an import's time.


@contextmanager
def checked(file: ExportFile, progress: Progress | None = None) -> Iterator["CheckedExport"]:
    spool = TemporaryFile()  # noqa: SIM115
    try:
        yield CheckedExport(file, spool, progress or (lambda _: None))
    finally:
        with suppress(OSError):  # On a full disk, closing would hide the message that says so.
            spool.close()


class CheckedExport:
    """The records wait in a temporary file, since a long history would not fit in memory."""

    def __init__(self, file: ExportFile, spool: IO[bytes], progress: Progress) -> None:
        self.version, self.damaged = file.version, file.damaged
        self._spool, self._progress = spool, progress
        self._places: dict[type[BaseModel], list[int]] = {}
        for section, kind in record_kinds(file.version).items():
            records = file.records(section, kind, self._checking if kind is GameRecord else None)
            size = 1 if kind is ListRecord else _BATCH
            self._places[kind] = [self._keep(batch) for batch in batches(records, size)]

    def records(self, kind: type[R]) -> Iterator[R]:
        for number, place in enumerate(places := self._places[kind]):
            if number and kind is GameRecord:
                done = number / len(places)
                self._progress(_SHARE_OF_CHECKING + (1 - _SHARE_OF_CHECKING) * done)
            self._spool.seek(place)
            yield from pickle.load(self._spool)

    def _checking(self, done: float) -> None:
        self._progress(_SHARE_OF_CHECKING * done)

    def _keep(self, batch: list[BaseModel]) -> int:
        place = self._spool.tell()
        try:
            pickle.dump(batch, self._spool)
            self._spool.flush()
        except OSError as error:
            raise StorageError(
                f"An import needs room in the folder for temporary files: {error.strerror}. "
                "Nothing was imported. Free some space, and try again."
            ) from error
        return place
