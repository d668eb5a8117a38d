"""A list that a person picked shows all its own words and clues, to anyone."""

from itertools import islice, product

import pytest

from tests.support.games import start
from tests.support.spelling import add_list, spell
from wordstats.household.actor import OWNER, Actor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import MOST_PICKED_BY_HAND
from wordstats.model.fit_words import may_repeat_from
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import pool_from
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.word_game.list_boards import deal_list
from wordstats.rules.guessing import Variant
from wordstats.rules.settings import CHILD

ROMANS = {"slave": "", "wine": "", "beheaded": "", "villa": "They drank beer in the villa."}


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture(autouse=True)
def child(players, alice):
    players.adjust_settings("alice", {"vocabulary": "child"})


def childs(household, words):
    add_list(household, "Romans", words)
    return WordLists(household, OWNER).dictionary("romans").suited_to(CHILD)


def filler(count, joint=""):
    return " ".join(f"zz{joint}{''.join(w)}" for w in islice(product("bdhjkv", repeat=5), count))


def test_spell_asks_every_word_with_the_teachers_clue(household, alice):
    childs(household, ROMANS)
    cards = {card.word: card.clue for card in spell(household, alice, "romans").snapshot.cards}
    assert cards.keys() == ROMANS.keys()
    assert cards["villa"] == "They drank beer in the ___."


def test_a_board_hides_them_all_and_takes_them_but_no_other_grown_up_word(household, alice):
    game = start(household, alice, words=childs(household, ROMANS), untimed=True)
    board = game.snapshot.list_board
    assert (board.title, len(board.blanks), board.left_out) == ("Romans", 4, ())
    assert "They drank beer in the ___." in [blank.clue for blank in board.blanks]
    assert game.submit("beer").word != "beer"
    assert all(game.submit(word).accepted for word in ROMANS)
    assert {blank.found for blank in game.snapshot.list_board.blanks} == ROMANS.keys()


def test_hangman_sets_one_and_gives_the_teachers_clue(household, alice):
    pool = pool_from(childs(household, {"wine": "Stronger than beer."}))
    request = GuessingRequest(Variant.HANGMAN, own_pool=pool)
    game = GuessingHandle.open(household, Actor.guest(alice.id), request)
    assert game.hint().hints == ("Stronger than beer.",)
    assert GuessingHandle.unfinished(household, Actor.guest(alice.id), request).id == game.id
    assert [game.guess(letter).secret for letter in "wine"][-1] == "wine"


def test_a_board_and_hangman_take_the_first_of_two_spellings(household, library):
    words = childs(household, "colour/color")
    assert deal_list(library, words, "1").board.folded_words == ["colour"]
    assert list(pool_from(words).definitions) == ["colour"]


def test_a_worksheet_or_a_match_keeps_even_an_offensive_one(household, library):
    run = deal_list(library, childs(household, "bitch puppy"), "1", for_company=True)
    assert (sorted(run.board.folded_words), run.left_out) == (["bitch", "puppy"], ())


def test_only_the_lists_own_words_are_let_through(household, library):
    words = childs(household, ROMANS)
    assert words.grown_up_words() == ["beer", "beheaded", "slave", "wine"]
    assert may_repeat_from(library, words, "Wine")
    assert not may_repeat_from(library, words, "wine vodka")


@pytest.mark.parametrize("joint", ["", "-"])
def test_a_list_too_long_to_have_been_read_is_screened(household, joint):
    words = childs(household, f"wine {filler(MOST_PICKED_BY_HAND - 1, joint)}")
    assert (words.is_hand_picked, words.may_show("wine")) == (True, True)
    words = childs(household, f"wine {filler(MOST_PICKED_BY_HAND, joint)}")
    assert (words.is_hand_picked, words.may_show("wine")) == (False, False)
    assert words.grown_up_words() == ["wine"]
