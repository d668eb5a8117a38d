"""Commands follow the player's language and vocabulary."""

import pytest

from tests.support.commands import Commands

BEER = "beer/xyat/zzzc/zzzz"


def solved(wordstats, *options):
    return {found["word"] for found in wordstats.json("solve", BEER, *options)["words"]}


def test_solve_and_deal_follow_the_current_player_or_the_one_named(wordstats):
    wordstats("players", "add", "kit", "--vocabulary", "child")
    wordstats("players", "add", "dad")
    wordstats("settings", "--reset")
    assert {"bee", "beer"} & solved(wordstats) == {"bee"}
    assert "beer" in solved(wordstats, "--player", "dad")
    deal = "deal", "--seed", "s"
    assert wordstats(*deal) == wordstats(*deal, "--player", "dad", "--vocabulary", "child")
    assert wordstats(*deal) != wordstats(*deal, "--player", "dad")
    assert "Leave out --vocabulary" in wordstats.refusal(*deal, "--vocabulary", "adult")


def test_they_follow_the_language_unless_a_dictionary_is_given(wordstats):
    english, french = wordstats("deal", "--seed", "s"), solved(wordstats, "--dictionary", "french")
    assert solved(wordstats) != french
    wordstats("settings", "--dictionary", "french")
    assert solved(wordstats) == french
    assert wordstats("deal", "--seed", "s") != english
    assert wordstats("deal", "--seed", "s", "--dictionary", "english") == english


def test_with_no_player_they_create_nothing(library, home):
    for command in (("solve", BEER), ("deal",), ("define", "cat")):
        Commands()(*command)
        Commands()(*command, "--db", home / "named.db")
    assert not list(home.glob("*.db"))


@pytest.mark.usefixtures("screened_lists")
def test_a_list_is_shown_to_a_child_without_its_grown_up_words(wordstats, tmp_path):
    (file := tmp_path / "week.txt").write_text("glass\nvodka\n")
    wordstats("words", "add", file, "--name", "week")
    wordstats("players", "add", "kit", "--vocabulary", "child")
    wordstats("players", "add", "dad")
    assert wordstats("words", "show", "week").split() == ["glass"]
    assert wordstats.json("words", "show", "week", "--player", "dad") == ["glass", "vodka"]


def test_the_plain_mode_does_not_repeat_a_grown_up_word(wordstats):
    wordstats("players", "add", "kit", "--vocabulary", "child")
    said = wordstats("play", "--plain", "--board", BEER, input="beer\n/quit\n")
    assert "That word is not in this game." in said
    assert "beer" not in said
