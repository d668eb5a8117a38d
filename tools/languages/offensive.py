"""The published lists of offensive words, fetched with npm."""

import json
import re
import subprocess
import tarfile
from pathlib import Path

from .sources import SOURCES

_NAUGHTY_WORDS, _CUSS = ("naughty-words", "1.2.0"), ("cuss", "2.2.0")
# cuss rates 2 a word that is likely to be meant as profanity, whatever its context.
_SURELY_PROFANE = re.compile(r"^  '?(\w+)'?: 2,?$", re.MULTILINE)


def published_offensive(code: str, downloads: Path) -> set[str]:
    words = json.loads(_file_in(*_NAUGHTY_WORDS, f"{code}.json", downloads))
    for name in SOURCES[code].cuss:
        words += _SURELY_PROFANE.findall(_file_in(*_CUSS, f"{name}.js", downloads))
    return {word.lower() for word in words if word.isalpha()}


def _file_in(package: str, version: str, name: str, downloads: Path) -> str:
    archive = downloads / f"{package}-{version}.tgz"
    if not archive.exists():
        downloads.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            ["npm", "pack", f"{package}@{version}"], cwd=downloads, check=True, capture_output=True
        )
    with tarfile.open(archive) as packed:
        if (file := packed.extractfile(f"package/{name}")) is None:
            raise FileNotFoundError(f"{archive} has no {name}")
        return file.read().decode()
