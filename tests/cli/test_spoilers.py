"""The terminal keeps a daily board's words from the current player until they have played it."""

import pytest

from tests.support.web_games import padded


@pytest.fixture
def secret(wordstats):
    """The longest word of today's board, which alice has found. Bob is the current player."""
    wordstats("play", "--daily", "--player", "probe", input="/quit\n")
    word = wordstats.json("stats", "game", 1)["long_word"]
    wordstats("players", "remove", "probe", "--yes")
    wordstats("play", "--daily", "--player", "alice", input=f"{word}\n/quit\n")
    wordstats("players", "add", "bob")
    wordstats("players", "switch", "bob")
    return word


@pytest.mark.parametrize(
    "view",
    [
        ("game", 2, "--player", "alice"),
        ("summary", "--all-players"),
        ("records", "--player", "alice"),
    ],
)
def test_only_reveal_shows_it_and_then_his_game_is_a_replay(wordstats, secret, view):
    for form in ((), ("--json",), ("--plain",)):
        said = wordstats.run("stats", *view, *form).output
        assert secret not in said.lower()
        assert "--reveal" in said
    assert wordstats.json("stats", *view)  # The explanation is not in the JSON's way.
    assert secret in wordstats("stats", *view, "--reveal")
    assert "--reveal" not in wordstats("stats", *view)
    wordstats("play", "--daily", input=f"{secret}\n/quit\n")
    assert wordstats.json("stats", "games")[0]["mark"] == "replay"


@pytest.mark.parametrize("view", [("game", 2), ("game", 2, "--json"), ("words",)])
def test_it_says_whom_words_are_shown_to_if_that_could_be_someone_else(wordstats, secret, view):
    wordstats("play", "--player", "alice", input="/quit\n")
    result = wordstats.run("stats", *view)
    assert secret in result.stdout.lower()
    assert "Shown to alice" in result.stderr
    assert "wordstats players switch NAME" in result.stderr
    assert not wordstats.run("stats", "hangman").stderr
    wordstats("players", "remove", "bob", "--yes")
    assert not wordstats.run("stats", *view).stderr


def test_the_owner_may_choose_any_letters_for_a_round(wordstats, secret):
    wordstats("players", "switch", "alice")
    board = padded(wordstats.json("stats", "game", 2)["boards"][0]["rows"])
    wordstats("play", "--player", "bob", "--with", "alice", "--board", board, input="")


def test_the_plain_menu_offers_to_show_it_anyway(wordstats, secret):
    hidden, _, shown = wordstats(input="2\n2\nreveal\n\nquit\n").partition("type reveal")
    assert (secret in hidden, secret in shown) == (False, True)
