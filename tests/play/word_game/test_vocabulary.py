import pytest

from tests.support.games import play, start
from wordstats import Game
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import english
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.alphabet import PLAIN

BEER = "beer/xyat/zzzc/zzzz"


@pytest.fixture(scope="module")
def childs_words():
    return {entry.word for entry in english.entries() if entry.is_for_children}


@pytest.fixture
def child(players, alice):
    return players.add("cy", vocabulary="child")


def targets(household, game):
    with household.db.reading() as session:
        return [board.common_words for board in session.get(Game, game.id).boards]


def test_a_childs_boards_are_dealt_for_their_words(household, child, childs_words):
    game = start(household, child)
    assert game.snapshot.long_word.length >= 5
    game.reroll()
    for words in targets(household, game):
        assert 35 <= len(words) <= 70
        assert set(words) <= childs_words


def test_on_a_shared_board_the_tiles_are_everyones_and_the_targets_the_childs(
    household, players, alice, child, childs_words
):
    adults = play(household, alice, daily=True)
    daily = play(household, child, daily=True)
    by_code = play(household, child, code=play(household, alice, seed="s").review().code)
    assert daily.snapshot.grid == adults.snapshot.grid
    (all_targets,), (childs,) = targets(household, adults), targets(household, daily)
    assert set(childs) == set(all_targets) & childs_words
    assert set(targets(household, by_code)[0]) <= childs_words


def test_any_real_word_scores_for_a_child_but_a_grown_up_one_is_never_shown(
    household, alice, child
):
    missed = {
        player.name: [word.word for word in play(household, player, board=BEER).review().missed]
        for player in (alice, child)
    }
    assert "beer" in missed["alice"]
    assert {"bee", "beer"} & set(missed["cy"]) == {"bee"}
    game = start(household, child, board=BEER)
    assert game.submit("beer").points == 4
    assert game.dictionary.look_up("beer").definitions == []


def test_a_grown_up_word_in_an_own_list_is_no_target_for_a_child(household, alice, child):
    lists = WordLists(household, OWNER)
    items = [Item(word, True, "", "") for word in ("bee", "beer")]
    own = lists.dictionary(lists.add("mine", WordList.of(items, PLAIN)))
    for player, expected in [(child, ["bee"]), (alice, ["beer", "bee"])]:
        assert targets(household, play(household, player, board=BEER, dictionary=own)) == [expected]


def test_one_game_may_have_another_vocabulary_than_the_players(household, alice, child):
    assert (
        "a child's words" in start(household, alice, daily=True, vocabulary="child").snapshot.terms
    )
    assert "child" not in start(household, child, vocabulary="adult").snapshot.terms


def test_a_new_player_takes_the_current_ones_settings_but_not_their_age(players, child):
    players.adjust_settings("cy", {"size": 5})
    players.choose("cy")
    settings = players.add("dad").settings
    assert (settings.size, settings.vocabulary) == (5, "adult")
