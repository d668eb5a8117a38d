from datetime import UTC, datetime, timedelta

import pytest
from openpyxl import load_workbook

from tests.support.paper import sheet_texts


@pytest.fixture(autouse=True)
def school(wordstats, tmp_path):
    for name, words in (("Pets", "cat\ndog\n"), ("w/c 4 Jan", "ash\nelm\n")):
        (file := tmp_path / "list.txt").write_text(words)
        wordstats("words", "add", file, "--name", name)
    wordstats("players", "add", "ann", "ben")
    wordstats("groups", "add", "Oak", "ann")
    wordstats("groups", "add", "Elm", "ben")


def test_lists_are_set_planned_cancelled_and_stopped(wordstats):
    day, week = str(datetime.now(UTC).date() + timedelta(9)), ("words", "week")
    assert wordstats(*week, "pets", "--group", "oak") == "This week's list for Oak is Pets.\n"
    wordstats(*week, "w/c 4 jan", "--group", "Oak", "--group", "Elm", "--from", day)
    assert wordstats(*week, "--group", "Oak").splitlines() == [
        "This week's list for Oak is Pets.",
        f"From {day} the list for Oak is w/c 4 Jan.",
    ]
    assert "No list for everyone starts" in wordstats.refusal(*week, "--clear", "--from", day)
    wordstats(*week, "--clear", "--group", "Oak", "--from", day)
    wordstats(*week, "--clear", "--group", "Oak")
    planned, advice = wordstats(*week).splitlines()
    assert planned == f"From {day} the list for Elm is w/c 4 Jan."
    assert advice.startswith("No list is this week's.")
    assert "The groups are: Elm and Oak" in wordstats.refusal(*week, "pets", "--group", "Ash")


def test_removing_a_list_says_whom_it_was_set_for(wordstats):
    wordstats("words", "week", "pets", "--group", "Oak", "--group", "Elm")
    wordstats("words", "week", "pets", "--from", str(datetime.now(UTC).date() + timedelta(14)))
    said = wordstats("words", "remove", "PETS")
    assert "list for Oak and Elm. They will no longer have it." in said
    assert "It is planned for everyone." in said
    assert wordstats("words", "remove", "w/c 4 Jan").startswith("Removed.")


def test_results_and_reports_can_be_for_one_group(wordstats, tmp_path):
    wordstats("words", "week", "pets", "--group", "Oak")
    wordstats("words", "week", "w/c 4 Jan", "--group", "Elm")
    wordstats("spell", "--words", "w/c 4 Jan", "--player", "ben", input="=1+1\n")
    rows = wordstats.json("stats", "spelling", "--group", "Oak")
    assert [(row["player"], row["word"]) for row in rows] == [("ann", "cat"), ("ann", "dog")]
    wordstats("report", tmp_path / "elm.html", "--group", "Elm")
    (page,) = sheet_texts((tmp_path / "elm.html").read_text(encoding="utf-8"))
    assert page.startswith("ben")
    wordstats("words", "remove", "w/c 4 Jan")
    assert "Work 2: " in wordstats("words", "week", "--past")
    for which in (("--work", "2"), ("--words", "w/c 4 jan")):
        file = tmp_path / "elm.xlsx"
        wordstats("stats", "spelling", "--all-players", *which, "--csv", file, "--force")
        first = list(load_workbook(file).active.values)[1]
        assert first == ("w/c 4 Jan", "ben", "ash", "shaky", 1, 0, "=1+1")
    assert "cannot go by group" in wordstats.refusal("stats", "games", "--group", "Oak")


def test_a_removed_groups_work_is_not_said_to_be_taken_back(wordstats):
    wordstats("words", "week", "pets", "--group", "Elm")
    wordstats("spell", "--words", "pets", "--player", "ben", input="kat\n")
    wordstats("groups", "remove", "Elm", "--yes")
    assert "or its group has been removed" in wordstats("words", "week", "--past")
