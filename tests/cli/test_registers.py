"""`players add --file`."""

import pytest

TABLE = "Surname,Forename,Class\nQuill,Ada,4A\nRoe,Ben,4B\n"


@pytest.fixture
def add(wordstats, tmp_path):
    def run(text, *flags):
        (file := tmp_path / "register.csv").write_text(text, encoding="utf-8")
        return wordstats.run("players", "add", "--file", file, *flags)

    return run


def classes(wordstats):
    return {group["name"]: group["players"] for group in wordstats.json("groups", "list")}


def test_a_preview_adds_nobody_and_adding_again_adds_only_the_joiner(wordstats, add):
    assert "Ada Quill (4A)" in add(TABLE, "--preview").output
    assert wordstats.json("players", "list") == []
    assert "Added 2 players" in add(TABLE).output
    assert "Added 1 player: Cy Moss." in add(TABLE + "Moss,Cy,4A").output
    assert classes(wordstats) == {"4A": ["Ada Quill", "Cy Moss"], "4B": ["Ben Roe"]}


def test_a_doubt_stops_it_and_names_the_flag(wordstats, add):
    stopped = add("Quill, Ada")
    assert (stopped.exit_code != 0, "--accept" in stopped.output) == (True, True)
    assert wordstats.json("players", "list") == []
    assert "Added 1 player: Ada Quill." in add("Quill, Ada", "--accept").output


def test_columns_and_one_class_can_be_named(wordstats, add):
    add("Quill\tAda\tx\nRoe\tBen\ty", "--columns", "surname,forename,unused", "--group", "Oak")
    assert classes(wordstats) == {"Oak": ["Ada Quill", "Ben Roe"]}


def test_a_namesake_stops_it_and_is_then_told_apart_by_class(wordstats, add):
    add(TABLE)
    assert "--namesakes different" in add("Ada Quill", "--group", "4B").output
    add("Ada Quill", "--group", "4B", "--namesakes", "different")
    assert "player is Ada Quill (4B)." in wordstats("players", "switch", "Ada Quill (4B)")
    assert "Ada Quill (4A)" in wordstats("players", "list")


@pytest.mark.parametrize("arguments", [[], ["ann", "--file", "x"], ["ann", "--encoding", "cp1250"]])
def test_it_takes_names_or_a_file(wordstats, arguments):
    refused = wordstats.run("players", "add", *arguments)
    assert (refused.exit_code != 0, "--file" in refused.output) == (True, True)
