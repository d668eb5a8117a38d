"""Build the two data files from Debian's packages and the reviewed text files."""

import argparse
import lzma
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import audience, offensive, scowl, wordlist, wordnet
from .definitions import build_definitions
from .hangman import choose_secrets
from .reviewed import ReviewError

DATA_DIR = Path(__file__).resolve().parents[2] / "wordstats" / "lexicon" / "data"


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    # Sorted rows, and xz stores no date or file name: the same input gives the same bytes.
    text = "".join(sorted("\t".join(row) + "\n" for row in rows))
    path.write_bytes(lzma.compress(text.encode("utf-8"), preset=6 | lzma.PRESET_EXTREME))
    print(f"{path.name}: {path.stat().st_size:,} bytes")


def build(output: Path) -> None:
    levels = wordlist.tidy(scowl.read_levels())
    never = offensive.never_suggested(levels.keys())
    senses = {
        word: clean
        for word, found in wordnet.read_senses().items()
        if word in levels and word not in never and (clean := offensive.clean_senses(found, never))
    }
    definitions = build_definitions(levels, senses, wordnet.read_irregular_forms(), never)
    grown_up = audience.grown_up_words(levels.keys()) - never
    children = audience.child_words(levels, grown_up | never)
    secrets = choose_secrets(levels, senses, definitions) - grown_up
    long_words = audience.long_words(levels, children, grown_up | never)
    definitions = audience.mark_senses(definitions, grown_up)
    marked = {"c": children, "g": grown_up, "l": long_words, "s": secrets, "x": never}
    marks = {word: "".join(m for m, words in marked.items() if word in words) for word in levels}

    output.mkdir(parents=True, exist_ok=True)
    write_table(
        output / "english-words.tsv.xz",
        ((word, str(level), marks[word]) for word, level in levels.items()),
    )
    write_table(
        output / "english-definitions.tsv.xz",
        ((word, *fields) for word, fields in definitions.items()),
    )

    suggestible = levels.keys() - never
    common = {word for word in suggestible if levels[word] <= scowl.COMMON_LEVEL}
    print(f"{len(levels):,} words, {len(never):,} never suggested, {len(secrets):,} secrets")
    for name, words in (("suggestible", suggestible), ("common and suggestible", common)):
        defined = len(words & definitions.keys())
        print(
            f"{name}: {len(words):,}, with a definition: {defined:,} ({defined / len(words):.1%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.english", description=__doc__)
    parser.add_argument("--output", type=Path, default=DATA_DIR, help="where to write the files")
    try:
        build(parser.parse_args().output)
    except FileNotFoundError as error:
        sys.exit(f"{error}\nInstall Debian's scowl, wordnet-base and hunspell-en-us.")
    except ReviewError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
