"""`players add --file`."""

import shlex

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
    assert "Added 1 player, with a child's words: Cy Moss." in add(TABLE + "Moss,Cy,4A").output
    assert classes(wordstats) == {"4A": ["Ada Quill", "Cy Moss"], "4B": ["Ben Roe"]}


def test_a_doubt_stops_it_and_names_the_flag(wordstats, add):
    stopped = add("Quill, Ada")
    assert (stopped.exit_code != 0, "--accept" in stopped.output) == (True, True)
    assert wordstats.json("players", "list") == []
    assert "a child's words: Ada Quill." in add("Quill, Ada", "--accept").output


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


def test_a_register_has_a_childs_words_and_typed_names_an_adults(wordstats, add):
    assert "with a child's words" in add(TABLE, "--preview").output
    assert "with an adult's words" in add(TABLE, "--preview", "--vocabulary", "adult").output
    add(TABLE)
    wordstats("players", "add", "mum", "dad")
    settings = [wordstats.json("settings", "--player", name) for name in ("Ben Roe", "dad")]
    assert [each["vocabulary"] for each in settings] == ["child", "adult"]


def test_a_row_for_each_parent_stops_it_and_names_the_flag(wordstats, add):
    rows = TABLE + "Quill,Ada,4A"
    assert "--merge-repeats" in add(rows, "--preview").output
    assert "--merge-repeats" in add(rows, "--accept").output
    assert classes(wordstats) == {}
    add(rows, "--merge-repeats")
    assert classes(wordstats) == {"4A": ["Ada Quill"], "4B": ["Ben Roe"]}


def follow_advice(wordstats, output):
    [command] = [line for line in output.splitlines() if "players merge" in line]
    wordstats(*shlex.split(command.partition("with: wordstats")[2]), "--yes")


def test_a_renamed_pupil_who_comes_again_can_be_merged_as_advised(wordstats, add):
    add(TABLE)
    wordstats("players", "rename", "Ada Quill", "Ada May Quill")
    assert "Ada Quill may be Ada May Quill (4A)" in add(TABLE, "--preview").output
    follow_advice(wordstats, add(TABLE).output)
    assert classes(wordstats)["4A"] == ["Ada May Quill"]


def test_a_pupil_who_is_added_again_and_brought_back_can_be_merged_as_advised(wordstats, add):
    add(TABLE)
    wordstats("players", "remove", "Ada Quill", "--yes")
    add(TABLE)
    follow_advice(wordstats, wordstats("undo"))
    assert classes(wordstats)["4A"] == ["Ada Quill"]


def test_a_pupil_may_be_typed_with_the_surname_first(wordstats):
    wordstats("players", "add", "Me, Myself")
    wordstats("groups", "add", "4A", "Novak, Eva", "Al King, Jr.", "Me, Myself")
    wordstats("groups", "add", "4A", "de Wit, Jan Piet", "--new")
    wordstats("players", "add", "Roe, Ben", "--group", "4A")
    pupils = ["Al King Jr.", "Ben Roe", "Eva Novak", "Jan Piet de Wit", "Me, Myself"]
    assert classes(wordstats) == {"4A": pupils}
    wordstats("groups", "add", "4B", "Garcia Lopez, Maria Jose", "3. Orr, Tom")
    assert classes(wordstats)["4B"] == ["Maria Jose Garcia Lopez", "Tom Orr"]
