from dataclasses import replace
from functools import partial

import pytest

from tests.support.games import play
from tests.support.homes import carry, hangman
from wordstats import scope_for
from wordstats.common.errors import MoveError
from wordstats.household.actor import Actor
from wordstats.model.guessing import GuessingGame
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import Pool
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.guessing.session import GuessingSession
from wordstats.rules.guessing import Variant
from wordstats.statistics.views.hangman import HangmanStatistics
from wordstats.statistics.views.oxo import OxoStatistics
from wordstats.store.database import Database


@pytest.fixture
def new(household, alice):
    def new(guesses="", look=Variant.HANGMAN, opener=GuessingHandle.begin, **request):
        game = opener(household, Actor.owner(alice.id), GuessingRequest(look, **request))
        for guess in guesses:
            game.guess(guess)
        return game

    return new


def record(household):
    return HangmanStatistics(household.db, scope_for(household, "alice")).to_json()


def test_the_secret_and_its_meaning_show_only_at_the_end(new):
    game = new("tige", word="tiger")
    assert "tiger" not in repr(game.hint())
    assert "stripes" in game.snapshot.hints[0]
    assert "stripes" in game.guess("r").definition


def test_a_hint_that_cannot_be_given_costs_nothing(new):
    game = new(word="xyzzy")
    with pytest.raises(MoveError, match="no hint"):
        game.hint()
    assert game.snapshot.misses == 0


def test_apples_hang_at_random_places_fixed_for_the_game(new):
    game = new(look=Variant.APPLES, word="apple")
    places = game.snapshot.apples
    assert len(set(places)) == 8
    assert (
        game.guess("z").apples == places != new(look=Variant.APPLES, word="apple").snapshot.apples
    )
    assert len(new(look=Variant.APPLES, misses=3).snapshot.apples) == 3


def test_only_quitting_or_a_new_game_after_a_guess_forfeits(new, household):
    new().quit()
    new()
    left = new("z", word="apple")
    new("z", look=Variant.APPLES, word="pear")
    assert new(opener=GuessingHandle.open).snapshot == left.snapshot
    assert record(household)["played"] == 0
    new("z", opener=GuessingHandle.open, word="plum").quit()
    assert record(household)["beaten_by"] == ["plum"]
    new(opener=partial(GuessingHandle.begin, replaces=left.id))
    assert sorted(record(household)["beaten_by"]) == ["apple", "plum"]


@pytest.mark.parametrize("look", Variant)
def test_opening_another_list_keeps_the_unfinished_word_of_each(new, household, look):
    def open_list(word, guesses="", opener=GuessingHandle.open):
        return new(guesses, look, opener, own_pool=Pool({word: None}))

    last_week, this_week = open_list("otter", "z"), open_list("badger")
    assert "is kept" in this_week.snapshot.notices[0].text
    this_week.guess("b")
    for opener in (GuessingHandle.open, GuessingHandle.unfinished):
        assert open_list("otter", opener=opener).id == last_week.id
        assert open_list("badger", opener=opener).id == this_week.id
    assert record(household)["played"] == 0


@pytest.mark.parametrize(("rest", "streak"), [("", 1), ("g", 1), ("ox", 3)])
def test_a_streak_does_not_run_past_a_word_that_was_put_off(new, household, rest, streak):
    new("at", word="at")
    put_off = new("bcdef", word="ox")
    assert record(household)["current_streak"] == 1
    new("at", opener=GuessingHandle.open, word="at", seed="another")
    for guess in rest:
        put_off.guess(guess)
    shown = record(household)
    assert (shown["current_streak"], shown["best_streak"]) == (streak, streak)
    assert (shown["lost"], shown["unfinished"]) == (rest == "g", rest == "")


def test_a_word_that_was_won_on_another_computer_is_not_put_off(household, alice, tmp_path):
    here = hangman(household, "alice")
    with replace(household, db=Database(tmp_path / "other.db")) as elsewhere:
        carry(household, elsewhere, tmp_path / "file.json")
        here.guess("z")
        for letter in "at":
            hangman(elsewhere, "alice").guess(letter)
        carry(elsewhere, household, tmp_path / "file.json")
    assert (record(household)["won"], record(household)["unfinished"]) == (1, 0)


def test_playing_again_gives_up_no_word_that_was_kept(new, household, alice):
    kept = new("z", word="otter")
    request = GuessingRequest(Variant.HANGMAN, word="at")
    session = GuessingSession(household, Actor.owner(alice.id), request)
    for typed in ("a", "t", "play again", "/new", "/quit"):
        session.obey(typed)
    assert not kept.look().is_over


def test_no_secret_repeats_until_the_pool_is_used_up(new):
    pool = Pool(dict.fromkeys(["ant", "bee", "cat", "dog"]))
    secrets = [new("z", own_pool=pool, seed="x").quit().secret for _ in range(8)]
    assert sorted(secrets[:4]) == sorted(secrets[4:]) == ["ant", "bee", "cat", "dog"]


def test_a_seed_fixes_the_secret(new, household, bob):
    his = GuessingHandle.begin(
        household, Actor.owner(bob.id), GuessingRequest(Variant.HANGMAN, seed="x")
    )
    his.guess("e")
    assert new("e", seed="x").quit().secret == his.quit().secret


def test_the_statistics_cover_both_looks(new, household):
    new("at", word="at")
    new("zat", word="at", look=Variant.APPLES)
    new("bcdefg", word="at")
    new("zat", word="at")
    new("z", word="at")
    assert record(household) == {
        "played": 4,
        "won": 3,
        "lost": 1,
        "unfinished": 1,
        "current_streak": 1,
        "best_streak": 2,
        "average_misses": 2.0,
        "beaten_by": ["at"],
        "beaten_by_total": 1,
        "by_game": {"apples": 1, "hangman": 3},
    }


def test_a_view_of_another_game_does_not_report_the_word_games_score(new, household, alice):
    play(household, alice, "plaster")
    new("at", word="at")
    view = HangmanStatistics(household.db, scope_for(household, "alice"))
    assert (view.positive, view.negative, view.final_score) == (1, 0, 1)
    assert OxoStatistics(household.db, scope_for(household, "alice")).final_score == 0


def test_apples_count_down_and_misses_count_up(new):
    assert new("az", Variant.APPLES, word="apple").snapshot.standing == "7 apples left"
    assert new("az", Variant.HANGMAN, word="apple").snapshot.standing == "1 of 6 misses"


def test_every_place_on_the_tree_can_hold_an_apple(new):
    assert sorted(new(look=Variant.APPLES, misses=26).snapshot.apples) == list(range(26))


def test_a_game_is_dated_when_it_ends(new, household, clock):
    game = new("a", word="at")
    clock.advance(60)
    game.guess("t")
    with household.db.reading() as session:
        assert session.get(GuessingGame, game.id).ended_at == clock.now()


def test_a_guess_says_which_letter_it_found(new):
    assert new("s", word="Fuß").snapshot.last_guess == "Yes, it has S, in ß."
    assert new("ß", word="süß").snapshot.last_guess == "Yes, it has S."


def test_a_game_that_was_stored_with_ss_carries_on(new):
    old = new("s", word="fuss")
    for request in ({"word": "Fuß"}, {"own_pool": Pool({"fuß": ""})}):
        game = new(opener=GuessingHandle.open, **request)
        assert (game.id, game.snapshot.pattern) == (old.id, "--ss")
