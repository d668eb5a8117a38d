"""Commands that only show things work while another program holds the write lock."""

from contextlib import closing

from tests.support.games import BOARD, play, start
from wordstats.play.word_game.timers import UtcTimer
from wordstats.statistics.views.registry import VIEWS
from wordstats.store import connections
from wordstats.store.database import Database

READERS = [
    *(f"stats {view}" for view in VIEWS if view not in ("versus", "spelling")),
    "stats versus bob",
    "stats game 1",
    "players",
    "settings",
    "links",
    "settings --player bob",
    "words list",
    "words rules",
    "deal",
    "define plaster",
    f"solve {BOARD}",
    "report report.html",
    "export all.json",
    "doctor",
]


def test_no_reading_command_needs_the_write_lock(
    wordstats, household, db_place, alice, bob, clock, tmp_path, monkeypatch
):
    clock.wall = clock.wall.replace(year=2020)
    play(household, alice, "plaster")
    start(household, bob, UtcTimer(clock), board=BOARD)  # Long overdue, so a reader would end it.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDSTATS_DB", str(db_place))
    with closing(Database(db_place)) as other, other.writing(is_long=True):
        monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.2)
        assert "locked by another program" in wordstats.refusal("players", "add", "cy")
        results = {command: wordstats.run(*command.split()) for command in READERS}
    assert {command: run.output for command, run in results.items() if run.exit_code} == {}
