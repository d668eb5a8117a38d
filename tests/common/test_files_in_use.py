"""Windows will not replace or delete a file that another program has open or mapped."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.support.commands import eventually
from tests.support.games import BOARD
from tests.support.homes import hangman
from tests.support.server import serving
from tests.support.systems import held_open, make_private, only_on_windows
from wordstats.common import files
from wordstats.common.files import fault_on_windows, write_atomically
from wordstats.glasses.bitmap import render
from wordstats.glasses.frames import Frames
from wordstats.lexicon.cache import Cache


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "out").mkdir()
    return folder


def test_a_file_that_is_open_for_a_moment_is_waited_for(folder, monkeypatch):
    (file := folder / "file").write_bytes(b"old")
    with ExitStack() as scanner:
        scanner.enter_context(held_open(file))
        monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _: scanner.close()))
        write_atomically(file, b"new")
    assert file.read_bytes() == b"new"


@pytest.mark.parametrize(
    "command",
    [
        "export old.json",
        "export old.csv",
        "backup old.db",
        "stats spelling --csv old.csv",
        "deal --sheet old.html",
    ],
)
def test_a_file_that_stays_open_is_left_whole(wordstats, alice, folder, command, monkeypatch):
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _: None))
    *words, name = command.split()
    (file := folder / name).write_bytes(b"old")
    with held_open(file):
        assert "open in another program" in wordstats.refusal(*words, file, "--force")
    assert [each.read_bytes() for each in folder.iterdir()] == [b"old"]
    wordstats(*words, file, "--force")
    assert file.read_bytes() != b"old"


def test_a_watcher_gets_the_newest_frame_once_it_lets_go(household, alice, folder):
    game, frames = hangman(household, "alice").snapshot, Frames(folder)
    for _ in range(2):
        frames.write(game, "first")
        (file,) = folder.glob("*.bmp")
        with held_open(file):
            frames.write(game, "second")
            frames.write(game, "third")
            assert file.read_bytes() == render(game, "first")
        eventually(lambda: not frames.is_behind)
        assert [each.read_bytes() for each in folder.iterdir()] == [render(game, "third")]
    assert render(game, "third") not in (render(game, "first"), render(game, "second"))


def test_the_cache_is_cleared_of_all_that_is_not_in_use(folder):
    cache = Cache(folder)
    for label in ("idle", "used"):
        cache.compiled(label, b"source", lambda: b"built")
    (used,) = folder.glob("used*")
    with held_open(used):
        assert cache.clear() == 1
    assert list(folder.iterdir()) == [used]


def test_a_damaged_cache_that_is_in_use_is_passed_over(folder):
    cache = Cache(folder)
    cache.compiled("list", b"source", lambda: b"built")
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-1] + b"?")
    with held_open(file):
        assert cache.compiled("list", b"source", lambda: b"built") == b"built"


def test_the_doctor_rebuilds_and_a_list_is_replaced_while_a_server_runs(wordstats, alice, home):
    make_private(home / "cache")
    (words := home / "words.txt").write_text("plaster\n")
    wordstats("words", "add", words, "--name", "own")
    with serving() as server, server.client() as browser:

        def takes(word):
            request = {"dictionary": "own", "board": BOARD}
            game = browser.post("/api/games", json=request).json()["id"]
            browser.post(f"/api/games/{game}/start")
            return browser.post(f"/api/games/{game}/words", json={"word": word}).json()["accepted"]

        assert not takes("pet")
        assert "Tallies: ok" in wordstats("doctor", "--rebuild")
        words.write_text("pet\n")
        wordstats("words", "add", words, "--name", "own", "--replace")
        assert takes("pet")


@pytest.mark.parametrize(
    "name", ["con", "Aux.csv", "nul .tar.gz", r"C:\COM1\a.json", "week:1.csv", "who?.csv", 'a"b']
)
def test_a_name_that_windows_keeps_or_forbids_is_known(name):
    assert fault_on_windows(name)


@pytest.mark.parametrize(
    "name", ["connor.csv", "com10", "a.con", r"C:\a\b.db", r"\\school\home$\a", r"\\?\C:\a", "../a"]
)
def test_an_ordinary_name_is_no_fault_on_windows(name):
    assert fault_on_windows(name) is None


@only_on_windows
def test_no_export_goes_to_a_device_or_a_hidden_stream(wordstats, folder):
    for name in ("con.json", "week:1.json"):
        assert "Choose another name" in wordstats.refusal("export", folder / name)
    assert list(folder.iterdir()) == []
