"""Reading an export a record at a time, and saying what is wrong with one that is not whole."""

import codecs
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import ijson
from pydantic import BaseModel, ValidationError

from wordstats.common.errors import InputError, WordstatsError
from wordstats.common.files import full_path
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import shown
from wordstats.store.transfer.line_runs import Run, WithoutRuns, find_runs, items_in
from wordstats.store.transfer.outline import Outline, OverLimitError, items_of
from wordstats.store.transfer.records import FIRST_VERSION_WITH, FORMAT, SECTIONS, VERSION

R = TypeVar("R", bound=BaseModel)


class ExportFile:
    def __init__(self, path: str | Path, name: str | None = None) -> None:
        self._path, self.name = full_path(path), shown(name or path, 200)
        self._outline = Outline()
        self._runs: dict[str, Run] = {}
        with self._opened() as file:
            start = file.tell()
            opening = file.read(4096)
            if opening.startswith(b"SQLite format 3\0"):
                raise InputError(
                    f"{self.name} is a backup, not an export, so it cannot be imported. To put it "
                    "in the database's place, stop any server and run: wordstats restore FILE"
                )
            if opening.lstrip().startswith(b"{"):
                file.seek(start)
                self._runs = find_runs(file)
                file.seek(start)
                try:
                    self._outline.read(WithoutRuns(file, self._runs))
                finally:
                    self._refuse_if_newer()  # A newer release may have other limits.
        self._check_outline()
        self.version: int = self._outline.heading["version"]

    def count(self, section: str) -> int:
        run = self._runs.get(section)
        return self._outline.found[section] + (run.lines if run else 0)

    def records(self, section: str, kind: type[R]) -> Iterator[R]:
        count, uuids, has_uuid = 0, set[str](), "uuid" in kind.model_fields
        with self._opened() as file:
            for count, item in enumerate(self._items(file, section), 1):
                record = self._checked(kind, item, section, count)
                if has_uuid:
                    uuids.add(vars(record)["uuid"])
                    if len(uuids) < count:
                        raise self.damaged(f"{section}, record {count}: its UUID is used twice")
                yield record
        if count != self.count(section):
            raise self.damaged(f"its {section} are not a list")

    def _items(self, file: BinaryIO, section: str) -> Iterator[Any]:
        if run := self._runs.get(section):
            return (item if is_ascii else _composed(item) for item, is_ascii in items_in(file, run))
        items = islice(items_of(WithoutRuns(file, self._runs), section), self.count(section))
        return map(_composed, items) if self._outline.has_decomposed_accents else items

    def damaged(self, detail: str) -> InputError:
        return InputError(
            f"{self.name} is damaged ({detail}), and nothing was imported. Export it again."
        )

    def _refuse_if_newer(self) -> None:
        heading = self._outline.heading
        version = heading.get("version")
        if heading.get("format") == FORMAT and type(version) is int and version > VERSION:
            raise InputError(
                f"{self.name} comes from a newer release. Upgrade wordstats to import it."
            )

    def _check_outline(self) -> None:
        outline = self._outline
        if outline.heading.get("format") != FORMAT:
            raise InputError(f"{self.name} is not a JSON export of wordstats.", Remedy(Step.EXPORT))
        if type(version := outline.heading.get("version")) is not int or version < 1:
            raise self.damaged("its version is missing, or is not written as a whole number")
        if not outline.promised:
            raise self.damaged("its end is missing")
        for section in SECTIONS:
            if version < FIRST_VERSION_WITH.get(section, 1) and not self.count(section):
                continue
            if type(promised := outline.promised.get(section)) is not int:
                raise self.damaged(f"it does not say how many {section} it has")
            if promised != self.count(section):
                raise self.damaged(f"it should have {promised:,} {section}")

    def _checked(self, kind: type[R], item: Any, section: str, number: int) -> R:
        try:
            return kind.model_validate(item)
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ")
            fault = " ".join([*map(str, first["loc"]), reason])
            raise self.damaged(f"{section}, record {number}: {shown(fault, 120)}") from None
        except (WordstatsError, TypeError, AttributeError) as error:
            raise self.damaged(f"{section}, record {number}: {shown(error, 120)}") from None

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        try:
            with self._path.open("rb") as file:
                if not file.seekable():
                    raise InputError(f"{self.name} is a pipe. Save the export as a file first.")
                start = file.read(len(codecs.BOM_UTF8))
                if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                    raise InputError(f"{self.name} has been saved as UTF-16. Save it as UTF-8.")
                file.seek(len(start) if start == codecs.BOM_UTF8 else 0)
                yield file
        except OSError as error:
            raise InputError(
                f"Cannot read {self.name}: {error.strerror}. Check the path."
            ) from None
        except OverLimitError as error:
            raise self.damaged(str(error)) from None
        except (ijson.JSONError, UnicodeError) as error:
            if isinstance(error, UnicodeError) or "UTF8" in str(error).partition("\n")[0]:
                raise self.damaged("it is not saved as UTF-8") from None
            raise self.damaged("it is cut short, or is not valid JSON") from None


def _composed(value: Any) -> Any:
    """With each accent joined to its letter again. A seed stays as typed, since it deals boards."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list):
        return list(map(_composed, value))
    if isinstance(value, dict):
        return {
            _composed(key): part if key == "seed" else _composed(part)
            for key, part in value.items()
        }
    return value
