"""One read of a match serves everyone, and is never stale."""

from dataclasses import replace

import pytest

from tests.support.games import answers
from wordstats.household.actor import Actor
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchCache
from wordstats.play.match.request import MatchRequest
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.timers import UtcTimer


@pytest.fixture
def host(household, alice):
    return MatchHandle.begin(household, Actor.guest(alice.id), MatchRequest())


@pytest.fixture
def guest(household, host, bob):
    return MatchHandle(household, Actor.guest(bob.id), host.id)


def say_a_word(household, match):
    own = match.look().own
    timer = UtcTimer(household.clock)
    game = WordGame(household, Actor.guest(own.player_id), own.game_id, timer)
    assert game.submit(answers(household, game)[0]).accepted


def but_for_scores(match):
    return replace(match, standings=[], own=match.own and match.own.game_id, time_left_ms=0)


def test_a_match_is_not_loaded_again_for_a_look_or_a_word(household, host, guest):
    readings = MatchCache(household)
    guest.join()
    host.start()
    first = readings.read(host.id)
    assert readings.if_cached(host.id) is first
    say_a_word(household, guest)
    later = readings.if_cached(host.id)
    assert later.match is first.match
    assert [standing.words for standing in later.results.standings] == [1, 0]


def test_every_change_shows_in_the_next_reading(household, host, guest, players, clock, bob):
    readings, seen, keys = MatchCache(household), [], []
    for change in (
        lambda: None,
        guest.join,
        lambda: players.edit("alice", new_name="alicia"),
        lambda: players.edit("bob", new_name="robert"),
        guest.leave,
        guest.join,
        host.start,
        lambda: say_a_word(household, guest),
        lambda: host.put_out(bob.id),
        lambda: host.let_back(bob.id),
        lambda: clock.advance(180),
        host.rematch,
    ):
        change()
        reading = readings.read(host.id)
        guest.check_is_open(reading)
        assert (host.seen_in(reading), guest.seen_in(reading)) == (host.look(), guest.look())
        assert host.snapshot not in seen[-1:]
        seen.append(host.snapshot)
        keys += [(one.change_key(reading), but_for_scores(one.snapshot)) for one in (host, guest)]
    for (change_key, rest), (next_key, next_rest) in zip(keys, keys[2:], strict=False):
        assert change_key != next_key or rest == next_rest
    assert keys[0] == keys[2]  # Someone else's joining is only a change of standings.


def test_a_word_that_was_on_its_way_at_the_end_changes_the_ranking(household, host, guest, clock):
    readings = MatchCache(household)
    guest.join()
    host.start()
    with household.db.writing():  # Its writer has the lock, so nothing can be settled.
        clock.advance(180)
        assert readings.read(host.id).results.best_finds == []
    clock.advance(-1)
    say_a_word(household, guest)
    clock.advance(1)
    assert [find.finders for find in readings.read(host.id).results.best_finds] == [["bob"]]
