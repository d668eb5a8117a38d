import pytest


@pytest.fixture
def browse(wordstats):
    words = wordstats.json("deal", "--seed", "x")[0]["words"][:10]
    wordstats("play", "--player", "alice", "--seed", "x", input="\n".join(words))

    def browse(*lines):
        """What each line brought."""
        typed = "\n".join(["2", *lines, "", ""])
        return wordstats("--plain", input=typed).split("Enter goes back > ")[1:]

    return browse


def test_a_filter_lasts_until_it_is_taken_off(browse):
    _, games, oxo, refused, words, unfiltered, *_ = browse(
        "size 5x5", "games", "oxo", "size 9", "words", "all"
    )
    assert "Nothing here fits the filter (5x5)" in games
    assert "This view does not go by size." in oxo
    assert "from 4 to 8" in refused
    assert "Nothing here fits the filter (5x5)" in words
    assert "Times 1" in unfiltered


def test_a_group_opens_its_first_view_and_names_the_rest(browse):
    rivals, *_ = browse("rivals")
    assert "Leaders (4x4, 3 min)" in rivals
    assert "The views in Rivals: leaders, versus NAME." in rivals


def test_go_starts_the_game_on_offer(browse):
    missed, game, *_ = browse("missed", "go", "/quit")
    assert "Practise missed words: type go." in missed
    assert "Practice for alice" in game


def test_the_command_on_offer_names_the_player_who_was_named(browse, wordstats):
    assert "play --practice --player alice" in wordstats("stats", "missed", "--player", "alice")
    assert "--practice" not in wordstats("stats", "missed", "--all-players")
