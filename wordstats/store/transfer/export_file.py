"""Reading an export a record at a time, and saying what is wrong with one that is not whole."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import ijson
from pydantic import BaseModel, ValidationError

from wordstats.batches import Progress
from wordstats.errors import InputError, WordstatsError
from wordstats.files import full_path
from wordstats.notices import Remedy, Step
from wordstats.store.transfer.records import FORMAT, VERSION
from wordstats.text import shown

R = TypeVar("R", bound=BaseModel)


class ExportFile:
    def __init__(self, path: str | Path) -> None:
        self._path, self.name = full_path(path), shown(path, 200)
        with self._opened() as file:
            is_object = file.read(200).lstrip().startswith(b"{")
        if not is_object or self._value("format") != FORMAT:
            raise InputError(f"{self.name} is not a JSON export of wordstats.", Remedy(Step.EXPORT))
        version = self._value("version")
        if type(version) is not int or version < 1:
            raise self.damaged("it has no version")
        if version > VERSION:
            raise InputError(
                f"{self.name} comes from a newer release. Upgrade wordstats to import it."
            )
        self._counts = self._value("counts")
        if not isinstance(self._counts, dict):
            raise self.damaged("its end is missing")

    def records(self, section: str, kind: type[R], progress: Progress | None = None) -> Iterator[R]:
        expected, count = self._counts.get(section), 0
        if type(expected) is not int:
            raise self.damaged(f"it does not say how many {section} it has")
        with self._opened() as file:
            for count, item in enumerate(ijson.items(file, f"{section}.item", use_float=True), 1):
                yield self._checked(kind, item, f"{section}, record {count}")
                if progress and not count % 500:
                    progress(count / max(expected, count))
        if count != expected:
            raise self.damaged(f"it should have {expected:,} {section}")

    def damaged(self, detail: str) -> InputError:
        return InputError(
            f"{self.name} is damaged ({detail}), and nothing was imported. Export it again."
        )

    def _checked(self, kind: type[R], item: Any, where: str) -> R:
        try:
            return kind.model_validate(item)
        except ValidationError as error:
            first = error.errors()[0]
            fault = " ".join([*map(str, first["loc"]), first["msg"]])
            raise self.damaged(f"{where}: {shown(fault, 120)}") from None
        except (WordstatsError, TypeError, AttributeError) as error:
            raise self.damaged(f"{where}: {shown(error, 120)}") from None

    def _value(self, key: str) -> Any:
        with self._opened() as file:
            return next(ijson.items(file, key, use_float=True), None)

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        try:
            with self._path.open("rb") as file:
                start = file.read(len(codecs.BOM_UTF8))
                if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                    raise InputError(f"{self.name} has been saved as UTF-16. Save it as UTF-8.")
                file.seek(len(start) if start == codecs.BOM_UTF8 else 0)
                yield file
        except OSError as error:
            raise InputError(
                f"Cannot read {self.name}: {error.strerror}. Check the path."
            ) from None
        except (ijson.JSONError, UnicodeError, RecursionError):
            raise self.damaged("it is cut short, or is not valid JSON") from None
