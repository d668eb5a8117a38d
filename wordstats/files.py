"""Where the product keeps its files, and how it writes them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Folders:
    data: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home / "cache")

    @classmethod
    def from_environment(cls) -> "Folders":
        if home := os.environ.get("WORDSTATS_HOME"):
            return cls.under(full_path(home))
        import platformdirs

        return cls(
            platformdirs.user_data_path("wordstats", appauthor=False),
            platformdirs.user_cache_path("wordstats", appauthor=False),
        )

    def database_place(self) -> str | Path:
        """The path or URL of the database to use when none is named."""
        return os.environ.get("WORDSTATS_DB") or self.data / "wordstats.db"


def full_path(text: str | Path) -> Path:
    # Unlike Path.expanduser, this leaves "~nobody" alone instead of raising.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the place of `path` in one step.

    A reader sees the old file or the new one, never part of either.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, *parts: bytes) -> None:
    with replacing(path) as draft, draft.open("xb") as file:
        file.writelines(parts)
