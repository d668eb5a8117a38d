"""Build the English data files from Debian's packages and the reviewed text files."""

import argparse
import lzma
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordstats.lexicon.english import DATA, DEFINITIONS_FILE, WORDS_FILE, WordFlag
from wordstats.lexicon.obscenity import rude_in_a_name

from . import offensive, scowl, wordlist, wordnet
from .children import child_secrets, child_words, listed_child_words
from .definitions import build_definitions, read_written, spell
from .families import Families
from .grown_ups import grown_up_words, mark_for, no_targets
from .hangman import choose_secrets
from .long_words import choose_long_words
from .reviewed import ReviewError, require_none
from .topics import Topics


def write_table(path: Path, rows: Iterable[Sequence[str]]) -> None:
    # Sorted rows, and xz stores no date or file name: the same input gives the same bytes.
    text = "".join(sorted("\t".join(row) + "\n" for row in rows))
    path.write_bytes(lzma.compress(text.encode("utf-8"), preset=6 | lzma.PRESET_EXTREME))
    print(f"{path.name}: {path.stat().st_size:,} bytes")


def build(output: Path) -> None:
    scowl_levels = wordlist.tidy(scowl.read_levels())
    words = scowl_levels.keys()
    never = offensive.never_suggested(words)
    senses = {
        word: clean
        for word, found in wordnet.read_senses().items()
        if word in words and word not in never and (clean := offensive.clean_senses(found, never))
    }
    written, irregular = read_written(), wordnet.read_irregular_forms()
    definitions = build_definitions(scowl_levels, senses, written, irregular, never)
    families = Families(definitions, scowl_levels)
    topics = Topics(sense for found in senses.values() for sense in found)

    require_none(listed_child_words() - words, "child/: not accepted")
    grown_up = grown_up_words(words, definitions, topics, never, listed_child_words())
    unfit = grown_up | never
    children = child_words(families, written, unfit)
    levels = wordlist.relevel(scowl_levels, families, children, no_targets(families) - never)
    common = {word for word in words - never if levels[word] <= scowl.COMMON_LEVEL}
    require_none(common - definitions.keys(), "plain/: common words with no definition")

    fields = {
        word: [mark_for(word, f, topics, unfit) + spell(f, definitions) for f in found]
        for word, found in definitions.items()
    }
    marked = {
        WordFlag.CHILD: children,
        WordFlag.GROWN_UP: grown_up,
        WordFlag.CHILD_SECRET: child_secrets(),
        WordFlag.LONG_WORD: choose_long_words(levels, families, children, unfit),
        WordFlag.SECRET: choose_secrets(common - unfit, words, fields),
        WordFlag.NEVER_SUGGESTED: never,
    }

    (output / "unfit").mkdir(parents=True, exist_ok=True)
    write_table(
        output / WORDS_FILE.name,
        (
            (word, str(level), "".join(mark for mark in marked if word in marked[mark]))
            for word, level in levels.items()
        ),
    )
    write_table(output / DEFINITIONS_FILE.name, ((word, *each) for word, each in fields.items()))
    unfit_flags = dict.fromkeys(grown_up | rude_in_a_name(), WordFlag.GROWN_UP)
    unfit_flags |= dict.fromkeys(never, WordFlag.NEVER_SUGGESTED)
    write_table(output / "unfit" / "en.tsv.xz", unfit_flags.items())
    counted = {"all": set(words), "common": common} | {m.name.lower(): marked[m] for m in marked}
    for name, some in counted.items():
        print(f"{name}: {len(some):,}, with a definition: {len(some & definitions.keys()):,}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.english", description=__doc__)
    parser.add_argument("--output", type=Path, default=DATA, help="where to write the files")
    try:
        build(parser.parse_args().output)
    except FileNotFoundError as error:
        sys.exit(f"{error}\nInstall Debian's scowl, wordnet-base and hunspell-en-us.")
    except ReviewError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
