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

from wordstats.common.batches import Progress
from wordstats.common.errors import InputError, WordstatsError
from wordstats.common.files import full_path
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import shown
from wordstats.store.transfer.outline import Outline, OverLimitError, items_of
from wordstats.store.transfer.records import FIRST_VERSION_WITH, FORMAT, SECTIONS, VERSION

R = TypeVar("R", bound=BaseModel)


class ExportFile:
    def __init__(self, path: str | Path, name: str | None = None) -> None:
        self._path, self.name = full_path(path), shown(name or path, 200)
        self._outline = Outline()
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
                try:
                    self._outline.read(file)
                finally:
                    self._refuse_if_newer()  # A newer release may have other limits.
        self._check_outline()
        self.version: int = self._outline.heading["version"]

    def records(self, section: str, kind: type[R], progress: Progress | None = None) -> Iterator[R]:
        expected, count, uuids = self._outline.found[section], 0, set[str]()
        with self._opened() as file:
            for count, item in enumerate(islice(items_of(file, section), expected), 1):
                record = self._checked(kind, item, f"{section}, record {count}")
                if uuid := getattr(record, "uuid", None):
                    if uuid in uuids:
                        raise self.damaged(f"{section}, record {count}: its UUID is used twice")
                    uuids.add(uuid)
                yield record
                if progress and not count % 500:
                    progress(count / expected)
        if count != expected:
            raise self.damaged(f"its {section} are not a list")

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
            if version < FIRST_VERSION_WITH.get(section, 1) and not outline.found[section]:
                continue
            if type(promised := outline.promised.get(section)) is not int:
                raise self.damaged(f"it does not say how many {section} it has")
            if promised != outline.found[section]:
                raise self.damaged(f"it should have {promised:,} {section}")

    def _checked(self, kind: type[R], item: Any, where: str) -> R:
        try:
            return kind.model_validate(
                _composed(item) if self._outline.has_decomposed_accents else item
            )
        except ValidationError as error:
            first = error.errors()[0]
            reason = first["msg"].removeprefix("Value error, ")
            fault = " ".join([*map(str, first["loc"]), reason])
            raise self.damaged(f"{where}: {shown(fault, 120)}") from None
        except (WordstatsError, TypeError, AttributeError) as error:
            raise self.damaged(f"{where}: {shown(error, 120)}") from None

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
