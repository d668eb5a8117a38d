"""One word checked and committed, against a bare commit on the same disk."""

import sqlite3
from contextlib import closing
from functools import partial
from statistics import median

from benchmarks.measuring import ms, report, seconds
from wordstats import GameRequest, Household, Players, WordGame, solve
from wordstats.common.files import Folders


def run() -> None:
    with (
        Household.open() as household,
        closing(sqlite3.connect(Folders.from_environment().data / "bare.db")) as bare,
    ):
        bare.executescript("PRAGMA journal_mode = WAL; CREATE TABLE words (word)")

        def bare_commit() -> None:
            with bare:
                bare.execute("INSERT INTO words VALUES ('word')")

        player = Players(household).choose("benchmark")
        moves, commits = [], []
        for number in range(20):
            game = WordGame.new(household, player.id, GameRequest(seed=str(number)))
            grid = game.start().grid
            assert grid
            for solution in solve(grid, household.library.english())[:40]:
                moves.append(seconds(partial(game.submit, solution.word)))
                commits.append(seconds(bare_commit))
            assert len(game.quit().words) == 40
    move = median(moves)
    result = f"{ms(move)}, {move / median(commits):.1f}x a bare commit"
    report("one word, median", result, "5 ms", move < 0.005)
