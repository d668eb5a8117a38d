"""Where the product keeps its files, and how it writes them."""

import errno
import os
import re
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

# Long enough for a virus scanner, which opens each new file for a moment.
_PATIENCE_SECONDS = 1.0
_RETRY_SECONDS = 0.05
_IN_USE_CODES = (5, 32, 33)  # Windows's "access denied", and its sharing and lock violations.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.I)


class FileInUseError(PermissionError):
    """Windows will not replace or delete a file that any program has open or mapped."""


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


def quoted(text: str) -> str:
    """As it must be typed to reach a command whole."""
    if sys.platform != "win32":
        return shlex.quote(text)
    # To cmd, single quotes are only more text.
    return text if re.fullmatch(r"[\w./-]+", text) else '"' + text.replace('"', '""') + '"'


def fault_on_windows(path: str | Path) -> str | None:
    """Why Windows would refuse this name, or take it for something other than a file."""
    place = PureWindowsPath(path)
    for part in place.parts[bool(place.anchor) :]:
        if found := re.search(r'[<>:"|?*]', part):
            return f"Windows allows no {found[0]} in a name"
        if found := _DEVICE.fullmatch(part):
            return f"Windows keeps the name {found[1].upper()} for a device"
    return None


@contextmanager
def replacing(path: Path, patience: float = _PATIENCE_SECONDS) -> Iterator[Path]:
    """A draft to write, which then takes the place of `path` in one step.

    A reader sees the old file or the new one, never part of either. If `path` is still in use
    after `patience` seconds, it stays as it was.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        yield draft
        for _ in range(round(patience / _RETRY_SECONDS)):
            with suppress(FileInUseError):
                return _move(draft, path)
            time.sleep(_RETRY_SECONDS)
        _move(draft, path)
    finally:
        with suppress(FileInUseError):
            delete(draft)


def write_atomically(path: Path, *parts: bytes, patience: float = _PATIENCE_SECONDS) -> None:
    with replacing(path, patience) as draft, draft.open("xb") as file:
        file.writelines(parts)


def copy_access(model: Path, path: Path) -> None:
    """Open a file or a folder to those who may use the file `model`, and to nobody else."""
    if sys.platform == "win32":  # There it inherits from its folder.
        return
    with suppress(OSError):  # Some disks have no owners or modes.
        wanted = model.stat()
        for owner in (wanted.st_uid, -1):  # Only root can give a file away.
            with suppress(PermissionError):
                os.chown(path, owner, wanted.st_gid)
                break
        path.chmod(_widest_mode(wanted, path))


def narrow_access(model: Path, path: Path) -> None:
    """Close a file or a folder to those who may not use the file `model`. It opens nothing."""
    if sys.platform != "win32":
        with suppress(OSError):
            too_wide = 0o077 & ~_widest_mode(model.stat(), path)
            path.chmod(path.stat().st_mode & 0o7777 & ~too_wide)


def _widest_mode(model: os.stat_result, path: Path) -> int:
    mode = model.st_mode & (0o666 if path.stat().st_gid == model.st_gid else 0o606)
    return mode | (mode & 0o444) >> 2 | 0o700 if path.is_dir() else mode


def delete(path: Path) -> None:
    with _telling_if_in_use():
        path.unlink(missing_ok=True)


def _move(source: Path, target: Path) -> None:
    with _telling_if_in_use():
        source.replace(target)


@contextmanager
def _telling_if_in_use() -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        if getattr(error, "winerror", None) not in _IN_USE_CODES:
            raise
        cause = "it is open in another program, or read-only"
        raise FileInUseError(errno.EACCES, cause, error.filename2 or error.filename) from error
