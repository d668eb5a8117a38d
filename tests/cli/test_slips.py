"""Mistyped names, stray keys and briefings: asked about at a terminal, and never in a pipe."""

import pytest

from tests.support.commands import Screen
from tests.support.games import BOARD, play, play_dealt

pytestmark = pytest.mark.slow

MODES = pytest.mark.parametrize("mode", [["--plain"], []], ids=["plain", "app"])


def names(players):
    return [player.name for player in players.all()]


@MODES
def test_a_slip_in_any_name_of_a_command_is_asked_about(household, players, alice, bob, mode):
    play(household, alice)
    with Screen("play", "--player", "alcie", "--with", "bbo", "--with", "alica", *mode) as screen:
        screen.expect("Did you mean alice?")
        screen.type("\r", then="Did you mean bob?")
        screen.type("\r", then="Only alice should see")
    assert names(players) == ["alica", "alice", "bob"]


@MODES
@pytest.mark.parametrize("is_new", [True, False])
def test_the_new_name_is_made_only_if_it_was_meant(players, alice, mode, is_new):
    with Screen("hangman", "--player", "alcie", *mode) as screen:
        screen.expect("Did you mean alice?")
        if is_new:
            screen.type("n\r" if mode else "\x1b[B\r", then="0 of 6 misses")
        else:
            screen.type("\x03")
            assert screen.exit_status() == 0
    assert players.current().name == ("alcie" if is_new else "alice")


def test_settings_go_to_the_player_who_was_meant(players, alice):
    with Screen("settings", "--player", "alise", "--size", "5") as screen:
        screen.expect("Did you mean alice?")
        screen.type("y\r")
        assert screen.exit_status() == 0
    assert [(player.name, player.settings.size) for player in players.all()] == [("alice", 5)]


def test_the_plain_menu_asks_too(players, alice, bob):
    with Screen("--plain") as screen:
        screen.expect("Choose a number")
        screen.type("switch\rbobb\r", then="Did you mean bob?")
        screen.type("\rnoughts\ralcie\r", then="Did you mean alice?")
    assert names(players) == ["alice", "bob"]


def test_a_pipe_makes_the_new_player_and_says_so(wordstats, alice):
    output = wordstats("play", "--player", "alcie", "--board", BOARD, input="pet\n")
    assert "Created a new player, alcie." in output
    assert "pet: +3" in output


def test_a_shells_keys_edit_a_plain_line(alice):
    with Screen("play", "--plain", "--board", BOARD) as screen:
        screen.expect("score 0] >")
        screen.type("oops\x17last\x01p\x05er\r", then="plaster: +7")


@pytest.mark.parametrize("key", ["\x03", "\x04", "/quit\r"], ids=["Ctrl-C", "Ctrl-D", "quit"])
def test_a_plain_daily_ends_only_on_a_yes(wordstats, alice, key):
    def state():
        return wordstats.json("stats", "game", 1)["state"]

    with Screen("play", "--plain", "--daily") as screen:
        screen.expect("score 0] >")
        screen.type(key, then="End this game?")
        assert len(screen.text.strip().splitlines()) == 2  # The board has gone.
        assert state() == "paused"
        screen.type("\r", then="score 0] >")
        screen.type(key)
        screen.expect_prompt("[y/N] >")
        screen.type("y\r")
        assert screen.exit_status() == 0
    assert state() == "quit"


def test_a_second_ctrl_c_leaves_the_game_for_later(alice):
    with Screen("play", "--plain", "--daily") as screen:
        screen.expect("score 0] >")
        screen.type("\x03", then="End this game?")
        screen.type("\x03", then="play --resume")


def test_giving_up_a_word_is_asked_about(alice):
    with Screen("hangman", "--plain", "--word", "otter") as screen:
        screen.expect("Guess a letter")
        screen.type("z\r/quit\r", then="Give up this word?")
        screen.type("\ro\rt\re\rr\r", then="You won")


def test_a_drill_waits_for_enter_at_a_terminal_but_not_in_a_pipe(wordstats, alice):
    with Screen("play", "--plain", "--drill", "edges") as screen:
        screen.expect("Start the drill? [Y/n]")
        assert wordstats.json("stats", "games") == []
        screen.type("\r", then="score 0] >")
    assert "Final score" in wordstats("play", "--drill", input="/quit\n")


def test_a_pasted_result_shows_both_scores_before_a_replay(wordstats, household, alice, bob):
    own = play_dealt(household, alice, 2).review()
    his = play_dealt(household, bob, 4, code=own.code).review()
    with Screen("--plain") as screen:
        screen.expect("Choose a number")
        screen.type(f"code\r{his.postcard}\r", then="Start the replay? [y/N]")
        assert f"You scored {own.score} points" in screen.text
        assert f"The sender scored {his.score} points" in screen.text
        screen.type("\rquit\r")
        assert screen.exit_status() == 0
    assert len(wordstats.json("stats", "games")) == 1
    piped = wordstats("play", "--code", own.code, input=own.found[0].word)
    assert f"You scored {own.score} points" in piped
    assert f"{own.found[0].word}: +" in piped


@MODES
def test_a_slip_in_an_opponents_name_is_asked_about(players, alice, bob, mode):
    with Screen("oxo", "--vs", "bbo", *mode) as screen:
        screen.expect("Did you mean bob?")
        screen.type("\r", then="b2")
        screen.type("/quit\r" if mode else "\x18", then="Resign this game?")
    assert names(players) == ["alice", "bob"]
