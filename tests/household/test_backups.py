"""The automatic backups: when they are made, and when they go."""

import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.clock import FakeClock
from tests.support.commands import eventually, run_process
from tests.support.games import BOARD, play
from tests.support.history import roll_back
from tests.support.server import serving
from wordstats import Players
from wordstats.household import backup_schedule
from wordstats.household.actor import OWNER
from wordstats.household.backup_checks import ask_for_a_fresh_backup, last_check
from wordstats.household.backup_schedule import backing_up
from wordstats.household.backups import last_expiry, see_to_backups, state_of
from wordstats.household.corrections import delete_game
from wordstats.store import retention
from wordstats.store.backup import Contents
from wordstats.store.backup_folder import Backup, BackupFolder
from wordstats.store.database import Database

DAY = 24 * 3600
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and signals")


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def folder(sqlite_file):
    return BackupFolder(sqlite_file)


@pytest.fixture
def use(sqlite_file, clock):
    def use_on(days=1):
        for _ in range(days):
            clock.advance(DAY)
            see_to_backups(sqlite_file, clock.now())

    return use_on


def ages(folder, clock):
    return [(clock.now().date() - backup.made.date()).days for backup in reversed(folder.all())]


def warnings(household):
    return " ".join(state_of(household.db.location).warnings)


def test_a_command_leaves_one_backup_a_day_of_its_own_database(wordstats, tmp_path):
    other = tmp_path / "100% other #2.db"
    for _ in range(2):
        wordstats("play", "--board", BOARD, input="pet")
    wordstats("players", "add", "zoe", "--db", other)
    assert [(b["players"], b["games"]) for b in wordstats.json("restore")] == [(1, 1)]
    assert [(b["players"], b["games"]) for b in wordstats.json("restore", "--db", other)] == [
        (1, 0)
    ]


def held(wordstats):
    return [(b["number"], b["players"], b["games"]) for b in wordstats.json("restore")]


def test_the_days_backup_is_made_again_after_the_first_play_and_an_import(wordstats, tmp_path):
    for name in ("ann", "typo"):
        wordstats("players", "add", name)
    wordstats("players", "remove", "typo", "--yes")
    wordstats("play", "--board", BOARD, "--player", "ann", input="pet")
    assert held(wordstats) == [(1, 1, 1)]
    other = ["--db", tmp_path / "other.db"]
    wordstats("play", "--board", BOARD, "--player", "zoe", *other, input="pet")
    wordstats("export", tmp_path / "zoe.json", *other)
    wordstats("import", tmp_path / "zoe.json")
    assert held(wordstats) == [(1, 2, 2)]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_days_backup_is_made_again_when_a_server_stops(wordstats, name):
    wordstats("play", "--board", BOARD, input="pet")
    with serving() as server:
        with server.client() as client:
            client.post("/api/games", json={}).raise_for_status()
        server.process.send_signal(getattr(signal, name))
        server.process.wait(30)
    assert held(wordstats) == [(1, 1, 2)]


def test_it_is_not_replaced_by_a_copy_that_has_lost_a_game(household, alice, folder, clock, use):
    play(household, alice, "pet")
    use()
    (backup,) = folder.all()
    before = backup.file.read_bytes()
    delete_game(household, OWNER, 1)
    for _ in range(2):
        play(household, alice, "pet real")
    ask_for_a_fresh_backup(household.db.location)
    see_to_backups(folder.database, clock.now())
    assert (folder.all(with_drafts=True), backup.file.read_bytes()) == ([backup], before)


def test_a_database_with_nobody_in_it_is_not_backed_up(wordstats):
    wordstats("players")
    assert wordstats.json("restore") == []


def test_a_week_of_dailies_and_a_few_older_ones_are_kept(alice, folder, clock, use):
    use(100)
    assert ages(folder, clock) == [0, 1, 2, 3, 4, 5, 6, 9, 11, 18, 39]


@pytest.mark.parametrize("days", [200, 36_500, -10_000], ids=["holiday", "ahead", "behind"])
def test_a_jump_in_time_costs_no_more_than_one_of_each_kind(alice, folder, clock, use, days):
    use(45)
    before = set(folder.all())
    clock.advance(days * DAY)
    use()
    gone = [backup.kind for backup in before - set(folder.all())]
    assert len(gone) == len(set(gone))
    assert ages(folder, clock)[0] == 0


def test_a_backup_from_a_wrong_clock_neither_stops_others_nor_stays(alice, folder, clock, use):
    clock.advance(36_500 * DAY)
    use()
    clock.advance(-36_500 * DAY)
    use(32)
    assert min(ages(folder, clock)) == 0


def test_an_emptied_database_never_pushes_out_the_last_full_backup(
    household, alice, folder, use, sqlite_file, empty_database
):
    use(3)
    last_full = folder.all()[-1]
    household.close()
    shutil.copy(empty_database, sqlite_file)
    use(70)
    assert len(folder.all()) == 3
    Players(household).add("newcomer")
    use(70)
    assert last_full in folder.all()
    assert f"wordstats restore {last_full.number}" in warnings(household)


def test_a_damaged_database_is_not_backed_up_and_removes_nothing(
    household, alice, folder, clock, use, sqlite_file
):
    use(3)
    last_expiry(household)
    before = folder.all()
    household.close()
    with closing(sqlite3.connect(sqlite_file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'boards'").fetchone()
    with sqlite_file.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    use(70)
    assert folder.all() == before
    assert f"wordstats restore {before[-1].file.name}" in warnings(household)


def test_every_copy_is_gone_by_the_promised_day(wordstats, household, alice, folder, clock, use):
    """Those from before an upgrade and a restore too, however seldom wordstats is used."""
    use(2)
    roll_back(household.db, "0009")
    household.close()
    shutil.copy(folder.database, earlier := folder.database.with_name("wordstats.db.0009.backup"))
    Database(folder.database).close()
    wordstats("restore", 1)
    wordstats("players", "add", "zoe", "--db", folder.all()[0].file)
    old = {backup.file.stem for backup in folder.all()}
    assert {"before-upgrade", "before-restore"} < {backup.kind.name for backup in folder.all()}
    promised = last_expiry(household)
    assert (promised - clock.now().date()).days == 59
    clock.advance(58 * DAY)
    use()
    assert not earlier.exists()
    assert not [path for path in folder.path.rglob("*") if any(n in str(path) for n in old)]
    assert ages(folder, clock) == [0]


@settings(max_examples=200)
@given(st.lists(st.integers(-400, 400) | st.just(1), min_size=1, max_size=60))
def test_however_the_clock_jumps_the_latest_seven_stay_and_a_promise_holds(jumps):
    now, numbers, kept, made = FakeClock().now(), count(1), [], []
    same = Contents(frozenset("a"), 5, 0)

    def spent(backups, day):
        return retention.spent(backups, dict.fromkeys(backups, same), same, day)

    for jump in jumps:
        now += timedelta(jump)
        if kind := retention.kind_due(kept, now.date()):
            made.append(Backup(next(numbers), kind, now, now.date() + timedelta(kind.days), None))
            kept.append(made[-1])
        gone = spent(kept, now.date())
        kept = [backup for backup in kept if backup not in gone]
        assert set(made[-2:]) | {b for b in made[-7:] if b.kind.name == "daily"} <= set(kept)
    promised = [b._replace(promised=retention.day_to_promise(b, now.date())) for b in kept]
    day = max(backup.promised for backup in promised)
    assert spent(promised, day) == promised
    assert day <= now.date() + timedelta(60)


def test_an_erased_player_is_in_no_file_on_the_day_that_was_given(wordstats, folder, home):
    wordstats("play", "--board", BOARD, "--player", "Hieronymus", input="pet")
    wordstats("players", "add", "zoe")
    said = wordstats("players", "remove", "Hieronymus", "--forever", "--yes")
    (backup,) = folder.all()
    assert str(backup.promised) in said

    def files_with_him():
        files = (path for path in home.rglob("*.db*") if path.is_file())
        return [file for file in files if b"Hieronymus" in file.read_bytes()]

    see_to_backups(folder.database, backup.made + timedelta(59))
    assert files_with_him() == [backup.file]
    see_to_backups(folder.database, backup.made + timedelta(60))
    assert files_with_him() == []


def test_with_no_backups_nothing_is_promised(household):
    assert last_expiry(household) is None


def test_a_backup_holds_no_trace_of_what_was_deleted(household, alice, folder, use):
    with closing(sqlite3.connect(folder.database)) as db:
        db.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE gone (name);"
            "INSERT INTO gone VALUES ('Hieronymus'); DROP TABLE gone"
        )
    use()
    assert b"Hieronymus" not in folder.all()[0].file.read_bytes()


@posix_only
def test_backups_are_no_more_open_than_the_database(wordstats, alice, folder, use, tmp_path):
    def modes():
        return {stat.S_IMODE(p.stat().st_mode) for p in (folder.path, *folder.path.glob("*.db"))}

    folder.database.chmod(0o640)
    use()
    assert modes() == {0o750, 0o640}
    folder.database.chmod(0o600)
    use()
    assert modes() == {0o700, 0o600}
    wordstats("backup", tmp_path / "copy.db")
    assert stat.S_IMODE((tmp_path / "copy.db").stat().st_mode) == 0o600


def test_a_nearly_full_disk_is_left_for_play_and_tried_again(
    household, alice, folder, clock, use, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
        use()
    see_to_backups(folder.database, clock.now())
    assert (folder.all(), "nearly full" in warnings(household)) == ([], True)
    clock.advance(3600)
    see_to_backups(folder.database, clock.now())
    assert (len(folder.all()), warnings(household)) == (1, "")


def test_a_command_works_where_no_backup_can_be_written(wordstats, folder):
    folder.path.write_text("in the way")
    assert "Final score: 3" in wordstats("play", "--board", BOARD, input="pet")


def test_something_that_runs_for_days_makes_one_each_day(
    household, alice, folder, clock, monkeypatch
):
    monkeypatch.setattr(backup_schedule, "FIRST_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(backup_schedule, "LOOK_SECONDS", 0.01)
    with backing_up(household):
        eventually(lambda: len(folder.all()) == 1)
        clock.advance(DAY)
        eventually(lambda: len(folder.all()) == 2)
    assert ages(folder, clock) == [0, 1]


def enlarge(database, megabytes):
    with closing(sqlite3.connect(database)) as db:
        db.executescript(f"CREATE TABLE ballast AS SELECT zeroblob({megabytes} << 20)")


def backup_process(database, clock):
    program = "wordstats.household.backup_process"
    return subprocess.Popen([sys.executable, "-m", program, database, clock.now().isoformat()])


@pytest.mark.slow
def test_a_large_database_is_backed_up_after_a_short_command_has_ended(alice, folder):
    enlarge(folder.database, 5)
    result = run_process("players")
    assert (result.returncode, result.stderr) == (0, b"")
    eventually(lambda: last_check(folder.database), 120)
    assert len(folder.all()) == 1


@pytest.mark.slow
@posix_only
def test_a_kill_leaves_no_backup_and_two_at_once_then_make_one(alice, folder, clock):
    enlarge(folder.database, 60)
    with backup_process(folder.database, clock) as killed:
        eventually(lambda: list(folder.path.glob("*.part")), 120)
        killed.kill()
    assert folder.all() == []
    assert [p.wait() for p in [backup_process(folder.database, clock) for _ in range(2)]] == [0, 0]
    names = {folder.all()[0].file.name, ".lock", "last-check.txt"}
    assert set(os.listdir(folder.path)) == names  # noqa: PTH208


def test_only_what_wordstats_made_is_deleted(wordstats, alice, folder, clock, use):
    use()
    (first,) = folder.all()
    wordstats("players", "--db", first.file)  # It gains a lock, and backups of its own.
    stem = first.file.stem
    files = [f"KEEP {stem}.db", f"{stem} - Copy.db", "term1.db.part1", "term1.db.part"]
    (notes := folder.path / f"{stem} notes").mkdir()
    for file in (notes / "why.txt", *(folder.path / name for name in files)):
        file.write_text("mine")
    folder.promise(first, clock.now().date())
    use()
    left = {path.name for path in folder.path.iterdir()} - {b.file.name for b in folder.all()}
    assert first.number not in [backup.number for backup in folder.all()]
    assert left == {*files, notes.name, ".lock", "last-check.txt"}
    assert (notes / "why.txt").read_text() == "mine"


@posix_only
def test_backups_that_were_made_private_stay_so(alice, folder, use):
    folder.database.chmod(0o644)
    use()
    private = {folder.path: 0o700, folder.all()[0].file: 0o400}
    for path, mode in private.items():
        path.chmod(mode)
    use()
    assert {path: stat.S_IMODE(path.stat().st_mode) for path in private} == private


def test_the_days_first_command_leaves_no_log_behind(folder):
    assert run_process("players", "add", "zoe").returncode == 0
    assert len(folder.all()) == 1
    assert list(folder.database.parent.glob("*.db-*")) == []
