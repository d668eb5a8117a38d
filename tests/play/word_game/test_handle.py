from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

import pytest

from tests.support.games import BOARD, answers, play, start
from wordstats import WordGame, scope_for
from wordstats.common.errors import InputError, MoveError, TakenOverError
from wordstats.household.actor import OWNER
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.refusal import Reason
from wordstats.rules.terms import State


@pytest.fixture
def game(household, alice):
    return start(household, alice, board=BOARD)


def test_words_add_and_rerolls_subtract(game):
    game.submit("plaster")
    game.submit("zzz")
    game.submit("real")
    assert game.reroll().score == 6
    assert str(game.snapshot.grid) != BOARD
    game.quit()
    assert (game.review().positive, game.review().negative) == (11, 5)


def test_the_score_may_go_negative_and_the_clock_runs_on(game, clock):
    clock.advance(30)
    assert game.reroll().score == -5
    assert game.seconds_left() == 150


def test_a_word_counts_once_across_rerolls(game):
    game.submit("plaster")
    game.reroll()
    assert game.submit("plaster").refusal.reason is Reason.ALREADY_PLAYED


def test_a_reroll_sent_twice_is_paid_for_once(game):
    game.reroll(rerolls_so_far=0)
    assert game.reroll(rerolls_so_far=0).score == -5


def test_the_clock_waits_until_the_board_is_shown(household, alice, clock):
    game = WordGame.new(household, alice.id)
    assert game.snapshot.grid is None
    clock.advance(100)
    assert game.start().time_left_ms == 180_000


def test_a_late_word_does_not_count(game, clock):
    clock.advance(179.9)
    assert game.submit("plaster").accepted
    clock.advance(0.1)
    assert game.submit("real").refusal.reason is Reason.TOO_LATE
    assert (game.snapshot.state, game.snapshot.score) == (State.TIME_UP, 7)


def test_a_late_reroll_costs_nothing_and_the_game_is_over(game, household, clock):
    clock.advance(500)
    with pytest.raises(MoveError, match="Too late"):
        game.reroll()
    stored = WordGame(household, OWNER, game.snapshot.id).snapshot
    assert (stored.state, stored.score, stored.time_left_ms) == (State.TIME_UP, 0, 0)


def test_a_pause_stops_the_clock_and_hides_the_board(game, clock):
    clock.advance(10)
    assert game.pause().grid is None
    clock.advance(1000)
    with pytest.raises(MoveError, match="paused"):
        game.submit("plaster")
    assert game.seconds_left() == 170
    game.start()
    clock.advance(5)
    assert game.refresh().time_left_ms == 165_000


def test_an_abandoned_game_resumes_from_its_last_move(game, household, alice, clock):
    clock.advance(20)
    game.submit("plaster")
    clock.advance(9999)
    resumed = WordGame.latest_unfinished(household, alice.id).start()
    assert (resumed.time_left_ms, resumed.words) == (160_000, ("plaster",))


def test_resuming_elsewhere_shuts_out_the_first_terminal(game, household, alice):
    second = WordGame.latest_unfinished(household, alice.id)
    second.start()
    for move in (lambda: game.submit("real"), game.quit, game.pause):
        with pytest.raises(TakenOverError):
            move()
    assert second.submit("real").accepted


def test_one_player_can_have_two_games_going(game, household, alice):
    other = start(household, alice, board=BOARD)
    assert game.submit("real").accepted
    assert other.submit("real").accepted
    assert WordGame.latest_unfinished(household, alice.id).snapshot.id == other.snapshot.id


@pytest.mark.parametrize("hours", [-3, 3])
def test_changing_the_system_clock_or_sleeping_moves_no_terminal_clock(game, clock, hours):
    clock.wall = (clock.wall + timedelta(hours=hours)).astimezone(timezone(timedelta(hours=hours)))
    clock.seconds += 10
    assert game.refresh().time_left_ms == 170_000


def test_a_server_game_runs_by_utc_and_is_settled_before_statistics(household, alice, clock):
    game_id = start(household, alice, UtcTimer(clock), board=BOARD).snapshot.id
    clock.wall += timedelta(seconds=60)
    assert WordGame(household, OWNER, game_id, UtcTimer(clock)).refresh().time_left_ms == 120_000
    clock.wall += timedelta(seconds=120)
    scope_for(household)
    assert WordGame(household, OWNER, game_id).snapshot.state is State.TIME_UP


def test_a_word_sent_by_many_at_once_counts_once(household, alice, clock):
    game_id = start(household, alice, UtcTimer(clock), board=BOARD).snapshot.id

    def send(_):
        return WordGame(household, OWNER, game_id, UtcTimer(clock)).submit("plaster").accepted

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(send, range(12))) == 1


def test_a_seed_repeats_the_boards_and_flags_hold_for_one_game(household, alice, players):
    one, two = (start(household, alice, seed="x", size=5, minutes=1) for _ in range(2))
    assert one.snapshot.grid == two.snapshot.grid
    assert one.reroll().grid == two.reroll().grid
    assert (one.snapshot.size, one.snapshot.minutes) == (5, 1)
    assert players.current().settings == alice.settings


def test_changing_settings_never_changes_a_game(game, players):
    players.adjust_settings("alice", {"size": 6, "min_length": 5, "dictionary": "none"})
    assert game.submit("pet").accepted
    assert not game.submit("plstr").accepted
    assert game.reroll().size == 4


def test_on_trust_a_game_is_still_reviewed_by_the_english_list(household, alice, players):
    players.adjust_settings("alice", {"dictionary": "none"})
    review = play(household, alice, "ertg").review()
    assert review.score == 4
    assert "plaster" in [miss.word for miss in review.missed]
    assert review.code is None


def test_the_daily_board_is_the_same_for_all_and_changes_with_the_local_date(
    household, alice, bob, players, clock
):
    players.adjust_settings("bob", {"size": 7, "minutes": 1})
    hers, his = (start(household, player, daily=True).quit() for player in (alice, bob))
    assert (his.grid, his.minutes) == (hers.grid, 3)
    clock.wall = clock.wall.astimezone(timezone(timedelta(hours=13)))
    assert start(household, alice, daily=True).snapshot.grid != hers.grid


def test_an_unfinished_daily_is_carried_on(household, alice):
    first = start(household, alice, daily=True).pause()
    assert start(household, alice, daily=True).snapshot.id == first.id


def test_a_code_gives_the_first_board_and_its_rules(household, alice, bob, players):
    players.adjust_settings("alice", {"min_length": 4})
    review = play(household, alice, "/reroll", minutes=2, size=5).review()
    shared = start(household, bob, code=review.code).snapshot
    assert (shared.grid, shared.minutes, shared.min_length) == (review.boards[0].grid, 2, 4)


def test_dailies_and_codes_have_no_rerolls(household, alice):
    code = play(household, alice).review().code
    for request in ({"daily": True}, {"code": code}):
        game = start(household, alice, **request)
        with pytest.raises(MoveError, match="no re-rolls"):
            game.reroll()
        assert (game.snapshot.score, game.snapshot.reroll_cost) == (0, None)


def test_an_untimed_game_never_runs_out(household, alice, clock):
    game = start(household, alice, untimed=True)
    clock.advance(10**7)
    assert game.submit(answers(household, game)[0]).accepted


def test_a_timed_game_has_no_hints(game):
    with pytest.raises(MoveError, match="untimed"):
        game.hint()


@pytest.mark.parametrize(
    "request_",
    [
        {"daily": True, "size": 5},
        {"code": "x", "seed": "y"},
        {"untimed": True, "minutes": 2},
        {"practice": True, "deal": "rich"},
        {"board": BOARD, "size": 5},
        {"board": "abc/def/ghi"},
        {"minutes": 0},
        {"seed": "daily/2030-03-15"},
        {"seed": "\0"},
    ],
)
def test_a_request_that_contradicts_itself_or_the_rules_is_refused(request_):
    with pytest.raises(InputError):
        GameRequest(**request_)


def test_asking_for_the_daily_twice_at_once_makes_one_game(household, alice):
    def ask(_):
        return WordGame.new(household, alice.id, GameRequest(daily=True)).snapshot.id

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(ask, range(8)))) == 1


def test_an_obscenity_counts_in_a_game_of_ones_own(household, alice):
    assert start(household, alice, board="shit/real/xxxx/xxxx").submit("shit").accepted
