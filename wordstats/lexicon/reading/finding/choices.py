"""What someone may say about how their file is to be read, and asking them when it is unclear."""

from dataclasses import dataclass, replace

from wordstats.common.errors import InputError
from wordstats.common.notices import Notice, Remedy, Step

LAYOUTS = ("auto", "lines", "columns", "cells", "hunspell")


@dataclass(frozen=True)
class Choices:
    layout: str = "auto"
    header: bool | None = None
    column: int | None = None  # Counted from 1.
    encoding: str | None = None
    language: str | None = None

    def taking(self, reading: str) -> "Choices":
        """With one of the readings that an `UnclearError` offers."""
        option, _, value = reading.partition(" ")
        if option == "column":
            return replace(self, column=int(value))
        return replace(self, layout=value) if value else replace(self, header=option == "header")


class UnclearError(InputError):
    """A file with more than one fair reading. Each is an option and its value, likeliest first."""

    def __init__(self, cause: str, *readings: str) -> None:
        super().__init__(cause, Remedy(Step.READ_AS, readings))
        self.readings = readings


def guess(text: str, *other_readings: str) -> Notice:
    return Notice(text, Remedy(Step.READ_OTHERWISE, other_readings))
