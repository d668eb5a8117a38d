"""Filling a bottle. Each step is done once, and again only if what it is made from changes."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.wine.bottle import CHECKOUT, Bottle, windows_path

PYTHON = "3.12"
LINKER = "x86_64-w64-mingw32-ld"
COMPILER = "x86_64-w64-mingw32-gcc"
_SOURCES_OF_PROGRAMS = {
    "wine": "Debian's packages wine and wine64",
    "micromamba": "conda-forge's package micromamba",
    LINKER: "Debian's package binutils-mingw-w64-x86-64",
}
# pip judges a dependency's markers by the system that it runs on, and so misses these.
_ONLY_ON_WINDOWS = ("colorama", "tzdata")


def set_up(bottle: Bottle) -> None:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    is_new = not bottle.python.exists()
    _require(*(_SOURCES_OF_PROGRAMS if is_new else ["wine"]))
    _once(bottle.prefix, "Windows 10", lambda: _make_prefix(bottle))
    _once(bottle.python, f"Python {PYTHON}", lambda: _fetch_python(bottle))
    _fetch_packages(bottle, _requirements(project["project"]))
    for module in project["tool"]["setuptools"]["ext-modules"]:
        _compile(bottle, CHECKOUT / module["sources"][0])


def _requirements(project: dict[str, Any]) -> list[str]:
    return [*project["dependencies"], *project["optional-dependencies"]["test"], *_ONLY_ON_WINDOWS]


def _require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        lines = (f"  {program}, from {_SOURCES_OF_PROGRAMS[program]}" for program in missing)
        sys.exit("\n".join(["Running Python for Windows needs these. Install them:", *lines]))


def _once(folder: Path, made_from: str, make: Callable[[], None]) -> None:
    stamp = folder / ".made-from"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == made_from:
        return
    print(f"Setting up {folder} (only once)...", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make()
    stamp.write_text(made_from, encoding="utf-8")


def _run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Quietly, unless it fails."""
    _require(*(program for program in _SOURCES_OF_PROGRAMS if program == command[0]))
    done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"{output}\nThis failed: {' '.join(map(str, command))}")


def _make_prefix(bottle: Bottle) -> None:
    _run("wine", "winecfg", "-v", "win10", env=bottle.environment)
    # pydantic's core takes its random numbers from a library that Wine 8 lacks.
    library = bottle.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        with TemporaryDirectory() as scratch:
            exports = Path(scratch, "exports.def")
            exports.write_bytes(b"EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            _run(LINKER, "--shared", "-e", "0", "-o", library, exports)


def _fetch_python(bottle: Bottle) -> None:
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    _run("micromamba", "create", "--yes", "--prefix", bottle.python, *source, f"python={PYTHON}")
    shutil.rmtree(bottle.python / "lib", ignore_errors=True)  # Wine would take it for Lib.
    (bottle.python / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # It crashes Wine 8.
    # Wine 8 stops a program that calls CopyFile2. Without it, shutil copies by itself.
    copying = bottle.python / "Lib/shutil.py"
    source_code = copying.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False")
    copying.unlink()  # It is a link into micromamba's cache.
    copying.write_bytes(source_code)
    # Wine shows Linux's /etc/mime.types, which would hide the types in the registry.
    start_up = f"{windows_path(bottle.packages)}\nimport mimetypes; mimetypes.knownfiles.clear()\n"
    (bottle.python / "Lib/site-packages/bottle.pth").write_text(start_up, encoding="utf-8")


def _fetch_packages(bottle: Bottle, wanted: list[str]) -> None:
    """Only those that are new, since several checkouts may share the bottle."""
    stamp = bottle.packages / ".made-from"
    held = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    if not (missing := [requirement for requirement in wanted if requirement not in held]):
        return
    print(f"Fetching for Windows: {' '.join(missing)}...", file=sys.stderr)
    wheels = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
    pip = (sys.executable, "-m", "pip", "install", "--no-compile", "--upgrade")
    _run(*pip, "--target", bottle.packages, *wheels, *missing)
    stamp.write_text(" ".join([*held, *missing]), encoding="utf-8")


def _compile(bottle: Bottle, source: Path) -> None:
    """Beside its source. With no compiler, the source is what gets tested."""
    module = source.with_suffix(".pyd")
    edited = max(file.stat().st_mtime for file in (source, source.with_suffix(".pxd")))
    if module.exists() and module.stat().st_mtime > edited:
        return
    module.unlink(missing_ok=True)
    if not shutil.which(COMPILER):
        return
    library = bottle.python / f"python{PYTHON.replace('.', '')}.dll"
    flags = ("-shared", "-O2", "-DMS_WIN64", f"-I{bottle.python / 'include'}")
    with TemporaryDirectory() as scratch:
        generated = Path(scratch, "module.c")
        _run(sys.executable, "-m", "cython", source, "-o", generated)
        _run(COMPILER, *flags, "-o", module, generated, library)
