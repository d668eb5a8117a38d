"""An export that has been read and checked to its end, before anyone is made to wait for it."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

from wordstats.common.batches import Progress, batches
from wordstats.common.errors import StorageError
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.game_records import GameRecord
from wordstats.store.transfer.records import ListRecord, PlayerRecord, record_kinds
from wordstats.store.transfer.set_work_records import SpellingRecord, TryRow

R = TypeVar("R")

_BATCH = 500
# Of an import's time. The rest goes on the tallies, and on recording it for undo.
_SHARE_OF_CHECKING, _SHARE_OF_STORING = 0.4, 0.4
_LONG_SECTIONS = ("spelling_tries", TryRow), ("games", GameRecord)
_COSTS: dict[type, int] = {TryRow: 1, GameRecord: 20}


def _work_in(kind: type, count: int) -> int:
    return _COSTS.get(kind, 0) * count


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
        self._places: dict[type, list[int]] = {}
        self._work_done = 0.0
        self._all_work = sum(_work_in(kind, file.count(name)) for name, kind in _LONG_SECTIONS)
        for section, kind in record_kinds(file.version).items():
            records: Iterator[Any] = file.records(section, kind)
            kept_as: type = kind
            if kind is SpellingRecord:
                records, kept_as = map(SpellingRecord.row, records), TryRow
            places = self._places[kept_as] = []
            for batch in batches(records, 1 if kind is ListRecord else _BATCH):
                places.append(self._keep(batch))
                self._advance(_work_in(kept_as, len(batch)) * _SHARE_OF_CHECKING)
        # Only such an export says who its player is not.
        self.is_one_players = any(
            "apart_from" in record.model_fields_set for record in self.records(PlayerRecord)
        )

    def records(self, kind: type[R]) -> Iterator[R]:
        for place in self._places[kind]:
            self._spool.seek(place)
            batch = pickle.load(self._spool)
            yield from batch
            self._advance(_work_in(kind, len(batch)) * _SHARE_OF_STORING)

    def _advance(self, work: float) -> None:
        if work:
            self._work_done += work
            self._progress(min(self._work_done / self._all_work, 1))

    def _keep(self, batch: list[Any]) -> int:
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
