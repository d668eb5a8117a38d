import csv
import signal

import pytest

from tests.support.commands import Screen, eventually
from tests.support.spelling import add_list, spell


@pytest.fixture
def week(household):
    add_list(household, "week", "because friend")


def test_each_piped_line_is_one_try_and_the_next_run_carries_on(wordstats, week, alice):
    assert wordstats("spell", "--words", "week", input="becuase\n\nfriend\n").splitlines() == [
        "Spell week for alice. /quit leaves.",
        "Word 1 of 2: because",
        "Write it > ",
        "Not quite.",
        "  You wrote:  b e c u a s e",
        "  The word:   b e c a u s e",
        "                    ^ ^",
        'Change "ua" to "au". It will come round again.',
        "Word 2 of 2: friend",
        "Write it > ",
        "Write it > ",
        "Right!",
        "Word 1 of 2, again: because",
        "Write it > ",
        "Every try is saved. Open the same list to carry on.",
    ]
    assert "1 of 2 words right first time" in wordstats("spell", input="because\nunread\n")
    rows = wordstats.json("stats", "spelling", "--words", "week")
    assert [(r["word"], r["tries"], r["right"], r["misspellings"]) for r in rows] == [
        ("because", 2, 1, ["becuase"]),
        ("friend", 1, 1, []),
    ]


def test_a_file_can_be_spelled_and_reported_on(wordstats, alice, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text("café\n", encoding="utf-8")
    wordstats("spell", "--words", file, input="cafe\ncafé\n")
    assert "cafe" in wordstats("stats", "spelling", "--words", file)


@pytest.mark.parametrize(
    ("words", "is_reminded"),
    [("CAT DOG", False), ("Cat Dog", False), ("Paris dog", True), ("Monday March", True)],
)
def test_capitals_that_every_word_has_need_no_reminder(
    wordstats, alice, tmp_path, words, is_reminded
):
    (path := tmp_path / "list.txt").write_text(words.replace(" ", "\n"))
    output = wordstats("spell", "--words", path, input=words.lower().replace(" ", "\n"))
    assert (output.count("Right!"), "Remember the capital" in output) == (2, is_reminded)


def test_spell_says_what_list_it_needs(wordstats, household):
    assert "wordstats words add" in wordstats.refusal("spell")
    assert "a list of your own" in wordstats.refusal("spell", "--words", "english")
    assert "a list of your own" in wordstats.refusal("stats", "spelling", "--words", "english")
    add_list(household, "one", "cat")
    add_list(household, "two", "dog")
    assert "--words: one or two" in wordstats.refusal("spell", input="cat\n")
    assert "Word 1 of 1: dog" in wordstats("--plain", input="spell\ntwo\n")


def test_the_class_is_saved_as_csv_in_which_text_stays_text(wordstats, week, bob, tmp_path):
    wordstats("spell", "--player", "bob", input="=cmd()\n")
    save = ("stats", "spelling", "--words", "week", "--all-players", "--csv", tmp_path / "w.csv")
    wordstats(*save)
    with (tmp_path / "w.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.reader(file))
    assert len(rows) == 5
    assert rows[3] == ["week", "bob", "because", "shaky", "1", "0", "'=cmd()"]
    assert "--force" in wordstats.refusal(*save)
    assert "cannot be saved" in wordstats.refusal("stats", "games", "--csv", tmp_path / "g.csv")
    assert "cannot go by words" in wordstats.refusal("stats", "games", "--words", "week")


def test_the_plain_statistics_take_a_lists_name(wordstats, week, household, alice):
    spell(household, alice, "week", "becos")
    assert "Misspellings becos" in wordstats("--plain", input="2\nspelling week\n")


def test_the_plain_mode_really_covers_the_word(wordstats, week, alice):
    with Screen("spell", "--plain") as screen:
        screen.expect("Press Enter to cover it")
        assert "because" in screen.text
        screen.type("because\r", then="It is covered")  # Copying it out is no try.
        assert "because" not in screen.text
        screen.type("becos\r", then="Not quite")
        screen.type("\r", then="Word 2 of 2. It is covered")
        assert "friend" not in screen.text
        assert "b e c" not in screen.text
        screen.child.kill(signal.SIGTSTP)  # With no shell to stop it, it goes straight on.
        eventually(lambda: screen.text and screen.raw.count(b"Word 2 of 2. It is covered") == 2)
        screen.type("\x03")
        assert screen.exit_status() == 0
        assert screen.raw.count(b"\x1b[?1049l") == screen.raw.count(b"\x1b[?1049h") == 5
