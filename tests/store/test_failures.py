"""Only damage is called damage."""

import sqlite3

import pytest

from tests.support.history import fill, roll_back
from wordstats.common.errors import StorageError
from wordstats.store import migrating
from wordstats.store.backup_folder import BackupFolder
from wordstats.store.connections import OLDEST_SQLITE
from wordstats.store.database import Database


def failure_of(household, *statements):
    with pytest.raises(StorageError) as failure, household.db.writing() as session:  # noqa: PT012
        for statement in statements:
            session.connection().exec_driver_sql(statement).close()
    return str(failure.value)


@pytest.mark.parametrize(
    "statement",
    ["SELEC 1", "SELECT no_such_function(1)", "INSERT INTO players (name) VALUES (NULL)"],
)
def test_bad_sql_is_not_blamed_on_the_data_or_the_server(household, statement):
    assert "no sign of damage" in failure_of(household, statement)


@pytest.mark.parametrize("db_place", ["sqlite_file"], indirect=True)
class TestOnSqlite:
    def test_a_full_disk_is_not_damage(self, household):
        fill_up = "PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1000000)"
        assert "disk is full" in failure_of(household, *fill_up)

    def test_garbled_text_is_damage(self, household):
        with pytest.raises(StorageError, match="is damaged"):
            household.db.fetch("SELECT CAST(x'ff' AS TEXT)", {})

    def test_a_faulty_upgrade_is_not_damage_and_leaves_no_copy(
        self, household, db_place, monkeypatch
    ):
        def faulty(config, _revision):
            config.attributes["connection"].exec_driver_sql("DELETE FROM players")

        fill(household)
        roll_back(household.db, "0009")
        with monkeypatch.context() as patch:
            patch.setattr(migrating.command, "upgrade", faulty)
            with pytest.raises(StorageError, match="no sign of damage"):
                Database(db_place)
        assert BackupFolder(db_place).all() == []
        household.db.fetch("PRAGMA foreign_keys = OFF", {})
        household.db.fetch("DELETE FROM players", {})
        with pytest.raises(StorageError, match="is damaged"):
            Database(db_place)


def test_too_old_a_sqlite_is_named_before_anything_is_written(wordstats, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, OLDEST_SQLITE[1] - 1, 9))
    message = wordstats.refusal("players", "add", "sam", "--db", tmp_path / "new" / "new.db")
    assert f"needs SQLite 3.{OLDEST_SQLITE[1]} or newer" in message
    assert not (tmp_path / "new").exists()
