"""The solver, compiled and interpreted, against a plain dict-trie search, and opening the list."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.interpreted import interpreted
from benchmarks.measuring import ms, python, report, seconds
from wordstats.common.files import Folders
from wordstats.engine import search
from wordstats.engine.solver import solve
from wordstats.lexicon import english
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.library import Library
from wordstats.lexicon.trie import Kind
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid

ENABLE = Path(os.environ.get("ENABLE2K", "../shared/reference/dictionaries/enable2k.txt"))
BOARDS, BATCH, ROUNDS = 2000, 200, 3
GOALS = {"listing": 22, "counting": 45}
# How often each of a to z occurs in 1,000 letters of English text.
FREQUENCIES = (82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91)
FREQUENCIES_U_TO_Z = (28, 10, 24, 2, 20, 1)

_OPEN = """
import os, time
from wordstats.common.files import Folders
from wordstats.lexicon.library import Library
def resident():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
library = Library(Folders.from_environment().cache)
before, start = resident(), time.perf_counter()
assert "plaster" in library.english()
print(time.perf_counter() - start, resident() - before)
"""


def dict_trie(words: list[str]) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for tile in PLAIN.tiles_of(word):
            node = node.setdefault(tile, {})
        node["$"] = word
    return root


def baseline(grid: Grid, root: dict[str, Any]) -> set[str]:
    """The search that anyone would write first."""
    tiles, neighbours = grid.tiles, grid.neighbours
    found = set()

    def visit(place: int, node: dict[str, Any], used: int) -> None:
        if "$" in node:
            found.add(node["$"])
        for near in neighbours[place]:
            if not used >> near & 1 and (child := node.get(tiles[near])):
                visit(near, child, used | 1 << near)

    for place, tile in enumerate(tiles):
        if tile in root:
            visit(place, root[tile], 1 << place)
    return found


def run() -> None:
    listed = ENABLE.read_text().split() if ENABLE.exists() else [e.word for e in english.entries()]
    words = [word for word in listed if len(word) >= 3]
    report("word list", "enable2k" if ENABLE.exists() else "the bundled one (set ENABLE2K)")
    root, lexicon = dict_trie(words), Lexicon.of(dict.fromkeys(words, Kind.COMMON))
    counts = zip(PLAIN.tiles, FREQUENCIES + FREQUENCIES_U_TO_Z, strict=True)
    bag, chance = [tile for tile, count in counts for _ in range(count)], Chance("benchmark")
    grids = [Grid(tuple(chance.pick(bag) for _ in range(16)), 4) for _ in range(BOARDS)]
    source = interpreted(search)

    searches: dict[str, Callable[[Grid], int]] = {
        "baseline": lambda grid: len(baseline(grid, root)),
        "listing, interpreted": lambda grid: len(
            source.list_words(lexicon.words, grid.tiles, 4, 3)
        ),
    }
    if search.IS_COMPILED:
        searches |= {
            "listing": lambda grid: len(solve(grid, lexicon)),
            "counting": lambda grid: search.count_words(lexicon.targets, grid.tiles, 4)[0],
            "listing, and reading every path": lambda grid: len(
                [found.path for found in solve(grid, lexicon)]
            ),
        }
    # They take turns in batches, so that a slow spell falls on all alike.
    totals = dict.fromkeys(searches, 0.0)
    for first in list(range(0, BOARDS, BATCH)) * ROUNDS:
        answers = set()
        for name, words_on in searches.items():
            start = time.process_time()
            answers.add(tuple(map(words_on, grids[first : first + BATCH])))
            totals[name] += (time.process_time() - start) / BOARDS / ROUNDS
        assert len(answers) == 1
    slow = totals.pop("baseline")
    for name, fast in totals.items():
        result = f"{slow / fast:.2f}x the baseline, {ms(fast)} against {ms(slow)} a board"
        goal = GOALS.get(name, 0)
        report(name, result, f"{goal}x" if goal else "", slow / fast >= goal)

    if Path("/proc/self/statm").exists():
        library = Library(Folders.from_environment().cache)
        report("compiling the English list", ms(seconds(library.english)))
        taken, memory = sorted(tuple(map(float, python("-c", _OPEN).split())) for _ in range(9))[4]
        result = f"{ms(taken)}, {memory / 1e6:.1f} MB"
        report("opening it", result, "5 ms, 10 MB", taken < 0.005 and memory < 10e6)
