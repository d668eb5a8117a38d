"""The plain mode in real processes, on real pipes and pseudo-terminals."""

import shlex
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.commands import WORDSTATS, Screen, eventually, read_until, spawn
from tests.support.games import BOARD

PLAY = ["play", "--plain", "--player", "alice", "--board", BOARD]


def state(wordstats):
    return wordstats.json("stats", "game", 1)["state"]


def test_a_newcomer_is_asked_for_a_name(wordstats):
    with Screen("play", "--plain") as screen:
        screen.expect("What is your name? [login]")
        screen.type("Zoë\r", then="Word game for Zoë")


def test_time_runs_out_on_an_idle_player(wordstats, sqlite_file):
    wordstats(*PLAY, input="pet /pause")
    with closing(sqlite3.connect(sqlite_file)) as db, db:
        db.execute("UPDATE games SET time_used_ms = 179000")
    with Screen("play", "--plain", "--resume") as screen:
        screen.type("rea", then="Time is up.")
        assert screen.exit_status() == 0
        assert "Final score: 3 " in screen.text


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_ctrl_c_and_ctrl_d_end_the_game_like_quit(wordstats, key):
    with Screen(*PLAY) as screen:
        screen.type("plaster\r", then="score 7] >")
        screen.type(key, then="Final score: 7 ")
        assert screen.exit_status() == 0
    assert state(wordstats) == "quit"


def test_a_pause_clears_the_board_from_view(wordstats):
    with Screen(*PLAY) as screen:
        screen.expect("P  E  R  S")
        screen.type("/pause\r", then="Paused.")
        assert "P  E  R  S" not in screen.text
        screen.type("\r", then="P  E  R  S")


def test_ctrl_z_pauses_and_fg_comes_back(wordstats):
    with Screen(command=["bash", "--norc", "-i"]) as screen:
        screen.type(shlex.join([*WORDSTATS, *PLAY]) + "\r", then="score 0] >")
        screen.type("\x1a", then="Stopped")
        assert state(wordstats) == "paused"
        assert "P  E  R  S" not in screen.text
        screen.type("fg\r", then="Paused.")
        screen.type("\rreal\r", then="real: +4")


def test_sigterm_pauses(wordstats):
    with Screen(*PLAY) as screen:
        screen.type("plaster\r", then="score 7] >")
        screen.child.kill(signal.SIGTERM)
        assert screen.exit_status() == 143
    assert state(wordstats) == "paused"


def test_closing_the_terminal_pauses(wordstats):
    with Screen(*PLAY) as screen:
        screen.type("plaster\r", then="score 7] >")
        screen.child.ptyproc.fileobj.close()
        eventually(lambda: not screen.child.isalive())
    assert state(wordstats) == "paused"


def test_an_acknowledged_word_survives_kill_9(wordstats):
    with spawn(*PLAY) as process:
        process.stdin.write(b"plaster\n")
        process.stdin.flush()
        read_until(process, "plaster: +7")
        process.kill()
    assert wordstats.json("stats", "words") == [{"word": "plaster", "times": 1}]
    assert "Final score: 11 " in wordstats("play", "--resume", input="real")


def test_a_game_paused_from_elsewhere_just_shows_as_paused(wordstats):
    with Screen(*PLAY) as screen:
        screen.expect("score 0] >")
        wordstats("play", "--resume", input="/pause")
        screen.type("pet /board\r", then="Paused. Press Enter")
