"""A game never has more time than its terms allow, and one that is over stays over."""

from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.games import BOARD, start
from wordstats import WordGame
from wordstats.common.errors import MoveError
from wordstats.household import clock as clocks
from wordstats.household.actor import OWNER, Actor
from wordstats.household.overdue import settle_overdue
from wordstats.model import Game
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.reading import MatchCache
from wordstats.play.match.request import MatchRequest
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.counting import Exclusion
from wordstats.rules.match import Stage
from wordstats.rules.terms import State
from wordstats.store.database import Database


@pytest.fixture(autouse=True)
def boot(monkeypatch):
    def boot(name):
        monkeypatch.setattr(clocks, "this_boot", lambda: name)

    boot("laptop/first")
    return boot


def a_lobby(household, alice):
    return MatchHandle.begin(household, Actor.owner(alice.id), MatchRequest(minutes=1))


def alone(household, alice):
    return start(household, alice, UtcTimer(household.clock), minutes=1)


def in_a_match(household, alice):
    game_id = a_lobby(household, alice).start().own_game_id
    return WordGame(household, OWNER, game_id, UtcTimer(household.clock))


def in_a_round(household, alice):
    request = RoundRequest(("bob",), None, GameRequest(minutes=1))
    played = RoundHandle.begin(household, Actor.owner(alice.id), request)
    game = played.turn(1, UtcTimer(household.clock))
    game.start()
    return game


@pytest.fixture(params=[alone, in_a_match, in_a_round])
def game(request, household, alice, bob):
    return request.param(household, alice)


def stored(household, game):
    with household.db.reading() as session:
        return session.get_one(Game, game.id)


def test_setting_the_clock_back_gives_no_time(household, game, clock):
    began = clock.now()
    clock.advance(20)
    clock.set_by(hours=-1)
    assert game.look().time_left_ms == 40_000
    clock.advance(500)
    settle_overdue(household)
    ended = stored(household, game)
    assert (ended.state, ended.exclusion) == (State.TIME_UP, None)
    assert ended.ended_at == began + timedelta(minutes=1)


def test_a_game_that_was_seen_to_be_over_stays_over(game, clock):
    clock.set_by(hours=1)
    assert game.look(in_passing=True).state is State.TIME_UP
    clock.set_by(hours=-1)
    assert game.look().state is State.TIME_UP


@pytest.mark.parametrize(
    ("where", "uptime", "seconds_on", "state", "exclusion"),
    [
        ("laptop/second", 5000, -3600, State.TIME_UP, Exclusion.CLOCK),
        ("laptop/second", 30, 30, State.TIME_UP, Exclusion.CLOCK),
        ("laptop/second", 30, 90, State.TIME_UP, None),
        ("laptop/first", 30, -3600, State.TIME_UP, Exclusion.CLOCK),  # Boots may have no names.
        ("container/first", 1030, -3600, State.RUNNING, None),
        ("another/computer", 9000, 30, State.RUNNING, None),
        ("another/computer", 9000, -3600, State.TIME_UP, Exclusion.CLOCK),
    ],
)
def test_a_game_whose_time_cannot_be_told_is_ended_and_does_not_count(
    household, game, clock, boot, where, uptime, seconds_on, state, exclusion
):
    boot(where)
    clock.seconds = uptime
    clock.set_by(seconds=seconds_on)
    settle_overdue(household)
    after = stored(household, game)
    assert (after.state, after.exclusion) == (state, exclusion)


def test_an_untimed_game_outlasts_a_restart(household, alice, clock, boot):
    game = start(household, alice, UtcTimer(clock), board=BOARD, untimed=True)
    boot("laptop/second")
    clock.set_by(hours=-1)
    assert game.submit("plaster").accepted


def test_a_match_keeps_its_minute_for_someone_who_joins_after_the_change(
    household, alice, bob, clock
):
    match = a_lobby(household, alice)
    match.start()
    clock.advance(20)
    clock.set_by(hours=-1)
    joined = MatchHandle(household, Actor.guest(bob.id), match.id).join()
    his = WordGame(household, OWNER, joined.own_game_id, UtcTimer(clock))
    assert joined.time_left_ms == his.look().time_left_ms == 40_000
    assert stored(household, his).exclusion is Exclusion.LATE
    clock.advance(40)
    assert MatchCache(household).read(match.id).stage is Stage.OVER


@pytest.mark.parametrize("is_started", [True, False])
def test_a_match_or_lobby_that_was_shown_as_over_stays_over(
    household, alice, bob, clock, is_started
):
    match = a_lobby(household, alice)
    if is_started:
        match.start()
    clock.set_by(days=2)
    assert MatchCache(household).read(match.id).stage is Stage.OVER
    clock.set_by(days=-2)
    assert MatchCache(household).read(match.id).stage is Stage.OVER
    assert MatchHandle.joinable(household, Actor.guest(bob.id)) == []
    with pytest.raises(MoveError, match="over"):
        MatchHandle(household, Actor.guest(bob.id), match.id).join()


def test_a_match_is_over_for_all_once_one_player_has_seen_it_end(household, alice, bob, clock):
    match, matches = a_lobby(household, alice), MatchCache(household)
    MatchHandle(household, Actor.guest(bob.id), match.id).join()
    hers, his = (
        WordGame(household, OWNER, standing.game_id, UtcTimer(clock))
        for standing in match.start().standings
    )
    matches.read(match.id)
    clock.set_by(hours=1)
    hers.review()
    clock.set_by(hours=-1)
    assert matches.read(match.id).stage is Stage.OVER
    assert his.look().state is State.TIME_UP


def test_a_match_is_not_shown_as_over_until_that_is_stored(household, db_place, alice, clock):
    match, matches = a_lobby(household, alice), MatchCache(household)
    match.start()
    clock.advance(61)
    with closing(Database(db_place)) as other, other.writing():
        seen = match.seen_in(matches.read(match.id))
    assert (seen.stage, seen.time_left_ms) == (Stage.RUNNING, 0)
    assert matches.read(match.id).stage is Stage.OVER
