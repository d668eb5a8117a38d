"""kill -9 at random moments. `make soak` runs many more rounds."""

import os
import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from tests.support.commands import read_until, spawn
from tests.support.games import BOARD, answers, every_view, start
from tests.support.history import NAMES, fill, roll_back
from wordstats.household.transfer import export_to
from wordstats.store.database import Database

pytestmark = pytest.mark.slow

ROUNDS = range(int(os.environ.get("WORDSTATS_KILL_ROUNDS", 1)))


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def kill_soon(process, longest, round_):
    time.sleep(Random(round_).uniform(0, longest))
    process.kill()
    process.wait()


def wait_until_writing(process, path):
    """Until the process holds the write lock, so that the kill lands in the work itself."""
    with closing(sqlite3.connect(path, timeout=0)) as db, suppress(sqlite3.OperationalError):
        while process.poll() is None:
            db.executescript("BEGIN IMMEDIATE; ROLLBACK")
            time.sleep(0.002)


@pytest.mark.parametrize("round_", ROUNDS)
def test_during_play_no_acknowledged_word_is_lost(wordstats, household, bob, round_):
    words = answers(household, start(household, bob, board=BOARD))
    with spawn("play", "--player", "alice", "--board", BOARD) as process:
        process.stdin.write("\n".join(words).encode() + b"\n")
        process.stdin.flush()
        read_until(process, "Word game for")
        kill_soon(process, 0.5, round_)
        acknowledged = re.findall(r"^(\w+): \+", process.stdout.read().decode(), re.MULTILINE)
    stored = [entry["word"] for entry in wordstats.json("stats", "words")]
    assert set(acknowledged) <= set(stored)
    assert len(stored) - len(acknowledged) <= 1
    assert f"Final score: {len(''.join(stored))} " in wordstats("play", "--resume", input="")
    assert "Tallies: ok" in wordstats("doctor")


@pytest.mark.parametrize("round_", ROUNDS)
def test_during_an_import_it_is_all_or_nothing(
    wordstats, household, tmp_path, empty_database, round_
):
    fill(household)
    export_to(household, file := tmp_path / "export.json")
    target = shutil.copy(empty_database, tmp_path / "target.db")
    with spawn("import", file, "--db", target) as process:
        wait_until_writing(process, target)
        kill_soon(process, 0.12, round_)
    games = wordstats.json("stats", "games", "--all-players", "--db", target)
    assert (len(games), len(wordstats.json("players", "--db", target))) in [(0, 0), (7, 2)]
    wordstats("import", file, "--db", target)
    with replace(household, db=Database(target)) as imported:
        assert every_view(imported, *NAMES) == every_view(household, *NAMES)


@pytest.mark.parametrize("round_", ROUNDS)
def test_during_a_migration_nothing_is_half_done(wordstats, household, db_place, round_):
    fill(household)
    games = wordstats.json("stats", "games")
    roll_back(household.db, "0001")
    with spawn("stats") as process:
        wait_until_writing(process, db_place)
        kill_soon(process, 0.08, round_)
    assert wordstats.json("stats", "games") == games
    assert "Tallies: ok" in wordstats("doctor")
