"""One person, one profile."""

import pytest

from tests.support.games import every_view, play, play_dealt
from tests.support.history import fill
from wordstats.common.errors import InputError, MoveError
from wordstats.household.actor import Actor
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.household.upkeep import integrity_faults, tallies_are_right
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.request import MatchRequest


def test_a_merge_brings_every_kind_of_game(household, players):
    fill(household)
    before = every_view(household, "alice", "Zoë")
    zoe = Actor.owner(players.named("Zoë").id)
    make_rules(household, zoe, ["pet"], True, language="en")
    kept = players.merge("alice", "Zoë")
    after = every_view(household, "Zoë")
    assert len(after["Zoë games"]) == len(before["alice games"]) + len(before["Zoë games"])
    assert after["Zoë hangman"] == before["alice hangman"]
    assert after["Zoë oxo"]["by_opponent"] == before["Zoë oxo"]["by_opponent"]
    assert (kept.email, kept.settings.minutes) == ("alice@example.org", 1)
    assert kept.unique_words == len(after["Zoë words"])
    assert rules_of(household, zoe) == (["pet"], [])
    assert (players.all(), players.current()) == ([kept], kept)
    assert tallies_are_right(household)
    assert integrity_faults(household) == []


def test_a_board_that_both_played_counts_once(household, players, alice, bob):
    for player in (bob, alice):
        play_dealt(household, player, 2, daily=True)
    players.merge("bob", "alice")
    games = every_view(household, "alice")["alice games"]
    assert [game["mark"] for game in games] == [None, "replay"]


def test_two_in_one_match_are_merged_once_it_is_over(household, players, alice, bob, clock):
    match = MatchHandle.begin(household, Actor.owner(bob.id), MatchRequest())
    hers = MatchHandle(household, Actor.owner(alice.id), match.id)
    hers.join()
    match.start()
    with pytest.raises(MoveError, match="when it is over"):
        players.merge("bob", "alice")
    clock.advance(180)
    players.merge("bob", "alice")
    assert (hers.look().host, len(hers.snapshot.standings)) == ("alice", 1)
    assert len(every_view(household, "alice")["alice games"]) == 2


def test_nobody_is_merged_into_themselves(players, alice):
    with pytest.raises(InputError, match="two different"):
        players.merge("alice", "ALICE")


@pytest.mark.parametrize("give_name", ["choose", "add", "adjust_settings"])
def test_the_first_real_name_takes_over_the_stand_in(players, give_name):
    players.adjust_settings(None, {"size": 5})
    getattr(players, give_name)("alice")
    players.add("bob")
    assert [(p.name, p.settings.size) for p in players.all()] == [("alice", 5), ("bob", 5)]


def test_a_login_name_that_has_played_or_was_typed_is_a_real_player(household, players):
    play(household, players.choose())
    players.choose("alice")
    assert [player.name for player in players.all()] == ["alice", "login"]
    players.remove("login")
    players.remove("alice")
    players.choose()
    players.choose("login")
    players.choose("bob")
    assert [player.name for player in players.all()] == ["bob", "login"]
