"""`make play` and `make test` where there is no make, as on Windows.

py make.py play
py make.py test
"""

import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).absolute().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)
# What each target installs, and the module that it then runs.
TARGETS = {
    "play": (".", ["wordstats"]),
    "test": (".[test]", ["pytest", "-n", "auto", "--dist", "worksteal"]),
}


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("wordstats needs Python 3.11 or newer. Get it from python.org.")
    target, *arguments = sys.argv[1:] or ["play"]
    if target not in TARGETS:
        sys.exit("Type 'py make.py play' to play, or 'py make.py test' to run the tests.")
    requirement, module = TARGETS[target]
    if not is_installed(target):
        install(requirement)
        for done in {target, "play"}:
            stamp(done).touch()
    # Ctrl-C reaches the game too, and it is for the game to say what that means.
    signal.signal(signal.SIGINT, lambda *_: None)
    folder = HERE if target == "test" else None
    return subprocess.call([str(PYTHON), "-m", *module, *arguments], cwd=folder)


def stamp(target: str) -> Path:
    """The same file as the Makefile's."""
    return VENV / f".{target}"


def is_installed(target: str) -> bool:
    sources = [HERE / "pyproject.toml", *HERE.glob("wordstats/*/*.c")]
    newest = max(source.stat().st_mtime for source in sources)
    return PYTHON.exists() and stamp(target).exists() and stamp(target).stat().st_mtime >= newest


def install(requirement: str) -> None:
    print("Installing wordstats in .venv (only once)...", flush=True)
    has_pip = any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(f"Cannot make {VENV}. Move this folder to a place that you may write to.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", requirement], cwd=HERE):
        sys.exit("Installing failed, as above. It needs the internet this once.")


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
