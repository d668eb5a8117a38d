import pytest

from tests.support import history
from tests.support.commands import Screen
from wordstats.household.actor import OWNER
from wordstats.household.cards import Cards
from wordstats.household.household import Household

THEIRS = (
    "5 word games, 3 games of Apples or Hangman, 2 games of Noughts and Crosses, "
    "6 tries at spelling, 1 house rule and 1 sign-in card"
)


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture(autouse=True)
def filled(household: Household):
    history.fill(household)
    history.fill_with_spelling(household)
    Cards(household, OWNER).to_print()


@pytest.mark.parametrize("command", ["remove alice", "remove alice --forever", "merge alice Zoë"])
def test_a_confirmation_counts_what_will_go(wordstats, command):
    asked = wordstats.run("players", *command.split(), input="n\n")
    assert f"alice, with {THEIRS}" in asked.stdout
    assert "Nothing was changed" in asked.stderr
    assert wordstats.json("undo", "--list") == []


def test_each_change_says_how_to_undo_it(wordstats, tmp_path):
    (words := tmp_path / "words.txt").write_text("cat\n")
    before = wordstats.json("stats", "games", "--all-players")
    commands = [
        ("games", "move", 1, "--to", "Zoë"),
        ("games", "delete", 4, "--yes"),
        ("words", "add", words, "--name", "clase", "--replace"),
        ("words", "remove", "clase"),
        ("players", "merge", "alice", "Zoë", "--yes"),
        ("players", "remove", "Zoë", "--yes"),
    ]
    for number, command in enumerate(commands, 1):
        assert f"within 30 days: wordstats undo {number}\n" in wordstats(*command)
    listed = wordstats.json("undo", "--list")
    assert [change["id"] for change in listed] == [6, 5, 4, 3, 2, 1]
    assert (listed[1]["kind"], listed[1]["contents"]) == ("merge_players", f"3{THEIRS[1:]}")
    assert "Removed the list clase (1 word)" in wordstats("undo", "--list")
    assert "Start with: wordstats undo 6" in wordstats.refusal("undo", 2)
    assert wordstats("undo", 4) == "Undone: Removed the list clase (1 word).\n"
    for _ in range(5):
        wordstats("undo")
    assert wordstats.json("stats", "games", "--all-players") == before


def test_bad_requests_undo_nothing(wordstats):
    assert "nothing to undo" in wordstats.refusal("undo")
    wordstats("players", "remove", "alice", "--yes")
    assert "wordstats undo --list" in wordstats.refusal("undo", 10**30)
    assert "not both" in wordstats.refusal("undo", 1, "--list")
    assert "--json goes with --list" in wordstats.refusal("undo", "--json")
    assert len(wordstats.json("undo", "--list")) == 1


def test_forever_reaches_a_player_who_was_removed(wordstats):
    wordstats("players", "remove", "alice", "--yes")
    said = wordstats("players", "remove", "ALICE", "--forever", input="y\n")
    assert f"Erase alice, with {THEIRS}? This cannot be undone." in said
    assert "automatic backup" in said
    assert "nothing to undo" in wordstats.refusal("undo")
    assert "no player called alice" in wordstats.refusal("players", "remove", "alice", "--forever")


@pytest.fixture
def new_computer(wordstats, tmp_path):
    """The options for a database whose whole history came by an import."""
    wordstats("export", file := tmp_path / "all.json")
    wordstats("import", file, *(options := ("--db", str(tmp_path / "new.db"))))
    return options


def test_an_import_that_was_undone_by_mistake_can_be_had_back(wordstats, new_computer):
    before = wordstats.json("players", *new_computer)
    said = wordstats("undo", *new_computer)
    assert wordstats.json("players", *new_computer) == []
    assert "To go back to it: wordstats restore 2" in said
    wordstats("restore", 2, *new_computer)
    assert wordstats.json("players", *new_computer) == before


def test_nothing_is_taken_away_without_a_backup(wordstats, new_computer, tmp_path):
    (tmp_path / "new-backups").rename(tmp_path / "moved")
    (tmp_path / "new-backups").write_text("in the way")
    assert "Nothing was undone" in wordstats.refusal("undo", *new_computer)
    assert len(wordstats.json("undo", "--list", *new_computer)) == 1


@pytest.mark.slow
def test_a_terminal_asks_before_an_undo_takes_something_away(wordstats, new_computer):
    with Screen("undo", *new_computer) as screen:
        screen.expect("This takes away what came with all.json: 2 players")
        screen.expect("[y/N]")
        screen.type("\r", then="Nothing was changed.")
    with Screen("undo", "--yes", *new_computer) as screen:
        screen.expect("Undone: Imported all.json")
