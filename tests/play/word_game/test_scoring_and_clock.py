import pytest

from tests.support.games import BOARD, answers, play_dealt, start
from wordstats import GameRequest, WordstatsError
from wordstats.household.overdue import settle_overdue
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.terms import State


def test_classic_scoring_makes_long_words_worth_the_hunt(household, alice):
    game = start(household, alice, board=BOARD, scoring="classic")
    assert [str(game.submit(word)) for word in ("pet", "plaster", "plastering")] == [
        "pet: +1",
        "plaster: +5",
        "plastering: +11",
    ]
    assert game.quit().score == game.review().score == 17


def test_a_bonus_clock_starts_short_and_each_word_adds_to_it_up_to_a_limit(household, alice, clock):
    game = start(household, alice, board=BOARD, clock="bonus", minutes=1)
    words = answers(household, game)
    assert game.seconds_left() == 20
    clock.advance(15)
    game.submit(words[0])
    game.submit(words[0])
    assert game.seconds_left() == 10
    for word in words[1:30]:
        game.submit(word)
    assert game.seconds_left() == 120 - 15
    clock.advance(105)
    assert not game.submit(words[30]).accepted


def test_a_bonus_clock_runs_out_on_a_server_with_nobody_there(household, alice, clock):
    game = start(household, alice, UtcTimer(clock), board=BOARD, clock="bonus")
    game.submit("plaster")
    for seconds, state in [(64, State.RUNNING), (1, State.TIME_UP)]:
        clock.advance(seconds)
        settle_overdue(household)
        assert game.look().state is state


@pytest.mark.parametrize("rules", [{"scoring": "classic"}, {"clock": "bonus"}, {"deal": "rich"}])
def test_bests_and_par_are_kept_apart_and_codes_carry_the_rules(household, alice, bob, rules):
    play_dealt(household, alice, 9)
    first = play_dealt(household, alice, 1, **rules).review()
    assert (first.new_best, first.par) == (True, None)
    assert play_dealt(household, alice, 1, **rules).review().par.games == 1
    assert play_dealt(household, bob, 1, code=first.code).review().terms == first.terms


def test_an_untimed_game_has_no_clock_whatever_the_setting(household, players, alice):
    players.adjust_settings("alice", {"clock": "bonus"})
    assert "clock" not in start(household, alice, untimed=True).snapshot.terms
    with pytest.raises(WordstatsError, match="no clock"):
        GameRequest(untimed=True, clock="bonus")


def test_the_long_word_is_announced_by_length_and_cheered_once(household, alice):
    game = start(household, alice)
    status = game.snapshot.long_word
    assert status.line == f"The long word has {status.length} letters."
    *others, word = [word for word in answers(household, game) if len(word) >= status.length]
    verdict = game.submit(word)
    assert verdict.is_long_word
    assert "long word!" in verdict.cheers[0]
    assert not any(game.submit(other).is_long_word for other in others)
    assert game.snapshot.long_word.found


def test_each_rank_is_cheered_as_it_is_reached(household, alice):
    game = start(household, alice)
    assert game.snapshot.rank.line.endswith("points to Starter")
    cheers = [
        cheer for word in answers(household, game)[::-1] for cheer in game.submit(word).cheers
    ]
    ranks = ["Starter", "Seeker", "Spotter", "Hunter", "Expert", "Wordsmith"]
    assert [cheer for cheer in cheers if "rank" in cheer] == [f"New rank: {r}!" for r in ranks]
    assert game.reroll().rank.step == 0
