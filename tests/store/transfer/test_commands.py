"""What `export` and `import` print."""

import csv
import json
import shlex
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.games import BOARD


@pytest.fixture(autouse=True)
def played(wordstats, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wordstats("play", "--board", BOARD, "--player", "Zoë", input="pet")


def test_a_dash_prints_the_export_and_nothing_else(wordstats, tmp_path, file):
    wordstats("export", file)
    assert wordstats.run("export", "-").stdout_bytes == file.read_bytes()
    rows = csv.DictReader(wordstats("export", "-", "--format", "csv").splitlines())
    assert [(row["game"], row["player"]) for row in rows] == [("word game", "Zoë")]
    assert wordstats.run("export", "-", "--player", "nobody").stdout == ""
    assert "standard output" in wordstats.refusal("backup", "-")
    assert not (tmp_path / "-").exists()


def test_a_dash_imports_from_a_pipe(wordstats):
    added = wordstats("import", "-", "--db", "there.db", input=wordstats("export", "-"))
    assert added.startswith("New here: Zoë.\nAdded 1 player and 1 word game.")
    assert wordstats.refusal("import", "-", input="{").startswith("Standard input is damaged")


def test_an_import_says_what_it_skipped_and_how_to_have_it(wordstats, file):
    wordstats("export", file)
    wordstats("games", "delete", 1, "--yes")
    assert wordstats("import", file).splitlines() == [
        "Added nothing. Skipped what was deleted here: 1 word game.",
        "To bring that back, import the file with --restore-deleted.",
    ]
    assert wordstats("import", file, "--restore-deleted").startswith("Added 1 word game.\n")


def test_an_import_gives_a_command_that_merges_namesakes(wordstats, file):
    there = ["--db", "there.db"]
    wordstats("settings", "--player", "zoë", "--vocabulary", "child", *there)
    wordstats("export", file)
    (advice,) = [line for line in wordstats("import", file, *there).splitlines() if "merge" in line]
    wordstats(*shlex.split(advice.partition(": wordstats ")[2]), "--yes", *there)
    assert [p["name"] for p in json.loads(wordstats("export", "-", *there))["players"]] == ["zoë"]


def test_a_workbook_is_written_to_a_file_or_a_pipe(wordstats, tmp_path):
    wordstats("export", "history.xlsx")
    piped = wordstats.run("export", "-", "--format", "xlsx").stdout_bytes
    for content in ((tmp_path / "history.xlsx").read_bytes(), piped):
        with ZipFile(BytesIO(content)) as book:
            assert any("Zoë".encode() in book.read(name) for name in book.namelist())
