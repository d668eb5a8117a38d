"""Build the ready-made languages from Debian's Hunspell dictionaries and wordfreq's counts."""

import argparse
import gc
import json
import lzma
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from wordstats.lexicon.english import DATA
from wordstats.rules.languages import LANGUAGES

from .caching import gathered
from .offensive import published_offensive
from .reviews import read_review
from .sources import DEBIAN_PACKAGES, SOURCES
from .table import Chooser, heading


def build(code: str, output: Path, cache: Path, *, reuse: bool) -> None:
    source, alphabet, review = SOURCES[code], LANGUAGES[code].alphabet, read_review(code)
    offensive = (published_offensive(code, cache) - review.innocent) | review.offensive
    forms = gathered(code, review.added, cache, reuse=reuse)
    rows = Chooser(source, alphabet, review, offensive).rows(forms)
    head = heading(rows, alphabet)
    lines = [json.dumps(head, ensure_ascii=False), *("\t".join(map(str, row)) for row in rows)]
    output.mkdir(parents=True, exist_ok=True)
    path = output / f"{code}.tsv.xz"
    path.write_bytes(lzma.compress("".join(line + "\n" for line in lines).encode()))
    print(f"{code}: {len(rows):,} words, {head['common']:,} common, {path.stat().st_size:,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="which languages; by default, all")
    parser.add_argument(
        "--output", type=Path, default=DATA / "languages", help="where to write the files"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=user_cache_path("wordstats-build"),
        help="where to keep npm's packages and the gathered forms",
    )
    parser.add_argument(
        "--reuse",
        action="store_true",
        help="use the forms gathered last time: enough after any correction but `added`",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - SOURCES.keys():
        parser.error(f"there is no source for {min(unknown)}. Choose from {' '.join(SOURCES)}.")
    gc.disable()  # Millions of small objects, and no cycles.
    try:
        for code in arguments.codes or SOURCES:
            build(code, arguments.output, arguments.cache, reuse=arguments.reuse)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nInstall npm, and Debian's {DEBIAN_PACKAGES}.")


if __name__ == "__main__":
    main()
