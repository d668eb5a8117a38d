import pytest

from tests.support.games import play
from wordstats.common.errors import InputError, NotFoundError
from wordstats.statistics.views.games import GameScoreStatistics
from wordstats.statistics.views.words import WordStatistics


def test_case_does_not_make_a_new_player(players, alice):
    again = players.choose("ALICE")
    assert (again.id, again.name, again.is_new) == (alice.id, "alice", False)
    with pytest.raises(InputError, match="already a player"):
        players.add("Alice")


def test_with_no_player_yet_the_login_name_serves(players):
    assert players.current() is None
    assert players.choose().name == "login"


def test_a_new_player_starts_from_the_current_players_settings(players, alice):
    players.adjust_settings(None, {"size": 6})
    assert players.choose("bob").settings.size == 6
    players.adjust_settings(None, {"size": 7})
    assert players.named("alice").settings.size == 6


def test_only_choosing_changes_the_current_player(players, alice, bob):
    players.adjust_settings("carol", {"size": 5})
    assert players.current().name == "alice"
    players.choose("bob")
    assert players.current().name == "bob"
    players.remove("bob")
    assert players.current().name == "alice"


def test_one_bad_value_saves_nothing_and_creates_nobody(players, alice):
    for name in ("alice", "bob"):
        with pytest.raises(InputError):
            players.adjust_settings(name, {"size": 5}, {"minutes": 9})
    assert [(player.name, player.settings.size) for player in players.all()] == [("alice", 4)]


def test_renaming_keeps_the_player_and_cannot_take_a_name(players, alice, bob):
    assert players.edit("alice", new_name="ALICE", email="a@example.org").id == alice.id
    with pytest.raises(InputError, match="already"):
        players.edit("alice", new_name="Bob")
    assert players.edit("alice", email="").email is None


def test_removing_a_player_removes_their_games_and_words_alone(household, players, alice, bob):
    play(household, alice, "plaster real")
    play(household, bob, "real")
    players.remove("alice")
    assert [game.player for game in GameScoreStatistics(household.db).games] == ["bob"]
    assert WordStatistics(household.db).words == [("real", 1)]
    with pytest.raises(NotFoundError, match="The players are: bob"):
        players.named("alice")


def test_several_names_are_added_at_once_and_none_becomes_the_current_player(wordstats):
    said = wordstats("players", "add", "ann,", "bob", "Cy Lee", "--vocabulary", "child")
    assert said == "Added 3 players, with a child's words: ann, bob and Cy Lee.\n"
    assert [player["current"] for player in wordstats.json("players")] == [False] * 3
    assert "left as they were: ann" in wordstats("players", "add", "ANN", "di")
    assert "ed is there twice" in wordstats.refusal("players", "add", "ed", "flo", "Ed")
    assert "--email" in wordstats.refusal("players", "add", "ed", "flo", "--email", "a@b.org")
    assert "already a player" in wordstats.refusal("players", "add", "ann")
    assert len(wordstats.json("players")) == 4
