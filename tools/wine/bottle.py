"""A folder that holds a Wine prefix, Python for Windows, and the packages that it needs."""

import os
import stat
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

CHECKOUT = Path(__file__).resolve().parents[2]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Bottle:
    folder: Path

    @classmethod
    def in_the_cache(cls) -> "Bottle":
        """Not in the checkout, where a prefix's link to / would lead every search astray."""
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        return cls(cache.absolute() / "wordstats-wine")

    @property
    def prefix(self) -> Path:
        return self.folder / "prefix"

    @property
    def python(self) -> Path:
        return self.folder / "python"

    @property
    def packages(self) -> Path:
        return self.folder / "packages"

    @property
    def environment(self) -> dict[str, str]:
        # Wine hands on every variable, and these would mislead a Windows program.
        unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONUTF8", "PYTHONIOENCODING", "TMPDIR")
        return {
            **{name: value for name, value in os.environ.items() if name not in unwanted},
            "LC_ALL": "C.UTF-8",  # For file names. The code pages are 1252 and 437.
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            # No offer to download Mono or Gecko, no entries in menus, and no debugger.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "WINEPATH": ";".join(map(windows_path, [self.python, self.python / "Library/bin"])),
            "PYTHONPATH": windows_path(CHECKOUT),
        }

    def run_python(self, *arguments: str) -> int:
        command = ["wine", str(self.python / "python.exe"), *arguments]
        with _usable(1) as output, _usable(2) as errors:
            return subprocess.call(command, env=self.environment, stdout=output, stderr=errors)


@contextmanager
def _usable(descriptor: int) -> Iterator[int | IO[bytes] | None]:
    """Under Wine 8 Python cannot start with its output in a Linux file, but can with a pipe."""
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        yield descriptor
        return
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=descriptor) as relay:
        yield relay.stdin
