"""The owner's backups, exports and imports."""

import sys
import tempfile

import pytest

from tests.support.games import BOARD
from wordstats.household.backups import see_to_backups
from wordstats.household.transfer import export_to

IMPORT = "/api/data/import"


@pytest.fixture(autouse=True)
def no_temporary_file_is_left(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield
    assert list(folder.iterdir()) == []


@pytest.fixture
def zoes_export(wordstats, tmp_path):
    elsewhere = ["--db", tmp_path / "elsewhere.db"]
    wordstats("play", "--board", BOARD, "--player", "zoe", *elsewhere, input="pet")
    wordstats("export", tmp_path / "zoe.json", *elsewhere)
    return (tmp_path / "zoe.json").read_bytes() + b" " * 5_000_000  # Past every other body limit.


def names(players):
    return [player.name for player in players.all()]


def test_it_is_all_for_the_owner_alone(guest):
    pupil = guest("ann")
    for path in ("backups", "backup", "export", "export?only=ann"):
        assert pupil.get(f"/api/data/{path}").status_code == 403
    assert pupil.post(IMPORT, content=b"{}").status_code == 403
    assert pupil.post(IMPORT, content=b" " * 20_000).status_code == 413


def test_the_automatic_backups_are_listed(household, owner, clock, sqlite_file):
    assert owner.get("/api/data/backups").json()["backups"] == []
    see_to_backups(sqlite_file, clock.now())
    (backup,) = owner.get("/api/data/backups").json()["backups"]
    assert (backup["made_at"], backup["players"]) == ("2030-03-14T12:00", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
def test_the_owner_is_told_of_a_deleted_database_and_can_rescue_it(owner, guest, sqlite_file):
    pupil = guest("ann")
    sqlite_file.unlink()
    assert "download the export" in owner.post("/api/games", json={}).json()["detail"]
    told = pupil.post("/api/games", json={}).json()["detail"]
    assert ("Ask its owner" in told, sqlite_file.name in told) == (True, False)
    assert "has been deleted" in owner.get("/api/data/backups").json()["warnings"][0]
    page = owner.get("/api/data/backup", headers={"accept": "text/html"})
    assert page.headers["content-type"].startswith("text/html")
    assert "has been deleted" in page.text
    assert len(owner.get("/api/data/export").json()["players"]) == 2


def test_a_downloaded_backup_can_be_restored(wordstats, owner, bob, tmp_path):
    reply = owner.get("/api/data/backup")
    assert reply.headers["content-disposition"].endswith("wordstats-backup-2030-03-14.db")
    (file := tmp_path / "downloaded.db").write_bytes(reply.content)
    assert wordstats.json("restore", file, "--db", tmp_path / "new.db")["players"] == 2


@pytest.mark.parametrize("format", ["json", "csv"])
@pytest.mark.parametrize("only", [None, "bob"])
def test_an_export_is_what_the_command_writes(household, owner, bob, tmp_path, format, only):
    for player in ("alice", "bob"):
        game = owner.post(f"/api/games?player={player}", json={"board": BOARD}).json()
        owner.post(f"/api/games/{game['id']}/quit?player={player}").raise_for_status()
    export_to(household, file := tmp_path / "export", player=only, format=format)
    query = {"format": format} | ({"only": only} if only else {})
    assert owner.get("/api/data/export", params=query).content == file.read_bytes()


def test_a_name_stays_text_in_the_name_of_a_file(owner, players):
    players.add(name := '../Zoë";x')
    reply = owner.get("/api/data/export", params={"only": name})
    assert reply.headers["content-disposition"] == (
        "attachment; filename*=UTF-8''wordstats-..-Zo%C3%AB-x-2030-03-14.json"
    )
    assert owner.get("/api/data/export?only=nobody").status_code == 404


def test_an_import_is_previewed_made_and_undone(owner, players, zoes_export):
    preview = owner.post(f"{IMPORT}?dry_run=true", content=zoes_export).json()
    assert (preview["added"], preview["undo_id"]) == ({"players": 1, "games": 1}, None)
    assert names(players) == ["alice"]
    done = owner.post(IMPORT, content=zoes_export).json()
    assert (done["added"], names(players)) == (preview["added"], ["alice", "zoe"])
    owner.post(f"/api/undo/{done['undo_id']}").raise_for_status()
    assert names(players) == ["alice"]


def test_what_was_deleted_comes_back_only_when_asked_for(owner, players, zoes_export):
    owner.post(IMPORT, content=zoes_export)
    players.remove("zoe")
    assert owner.post(IMPORT, content=zoes_export).json()["skipped"]["players"] == 1
    assert names(players) == ["alice"]
    owner.post(f"{IMPORT}?restore_deleted=true", content=zoes_export)
    assert names(players) == ["alice", "zoe"]


def test_an_import_says_how_to_merge_namesakes_whom_it_kept_apart(owner, players, zoes_export):
    players.add("zoe")
    players.adjust_settings("zoe", {"vocabulary": "child"})
    notes = owner.post(IMPORT, content=zoes_export).json()["notes"]
    assert notes[-1] == "If zoe (2) and zoe are one person, merge them under Players."


@pytest.mark.parametrize("content", [b"", b"a shopping list", b'{"format": "wordstats", "vers'])
def test_a_wrong_file_is_refused_by_its_own_name(owner, content):
    reply = owner.post(f"{IMPORT}?name=mine.json", content=content)
    assert reply.status_code == 400
    assert reply.json()["detail"].startswith("mine.json ")


class TestOnPostgresql:
    @pytest.fixture
    def db_place(self, postgres_url):
        return postgres_url

    def test_there_are_exports_and_imports_but_no_backups(self, owner):
        assert owner.get("/api/data/backups").json()["folder"] is None
        assert "pg_dump" in owner.get("/api/data/backup").json()["detail"]
        export = owner.get("/api/data/export").content
        assert owner.post(IMPORT, content=export).json()["added"] == {}
