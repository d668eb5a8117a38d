"""`wordstats restore`, and the messages that lead to it."""

import shlex
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.support.commands import Screen, read_until, run_process, spawn, tell
from tests.support.games import BOARD
from wordstats.store import database, restoring
from wordstats.store.database import Database

PLAY = ["play", "--board", BOARD, "--player", "alice"]
FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(autouse=True)
def two_games_and_a_backup_of_one(wordstats, monkeypatch):
    monkeypatch.setattr(restoring, "WAIT_SECONDS", 0.05)
    wordstats(*PLAY, input="pet")
    wordstats(*PLAY, input="plaster")


def scores(wordstats, *options):
    return sorted(game["score"] for game in wordstats.json("stats", "games", *options))


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def spoil(path):
    path.write_bytes(path.read_bytes()[:100] + b"\xff" * 9000)


def follow(wordstats, message):
    """Run the command that a message ends with."""
    return wordstats(*shlex.split(message.rpartition(": wordstats ")[2]))


def test_the_list_has_enough_to_choose_by(wordstats):
    (backup,) = wordstats.json("restore")
    assert (backup["number"], backup["players"], backup["games"]) == (1, 1, 1)
    shown = wordstats("restore")
    assert backup["made_at"].replace("T", " ") in shown
    assert backup["expires_on"] in shown


def test_a_restore_can_be_taken_back(wordstats):
    said = wordstats("restore", wordstats.json("restore")[0]["file"])
    assert "Restored 1 player and 1 game." in said
    assert scores(wordstats) == [3]
    follow(wordstats, said)
    assert scores(wordstats) == [3, 7]
    assert "Tallies: ok" in wordstats("doctor")


@pytest.mark.parametrize("release", sorted(path.name for path in FIXTURES.iterdir()))
def test_a_backup_from_an_earlier_release_is_restored_and_left_as_it_was(
    wordstats, tmp_path, release
):
    sql(old := tmp_path / "old.db", (FIXTURES / release / "database.sql").read_text("utf-8"))
    before = old.read_bytes()
    restored = wordstats.json("restore", old)
    assert restored["players"] == len(wordstats.json("players", "list", "--all")) > 0
    assert "Tallies: ok" in wordstats("doctor")
    assert (old.read_bytes(), list(tmp_path.glob("*old.db?*"))) == (before, [])


def test_a_damaged_database_names_the_newest_good_backup(wordstats, sqlite_file):
    wordstats("restore", 1)
    wordstats("restore", 2)
    newest, good, _ = (Path(backup["file"]) for backup in wordstats.json("restore"))
    newest.write_bytes(newest.read_bytes()[:-4096] + b"\xff" * 4096)
    spoil(sqlite_file)
    spoilt = sqlite_file.read_bytes()
    message = wordstats.refusal(*PLAY)
    assert good.name in message
    follow(wordstats, message)
    assert scores(wordstats) == [3, 7]
    assert Path(wordstats.json("restore")[0]["file"]).read_bytes() == spoilt


def test_the_advice_works_for_a_database_in_another_place(wordstats, tmp_path):
    other = tmp_path / "year 5.db"
    wordstats(*PLAY, "--db", other, input="real")
    other.write_text("overwritten by mistake" * 50)
    follow(wordstats, wordstats.refusal("stats", "--db", other))
    assert (scores(wordstats, "--db", other), scores(wordstats)) == ([4], [3, 7])


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_missing_database_is_not_passed_over_in_silence(wordstats, sqlite_file, lose):
    lose(sqlite_file)
    follow(wordstats, wordstats.refusal("doctor"))
    assert scores(wordstats) == [3]
    lose(sqlite_file)
    piped = wordstats.run("players")
    assert (piped.exit_code, "wordstats restore" in piped.stderr) == (0, True)


@pytest.mark.parametrize("after_an_erasure", [False, True])
def test_the_fuller_backup_is_still_named_once_an_empty_database_is_made(
    wordstats, sqlite_file, after_an_erasure
):
    if after_an_erasure:
        wordstats("players", "add", "bob")
        wordstats("players", "remove", "bob", "--forever", "--yes")
    sqlite_file.unlink()
    wordstats.run("players", "add", "zoe")
    for command in ("doctor", "restore"):
        assert "history in backup 1 " in wordstats.run(command).stdout


def test_importing_a_backup_leads_to_restore(wordstats, tmp_path):
    wordstats("backup", saved := tmp_path / "saved.db")
    message = wordstats.refusal("import", saved)
    assert "is a backup" in message
    assert "wordstats restore" in message


@pytest.mark.slow
def test_a_terminal_asks_before_starting_empty(sqlite_file):
    sqlite_file.unlink()
    with Screen(*PLAY) as screen:
        screen.expect("Start with an empty database")
        screen.type("\r", then="Nothing was changed.")
    assert not sqlite_file.exists()


def test_a_log_left_by_a_crash_is_kept_and_not_played_into_the_backup(wordstats, sqlite_file):
    with spawn(*PLAY) as game:
        tell(game, "real")
        read_until(game, "real: +4")
        game.kill()
    said = wordstats("restore", 1)
    assert scores(wordstats) == [3]
    follow(wordstats, said)
    assert len(wordstats.json("stats", "words")) == 3


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda run, file: None, "is not a file"),
        (lambda run, file: file.mkdir(), "is not a file"),
        (lambda run, file: file.touch(), "is not a wordstats backup"),
        (lambda run, file: run("export", file), "wordstats import"),
        (lambda run, file: run("export", file, "--format", "csv"), "is not a wordstats backup"),
        (lambda run, file: sql(file, "CREATE TABLE players (x)"), "is not a wordstats backup"),
        (lambda run, file: (run("backup", file), spoil(file)), "wrong is damaged"),
        (
            lambda run, file: (run("backup", file), sql(file, "DELETE FROM players")),
            "wrong is damaged",
        ),
        (
            lambda run, file: (
                run("backup", file),
                sql(file, "UPDATE alembic_version SET version_num = '9999'"),
            ),
            "newer release",
        ),
        (lambda run, file: file.hardlink_to(file.parent / "home/wordstats.db"), "database itself"),
    ],
)
def test_a_wrong_file_gets_one_message_and_changes_nothing(wordstats, tmp_path, make, cause):
    make(wordstats, tmp_path / "wrong")
    assert cause in wordstats.refusal("restore", tmp_path / "wrong")
    assert (scores(wordstats), len(wordstats.json("restore"))) == ([3, 7], 1)


@pytest.mark.slow
def test_a_restore_that_runs_out_of_room_changes_nothing(wordstats, sqlite_file):
    resource = pytest.importorskip("resource", reason="limits a file's size the POSIX way")
    sql(sqlite_file, "CREATE TABLE ballast AS SELECT zeroblob(2000000)")
    before = set(sqlite_file.parent.rglob("*"))
    for room in (100_000, 1_000_000):  # Too little for the backup, and then for what it replaces.
        limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
        result = run_process("restore", 1, preexec_fn=limit)
        assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
        assert b"disk" in result.stderr
        assert set(sqlite_file.parent.rglob("*")) == before
    assert scores(wordstats) == [3, 7]


def test_another_programs_database_is_not_replaced(wordstats, tmp_path):
    sql(theirs := tmp_path / "theirs.db", "CREATE TABLE recipes (x)")
    backup = wordstats.json("restore")[0]["file"]
    assert "another program" in wordstats.refusal("restore", backup, "--db", theirs)


@pytest.mark.parametrize("on_a_network", [False, True])
def test_it_refuses_while_the_database_is_open(wordstats, sqlite_file, monkeypatch, on_a_network):
    monkeypatch.setattr(database, "is_on_a_network", lambda _: on_a_network)
    with closing(Database(sqlite_file)):
        assert "in use" in wordstats.refusal("restore", 1)
    wordstats("restore", 1)


def test_it_refuses_while_another_program_has_it_open(wordstats, sqlite_file):
    with closing(sqlite3.connect(sqlite_file)) as other:
        other.execute("SELECT * FROM players").fetchall()
        assert "in use" in wordstats.refusal("restore", 1)


def test_an_open_game_goes_on_and_loses_nothing(wordstats):
    with spawn(*PLAY) as game:
        tell(game, "real")
        read_until(game, "real: +4")
        assert "in use" in wordstats.refusal("restore", 1)
        game.communicate(b"plaster\n")
    assert scores(wordstats) == [3, 7, 11]


@pytest.mark.slow
def test_it_refuses_while_a_server_with_another_home_runs(
    wordstats, sqlite_file, tmp_path, monkeypatch
):
    shutil.copytree(sqlite_file.parent, tmp_path / "other", symlinks=True)
    monkeypatch.setenv("WORDSTATS_HOME", str(tmp_path / "other"))
    with spawn("serve", "--port", 0, "--db", sqlite_file) as server:
        try:
            read_until(server, "Ctrl-C")
            monkeypatch.setenv("WORDSTATS_HOME", str(sqlite_file.parent))
            assert "Stop the server" in wordstats.refusal("restore", 1)
        finally:
            server.kill()
    wordstats("restore", 1)


def test_on_postgresql_it_says_what_to_use(wordstats):
    for arguments in ([], ["copy.db"]):
        url = "postgresql://me@127.0.0.1/games"  # It is never connected to.
        assert "pg_restore" in wordstats.refusal("restore", *arguments, "--db", url)


@pytest.mark.parametrize("then", ["present", "remove zelda", "merge zelda alice"])
def test_a_player_who_was_erased_since_is_erased_again(wordstats, tmp_path, then):
    wordstats("play", "--board", BOARD, "--player", "zelda", input="real")
    wordstats("export", export := tmp_path / "all.json")
    if then != "present":
        wordstats("players", *then.split(), "--yes")
    wordstats("backup", saved := tmp_path / "saved.db")
    wordstats("players", "remove", "zelda", "--forever", "--yes")
    wordstats("restore", 1)  # It is from before she came, and must not forget her erasure.
    said = wordstats("restore", saved)
    assert "Restored 1 player and 2 games.\nzelda was erased after this backup, and is" in said
    assert wordstats.json("undo", "--list") == []
    assert "Added nothing" in wordstats("import", export, "--restore-deleted")
    assert scores(wordstats, "--all-players") == [3, 7]


def test_a_restore_says_when_it_cannot_tell_who_was_erased(wordstats, sqlite_file):
    spoil(sqlite_file)
    assert "If you have erased a player since" in wordstats("restore", 1)


def test_nobody_else_is_erased_with_them(wordstats, tmp_path):
    wordstats("players", "add", "zelda")
    wordstats("players", "merge", "alice", "zelda", "--yes")
    wordstats("backup", saved := tmp_path / "saved.db")
    wordstats("undo")
    wordstats("players", "remove", "zelda", "--forever", "--yes")
    assert "zelda is merged with someone else" in wordstats("restore", saved)
    wordstats("undo")
    assert scores(wordstats, "--player", "alice") == [3, 7]
