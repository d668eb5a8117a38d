import pytest


@pytest.fixture
def school(wordstats):
    wordstats("players", "add", "teacher")
    wordstats("groups", "add", "4A", "ann", "Sam Lee")
    wordstats("groups", "add", "4B", "Sam Lee", "--new")


def test_groups_are_listed_with_their_players(wordstats):
    assert wordstats.json("groups", "list") == []
    wordstats("players", "add", "bob")
    assert "Created a new player, ann." in wordstats("groups", "add", "4A", "bob,", "ann")
    assert wordstats.json("groups", "list") == [{"name": "4A", "players": ["ann", "bob"]}]
    assert "already a group called 4A" in wordstats.refusal("groups", "add", "4a")
    wordstats("groups", "take-out", "4A", "bob")
    assert "bob is not in 4A" in wordstats.refusal("groups", "take-out", "4A", "bob")
    wordstats("groups", "rename", "4A", "Oak")
    assert wordstats.json("groups") == [{"name": "Oak", "players": ["ann"]}]


def test_the_years_end(wordstats, school):
    assert "in pairs" in wordstats.refusal("groups", "move-up", "4A")
    assert "wordstats undo" in wordstats("groups", "move-up", "4A", "5A")
    wordstats("groups", "archive", "4B")
    assert [group["name"] for group in wordstats.json("groups", "list")] == ["5A"]
    assert [g["name"] for g in wordstats.json("groups", "list", "--archived")] == ["4A", "4B"]
    wordstats("groups", "bring-back", "4B")
    wordstats("groups", "remove", "5A", "--yes")
    assert wordstats.json("groups", "list") == [{"name": "4B", "players": ["Sam Lee (4B)"]}]


@pytest.mark.parametrize(
    "command",
    [
        "players switch NAME",
        "players edit NAME --email sam@example.org",
        "players rename NAME Samuel",
        "players merge NAME ann --yes",
        "players remove NAME --yes",
        "players remove NAME --forever --yes",
        "settings --player NAME --size 5",
        "stats games --player NAME",
        "stats versus NAME --player ann",
        "play --plain --player NAME",
        "play --plain --player ann --with NAME",
        "hangman --plain --player NAME",
        "oxo --plain --player ann --vs NAME",
        "groups add Reds NAME",
    ],
)
def test_a_command_asks_which_namesake_and_takes_the_answer(wordstats, school, command):
    def run(name):
        return wordstats.run(
            *(name if word == "NAME" else word for word in command.split()), input=""
        )

    refused, done = run("Sam Lee"), run("Sam Lee (4B)")
    assert refused.exit_code == 1, refused.output
    assert 'Say which: "Sam Lee (4A)" or "Sam Lee (4B)"' in refused.stderr
    assert done.exit_code == 0, done.output
    assert "Created" not in done.stdout
