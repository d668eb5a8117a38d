"""Bad luck with files, disks, pipes and other processes."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.commands import WORDSTATS, Screen, read_until, run_process, spawn
from tests.support.games import BOARD
from tests.support.postgres import free_port
from tests.support.systems import make_private
from wordstats.store import connections

PLAY = ["play", "--board", BOARD]


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def the_message(result):
    assert result.returncode == 1
    (message,) = result.stderr.decode().splitlines()
    return message


@pytest.mark.slow
def test_eight_processes_start_a_new_database_at_once(wordstats, tmp_path):
    db = tmp_path / "new" / "new.db"
    crowd = [spawn(*PLAY, "--player", f"player {n % 4}", "--db", db) for n in range(8)]
    for process in crowd:
        process.stdin.write(b"plaster real pet\n/reroll\n")
        process.stdin.close()
    for process in crowd:
        with process:
            assert (process.stderr.read(), process.wait()) == (b"", 0)
    everyone = ["--all-players", "--db", db]
    assert [game["score"] for game in wordstats.json("stats", "games", *everyone)] == [9] * 8
    assert [word["times"] for word in wordstats.json("stats", "words", *everyone)] == [8] * 3
    assert [player["unique_words"] for player in wordstats.json("players", "--db", db)] == [3] * 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"my shopping list\n" * 50), "is not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:100] + b"\xff" * 9000), "is damaged"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE players (x)")), "another program"),
        (
            lambda path: sql(path, "UPDATE alembic_version SET version_num = '9999'"),
            "newer release",
        ),
    ],
    ids=["not a database", "damaged", "foreign", "newer"],
)
def test_a_file_that_cannot_be_used_is_left_as_it_was(wordstats, sqlite_file, spoil, cause):
    spoil(sqlite_file)
    before = sqlite_file.read_bytes()
    assert cause in wordstats.refusal(*PLAY)
    assert sqlite_file.read_bytes() == before


def test_a_database_locked_by_another_program(wordstats, sqlite_file, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.1)
    before = sqlite_file.read_bytes()
    hold = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); "
        "db.execute('BEGIN EXCLUSIVE'); input('held\\n')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, sqlite_file], **pipes) as other:
        read_until(other, "held")
        assert "locked by another program" in wordstats.refusal(*PLAY)
    assert sqlite_file.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="drops root's privileges the Linux way")
def test_a_read_only_folder(wordstats, tmp_path, sqlite_file):
    (folder := tmp_path / "read only").mkdir()
    before = shutil.copy(sqlite_file, folder / "old.db").read_bytes()
    folder.chmod(0o555)
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    for name in ("old.db", "new.db"):
        command = [*unprivileged, *WORDSTATS, *PLAY, "--db", folder / name]
        assert "read-only" in the_message(subprocess.run(command, input=b"", capture_output=True))
    assert [file.read_bytes() for file in folder.iterdir()] == [before]


def test_when_the_disk_fills_no_unsaved_word_is_shown_as_saved(wordstats):
    resource = pytest.importorskip("resource", reason="limits a file's size the POSIX way")
    words = [entry["word"] for entry in wordstats.json("solve", BOARD)["words"]]
    result = run_process(
        *PLAY,
        input="\n".join(words).encode(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)),
    )
    assert "disk is" in the_message(result)
    assert 0 < result.stdout.count(b": +") == len(wordstats.json("stats", "words")) < len(words)
    assert "Tallies: ok" in wordstats("doctor")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@127.0.0.1:{port}/games",
        "postgresql://me@127.0.0.1:{port}/games?password=hunter2",
        "postgresql://me:x@hunter2@127.0.0.1:{port}/games",
        "postgresql://me:hunter2@127.0.0.1:oops/games",
        "mysql://me:hunter2@127.0.0.1:{port}/games",
    ],
)
def test_an_unusable_url_never_gives_its_password_away(wordstats, url):
    result = wordstats.run("doctor", "--db", url.format(port=free_port()))
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "hunter2" not in result.output


def test_a_backup_made_during_play_holds_every_word(wordstats, tmp_path):
    with spawn(*PLAY) as process:
        process.stdin.write(b"plaster\n")
        process.stdin.flush()
        read_until(process, "plaster: +7")
        wordstats("backup", copy := tmp_path / "copy.db")
    assert wordstats.json("stats", "words", "--db", copy) == [{"word": "plaster", "times": 1}]


def test_the_doctor_finds_wrong_tallies_and_mends_them(wordstats, sqlite_file, home):
    wordstats(*PLAY, input="pet")
    sql(sqlite_file, "UPDATE word_tallies SET times = 9")
    assert "--rebuild" in wordstats.refusal("doctor")
    make_private(home / "cache")
    assert str(sqlite_file) in wordstats("doctor", "--rebuild")
    assert wordstats.json("stats", "words")[0]["times"] == 1


def test_a_closed_pipe_is_no_error_worth_a_word(wordstats):
    for command in (["deal", "--count", 5000], PLAY, ["stats"]):
        with spawn(*command) as process:
            process.stdout.close()
            process.stdin.close()
            assert process.stderr.read() == b""


def test_an_ascii_locale_stray_bytes_and_a_huge_line(wordstats, tmp_path):
    ascii_only = {"LANG": "C", "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    home = tmp_path / "100% déjà vu"
    shutil.copytree(os.environ["WORDSTATS_HOME"], home, symlinks=True)
    environment = {**os.environ, **ascii_only, "WORDSTATS_HOME": str(home)}
    wordstats("players", "add", "李雷", "--db", home / "wordstats.db")
    lines = b"\xff\xfe\x00pet\n" + b"a" * 10**7 + b"\nplaster\n"
    played = run_process(*PLAY, input=lines, env=environment)
    shown = run_process("stats", "progress", env=environment)
    assert (played.stderr, played.returncode, shown.stderr, shown.returncode) == (b"", 0, b"", 0)
    assert b"was skipped" in played.stdout
    assert b"Final score: 7 " in played.stdout


def test_an_ascii_terminal_gets_the_plain_mode(wordstats, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with Screen(*PLAY, "--player", "alice") as screen:
        screen.type("pet\r/quit\r", then="Final score: 3 ")


def test_a_dumb_terminal_gets_the_plain_mode_and_no_escape_codes(wordstats, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    with Screen(*PLAY, "--player", "alice") as screen:
        screen.type("pet\r/pause\r\r/quit\r", then="Final score: 3 ")
        assert b"\x1b" not in screen.raw
