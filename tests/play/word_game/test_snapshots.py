"""What a word game tells its player."""

from tests.support.games import BOARD, play, start
from wordstats import Game, WordGame
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.terms import State


def own_list(household, *words):
    lists = WordLists(household, OWNER)
    items = [Item(word, True, "", "") for word in sorted(words)]
    return lists.dictionary(lists.add("mine", WordList.of(items, PLAIN)))


def told(game):
    return [notice.text for notice in game.snapshot.notices]


def test_a_reroll_has_a_cost_only_where_there_are_rerolls(household, alice):
    assert start(household, alice).snapshot.reroll_cost == 5
    assert start(household, alice, daily=True).snapshot.reroll_cost is None


def test_only_practice_says_how_many_words_it_hides(household, alice):
    assert "hides" not in start(household, alice).snapshot.terms
    game = start(household, alice, practice=True, words=own_list(household, "cat", "dog"))
    assert game.snapshot.terms.endswith("; it hides 2 of your words")


def test_bare_boards_are_warned_of_only_when_dealt_from_a_short_list(household, alice):
    short = own_list(household, "cat", "dog")
    assert told(start(household, alice, dictionary=short)) == ["So short a list makes bare boards."]
    assert told(start(household, alice, dictionary=short, board=BOARD)) == []
    assert told(start(household, alice, dictionary=short, practice=True, words=short)) == []
    assert told(start(household, alice)) == []


def test_a_notice_outlasts_the_start_of_the_clock_but_not_the_first_move(household, alice):
    game = start(household, alice, dictionary=own_list(household, "cat"))
    assert told(game)
    game.submit("cat")
    assert told(game) == []


def test_twenty_words_that_cannot_fit_are_named_and_the_rest_counted(household, alice):
    too_long = [letter * 17 for letter in "abcdefghijklmnoprstuvw"]
    game = start(household, alice, size=4, words=own_list(household, "cat", *too_long))
    named = ", ".join(too_long[:20])
    assert told(game) == [f"Left out, as too long for any 4x4 board: {named} and 2 more."]


def test_the_code_is_for_the_first_board_whatever_was_rerolled(household, alice, bob):
    code = play(household, alice, "/reroll").review().code
    assert str(start(household, bob, code=code).snapshot.grid) == BOARD


def test_the_last_millisecond_counts_after_a_pause_too(household, alice, clock):
    game = start(household, alice, board=BOARD)
    clock.advance(100)
    game.pause()
    game.start()
    clock.advance(79.999)
    assert game.submit("real").accepted
    clock.advance(0.001)
    assert not game.submit("pet").accepted


def test_looking_at_a_servers_game_stores_its_ending(household, alice, clock):
    game = start(household, alice, UtcTimer(clock))
    clock.advance(180)
    assert game.look().state is State.TIME_UP
    assert WordGame.latest_unfinished(household, alice.id) is None


def test_a_request_names_only_the_options_that_a_game_was_not_begun_with(household, alice):
    begun = {"minutes": 2, "size": 5, "seed": "x"}
    game_id = start(household, alice, **begun).id
    with household.db.reading() as session:
        game = session.get(Game, game_id)
        assert GameRequest(**begun).misfits(game) == []
        assert GameRequest(minutes=3, size=4, seed="y").misfits(game) == list(begun)
        assert GameRequest(untimed=True, practice=True).misfits(game) == ["untimed", "practice"]
