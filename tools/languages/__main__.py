"""Build the ready-made languages from Debian's Hunspell dictionaries and wordfreq's counts."""

import argparse
import gc
import json
import lzma
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordstats.lexicon.english import DATA, WordFlag
from wordstats.lexicon.ready_made import LanguageFile
from wordstats.rules.weights import weights_from_counts

from .coverage import coverages
from .language import Language
from .sources import DEBIAN_VERSIONS, SOURCES
from .table import UNFIT_FLAGS, Row, rows_of


def build(language: Language, output: Path) -> None:
    rows = rows_of(language, language.forms)
    covered = coverages(language, {row.word for row in rows})
    for coverage in covered:
        if coverage.share < coverage.least:
            refused = " ".join(coverage.refused[:50])
            raise ValueError(f"{language.code} accepts only {coverage}. It refuses: {refused}")
    head = _heading(language, rows)
    lines = [json.dumps(head, ensure_ascii=False), *(row.line for row in rows)]
    _write(output / "languages" / f"{language.code}.tsv.xz", lines)
    _write(output / "unfit" / f"{language.code}.tsv.xz", _unfit_lines(language, rows))
    counts = f"{len(rows):,} words, {head['common']:,} common, {head['childs']:,} a child's"
    print(f"{language.code}: {counts}; it accepts {covered[0]} and {covered[1]}")


def _heading(language: Language, rows: list[Row]) -> dict[str, Any]:
    common = [row.word for row in rows if row.is_common]
    packages = language.source.dictionaries.values()
    return {
        "alphabet": language.alphabet.to_json(),
        "weights": _weights(language, common),
        "words": len(rows),
        "common": len(common),
        "childs": sum(WordFlag.CHILD in row.flags for row in rows),
        "sources": {package: DEBIAN_VERSIONS[package] for package in packages},
    }


def _weights(language: Language, common: list[str]) -> dict[str, int]:
    """A language keeps its first ones. Profiles store them, and others would look like a choice."""
    if (released := DATA / "languages" / f"{language.code}.tsv.xz").exists():
        return dict(LanguageFile(released).weights)
    alphabet, counts = language.alphabet, Counter("".join(common))
    return dict(weights_from_counts({one: counts[one] for one in alphabet.letters}, alphabet))


def _unfit_lines(language: Language, rows: list[Row]) -> list[str]:
    """The unfit words, with the slang that the dictionary lacks. It is read without the rest."""
    verdicts = language.listed_as_unfit | {row.word: row.verdict for row in rows if row.verdict}
    names = set(map(language.alphabet.fold, language.review.first_names))
    return [
        f"{word}\t{UNFIT_FLAGS[verdict]}{WordFlag.FIRST_NAME * (word in names)}"
        for word, verdict in sorted(verdicts.items())
        if verdict.is_unfit and language.alphabet.is_playable(word)
    ]


def _write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress("".join(line + "\n" for line in lines).encode()))


def _check_versions() -> None:
    query = ["dpkg-query", "--show", *DEBIAN_VERSIONS]
    for line in subprocess.check_output(query, text=True).splitlines():
        package, version = line.split("\t")
        if version != DEBIAN_VERSIONS[package]:
            raise ValueError(f"{package} is at {version}. Record that in {__package__}.sources.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="which languages; by default, all")
    parser.add_argument("--output", type=Path, default=DATA, help="where to write the files")
    parser.add_argument(
        "--reuse",
        action="store_true",
        help="use the forms gathered last time, which is enough after a change in reviewed/",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - SOURCES.keys():
        parser.error(f"there is no source for {min(unknown)}. Choose from {' '.join(SOURCES)}.")
    gc.disable()  # Millions of small objects, and no cycles.
    try:
        _check_versions()
        for code in arguments.codes or SOURCES:
            build(Language(code, reuse=arguments.reuse), arguments.output)
    except (OSError, subprocess.CalledProcessError) as error:
        packages = " ".join(DEBIAN_VERSIONS)
        sys.exit(f"{error}\nInstall npm, and Debian's libhunspell-1.7-0 {packages}.")
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
