import json
import re

import pytest

from tests.support.commands import every_command, run_process
from tests.support.games import BOARD
from tests.support.systems import ON_WINDOWS
from wordstats.engine import search


def play(wordstats, name, words):
    wordstats("play", "--player", name, "--board", BOARD, input=words)


def test_settings_are_saved_and_shown(wordstats):
    assert "Settings for login" in wordstats("settings", "--minutes", 2, "--size", 5)
    wordstats("settings", "--weights", "flat", "--weight", "e=5", "t=4", "--weight", "z=2")
    saved = wordstats.json("settings", "--min-length", 4, "--dictionary", "none")
    weights = saved.pop("weights")
    assert {k: v for k, v in weights.items() if v > 1} == {"e": 5, "t": 4, "z": 2}
    expected = {"player": "login", "minutes": 2, "size": 5, "min_length": 4, "dictionary": "none"}
    assert saved.items() >= expected.items()
    assert wordstats.json("settings", "--reset", "--minutes", 1)["size"] == 4


def test_creating_a_player_does_not_spoil_the_json(wordstats):
    result = wordstats.run("settings", "--player", "bob", "--json")
    assert json.loads(result.stdout)["player"] == "bob"
    assert "Created a new player, bob" in result.stderr


def test_players_are_managed(wordstats):
    wordstats("players", "add", "alice")
    wordstats("players", "add", "bob", "--email", "b@example.org")
    wordstats("players", "rename", "bob", "[bold]x[/]")
    wordstats("players", "switch", "[BOLD]x[/]")
    wordstats("players", "edit", "alice", "--email", "a@example.org")
    assert "[bold]x[/]" in wordstats("players")
    listed = wordstats.json("players", "list")
    assert [(p["email"], p["current"]) for p in listed] == [
        ("b@example.org", True),
        ("a@example.org", False),
    ]
    assert "no player called carol" in wordstats.refusal("players", "switch", "carol")


@pytest.mark.parametrize("removal", [["players", "remove", "alice"], ["games", "delete", 1]])
def test_removing_asks_first(wordstats, removal):
    play(wordstats, "alice", "pet")
    for answer in ("", "n\n"):
        assert "Nothing was changed" in wordstats.refusal(*removal, input=answer)
    assert wordstats.json("stats", "words")
    wordstats(*removal, input="y\n")
    assert not wordstats.json("stats", "words")


def test_a_game_can_be_moved(wordstats):
    play(wordstats, "alice", "pet")
    wordstats("players", "add", "bob")
    wordstats("games", "move", 1, "--to", "bob")
    assert wordstats.json("stats", "game", 1)["player"] == "bob"


def test_stats_options_go_before_or_after_the_view(wordstats):
    play(wordstats, "alice", "pet real tear")
    play(wordstats, "bob", "pet")
    before = wordstats("stats", "--player", "alice", "--limit", 2, "--page", 2, "--json", "words")
    after = wordstats("stats", "words", "--player", "alice", "--limit", 2, "--page", 2, "--json")
    assert json.loads(before) == json.loads(after) == [{"word": "tear", "times": 1}]
    assert wordstats.json("stats", "words", "--all-players")[0] == {"word": "pet", "times": 2}


def test_a_game_shows_its_details(wordstats):
    play(wordstats, "alice", "real tear /reroll")
    output = wordstats("stats", "game", 1)
    for said in ("4x4", "Minutes", "P  E  R  S", "real, tear", "Re-roll 1", "Other missed words"):
        assert said in output


def test_stats_never_creates_a_player(wordstats):
    assert "No games yet" in wordstats("stats")
    play(wordstats, "alice", "")
    message = wordstats.refusal("stats", "--player", "bob")
    assert "The players are: alice" in message
    assert "wordstats play --player bob" in message
    assert len(wordstats.json("players")) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["stats", "game", 99], "no game 99"),
        (["stats", "game", 2**62], "number of a game"),
        (["stats", "game"], "number of a game"),
        (["games", "delete", 2**70], "no game"),
        (["stats", "nonsense"], "no view"),
        (["stats", "games", "--limit", 0], "limit must be"),
        (["stats", "games", "--page", 2**70], "page must be"),
        (["stats", "--player", "a", "--all-players"], "Choose one"),
        (["play", "--resume", "--size", 5], "Leave out"),
        (["play", "--code", "1234-5678"], "typing slip"),
        (["solve"], "Give a board"),
        (["solve", "--file", "absent.txt"], "Cannot read absent.txt"),
        (["solve", BOARD, "--scoring", "x"], "letters or classic"),
        (["deal", "--count", 0], "count must be"),
        (["deal", "--weights", "x"], "english or flat"),
    ],
)
def test_bad_input_gets_one_clear_message(wordstats, arguments, message):
    assert message in wordstats.refusal(*arguments)


def test_the_database_can_be_anywhere(wordstats, tmp_path, monkeypatch):
    path = tmp_path / ("déjà 100% vu#" if ON_WINDOWS else "déjà 100% vu?") / "a.db"
    wordstats("--db", path, "players", "add", "one")
    wordstats("players", "--db", path, "add", "two")
    monkeypatch.chdir(path.parent)
    wordstats("players", "add", "three", "--db", "sqlite:///a.db")
    assert wordstats.json("players") == []
    monkeypatch.setenv("WORDSTATS_DB", str(path))
    assert len(wordstats.json("players")) == 3


def test_solve(wordstats, tmp_path):
    own = tmp_path / "words.txt"
    own.write_text("hit\r\nSHIT\r\nit\r\nthis\r\n")
    result = wordstats.json("solve", "shit/xxxx", "--dictionary", own)
    assert result["score"] == 7
    assert result["words"][1] == {
        "word": "hit",
        "points": 3,
        "common": True,
        "path": [[0, 1], [0, 2], [0, 3]],
    }
    assert "Score: 9" in wordstats("solve", "shit", "xxxx", "--dictionary", own, "--min-length", 2)
    assert "shit" not in wordstats("solve", "shit/xxxx")


def test_a_dealt_board_is_the_one_its_seed_and_its_code_play(wordstats):
    first, second = wordstats.json("deal", "--count", 2, "--seed", "x")
    assert first["rows"] != second["rows"]
    wordstats("play", "--seed", "x", input="")
    wordstats("play", "--code", first["code"].lower(), input="")
    for game_id in (1, 2):
        game = wordstats.json("stats", "game", game_id)
        assert (game["boards"][0]["rows"], game["common_total"]) == (
            first["rows"],
            first["common_words"],
        )


def test_define_treats_a_refused_word_as_an_answer(wordstats):
    entries = wordstats.json("define", "Tiger", "palter", "london")
    assert [(e["word"], e["accepted"], e["common"], bool(e["definitions"])) for e in entries] == [
        ("tiger", True, True, True),
        ("palter", True, False, True),
        ("london", False, False, False),
    ]


def test_credits_show_the_licences(wordstats):
    output = wordstats("credits")
    assert "Kevin Atkinson" in output
    assert "WordNet 3.0 Copyright" in output


def test_the_version_says_whether_the_solver_is_compiled(wordstats):
    solver = "compiled" if search.__file__.endswith((".so", ".pyd")) else "interpreted"
    assert f"(solver: {solver})" in wordstats("--version")


def test_every_command_has_an_example_in_its_help():
    commands = [command for _, command in every_command()]
    assert len(commands) > 10
    assert [command.name for command in commands if "Example: wordstats" not in command.help] == []


def test_no_help_names_a_python_type(wordstats):
    for words, _ in every_command():
        shown = wordstats(*words, "--help")
        assert "--help" in shown
        assert re.findall(r"<\w\S*>", shown) == [], words
    assert re.search(r"--size +N ", wordstats("play", "-h"))


def test_the_shell_can_complete_commands(monkeypatch):
    for name, value in {"_WORDSTATS_COMPLETE": "complete_bash", "COMP_CWORD": "1"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("COMP_WORDS", "wordstats pla")
    assert run_process().stdout.split() == [b"play", b"players"]


def test_stats_starts_without_the_heavy_libraries(wordstats, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {line.split(b"|")[-1].strip() for line in run_process("stats").stderr.splitlines()}
    assert b"sqlalchemy" in imported
    assert not imported & {b"alembic", b"textual", b"fastapi", b"PIL", b"plotext"}
