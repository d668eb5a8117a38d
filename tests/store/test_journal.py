"""SQLite's journal suits the file system that it is on."""

import sys
from dataclasses import replace

import pytest

from tests.support.games import every_view
from tests.support.history import NAMES, fill
from wordstats.store import file_systems
from wordstats.store.database import Database

LINUX = r"""/dev/vda / ext4 rw,relatime 0 0
auto.home /home autofs rw 0 0
files:/pupils /home nfs4 rw,vers=4.2 0 0
/dev/vdb /home/local ext4 rw 0 0
//files/year\0405 /mnt/year\0405 cifs rw 0 0
me@files: /mnt/ssh fuse.sshfs rw 0 0
/dev/sdb1 /mnt/stick fuseblk rw 0 0
"""
MACOS = """/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)
//me@files/year%205 on /Volumes/year 5 (old) (smbfs, nodev, nosuid, mounted by me)
files:/pupils on /Network/pupils (nfs)
"""


@pytest.fixture
def flushing():
    """As in real use."""


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def pragma(db, name):
    with db.reading() as session:
        return session.connection().exec_driver_sql(f"PRAGMA {name}").scalar()


@pytest.mark.parametrize(
    ("table", "folder", "is_network"),
    [
        (LINUX, "/home/sam", True),
        (LINUX, "/homework", False),
        (LINUX, "/home/local/sam", False),
        (LINUX, "/mnt/year 5", True),
        (LINUX, "/mnt/ssh", True),
        (LINUX, "/mnt/stick", False),
        (MACOS, "/Users/sam", False),
        (MACOS, "/Volumes/year 5 (old)", True),
        (MACOS, "/Network/pupils/sam", True),
        ("", "/home/sam", False),
    ],
    ids=lambda value: str(value)[:22],
)
def test_the_nearest_mount_says_whether_a_file_is_on_a_network(table, folder, is_network):
    assert file_systems.is_network_mount(f"{folder}/wordstats.db", table) == is_network


def test_a_local_disk_has_a_write_ahead_log_and_commits_reach_the_drive(household):
    names = ("journal_mode", "synchronous", "fullfsync")
    assert [pragma(household.db, name) for name in names] == ["wal", 3, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's table of mounts")
def test_on_a_network_every_game_plays_with_a_rollback_journal(
    household, home, tmp_path, monkeypatch
):
    household.close()
    (mounts := tmp_path / "mounts").write_text(f"files:/pupils {home.resolve()} nfs4 rw 0 0\n")
    monkeypatch.setattr(file_systems, "_LINUX_MOUNTS", mounts)
    (link := tmp_path / "link").symlink_to(home)
    with replace(household, db=Database(link / "wordstats.db")) as networked:
        fill(networked)
        assert pragma(networked.db, "journal_mode") == "delete"
        assert len(every_view(networked, *NAMES)["alice games"]) == 5
        assert [file.name for file in home.glob("wordstats.db*")] == ["wordstats.db"]
