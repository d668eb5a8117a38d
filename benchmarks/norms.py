"""How well the common words agree with published norms of which words people know.

The norms are for measuring only, so this prints shares and never a word.
"""

import csv
from collections.abc import Mapping
from pathlib import Path

from benchmarks.measuring import report
from wordstats.common.files import Folders
from wordstats.lexicon.library import Library
from wordstats.lexicon.trie import Kind
from wordstats.model import Board
from wordstats.rules.settings import ADULT, CHILD, DEFAULT_SETTINGS

SAMPLE = Path(__file__).resolve().parents[2] / "shared" / "word-norms" / "sample.tsv"
BOARDS = 500
LENGTHS = range(3, 9)
WELL_KNOWN, OBSCURE, CHILDS_AGE = 0.97, 0.8, 8


def run() -> None:
    if not SAMPLE.exists():
        print("  skipped: it needs ../shared/word-norms/sample.tsv")
        return
    library = Library(Folders.from_environment().cache)
    english = library.english()

    kinds = [
        english.kind(word)
        for word, known in _column("known").items()
        if known >= WELL_KNOWN and len(word) in LENGTHS and word in english
    ]
    share = kinds.count(Kind.COMMON) / len(kinds)
    report("well-known words that are common", _of(share, len(kinds)), "93%", share >= 0.93)

    figures = _of_targets(library, ADULT, _column("known_with_base"))
    share = sum(known < OBSCURE for known in figures) / len(figures)
    report("targets that under 80% know", _of(share, len(figures)), "1.5%", share <= 0.015)

    figures = _of_targets(library, CHILD, _column("age"))
    share = sum(age <= CHILDS_AGE for age in figures) / len(figures)
    report("a child's targets learnt by eight", _of(share, len(figures)), "90%", share >= 0.9)


def _column(name: str) -> dict[str, float]:
    with SAMPLE.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {row["word"]: float(row[name]) for row in rows if row[name]}


def _of_targets(library: Library, vocabulary: str, figures: Mapping[str, float]) -> list[float]:
    """The figure of each target that has one, counted once a board."""
    settings = DEFAULT_SETTINGS.changed(vocabulary=vocabulary)
    lexicon = library.dictionary(vocabulary=vocabulary).lexicon()
    boards = (Board.deal(settings, lexicon, "norms", number) for number in range(BOARDS))
    return [figures[word] for board in boards for word in board.common_words if word in figures]


def _of(share: float, count: int) -> str:
    return f"{share:.1%} of {count:,}"
