"""The terminal keeps a daily board's words from the current player until they have played it."""

import pytest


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


def test_the_plain_menu_offers_to_show_it_anyway(wordstats, secret):
    hidden, _, shown = wordstats(input="2\n2\nreveal\n\nquit\n").partition("type reveal")
    assert (secret in hidden, secret in shown) == (False, True)
