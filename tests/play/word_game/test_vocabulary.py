import pytest

from tests.support.games import play, start
from tests.support.list_boards import stored_list
from tests.support.spelling import add_list, spell
from wordstats import Game
from wordstats.common.errors import InputError
from wordstats.household import transfer
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import english
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.refusal import Reason
from wordstats.rules.terms import State
from wordstats.store.database import Database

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


def test_a_grown_up_word_is_never_shown_to_a_child(household, alice, child):
    missed = {
        player.name: [word.word for word in play(household, player, board=BEER).review().missed]
        for player in (alice, child)
    }
    assert "beer" in missed["alice"]
    assert {"bee", "beer"} & set(missed["cy"]) == {"bee"}
    game = start(household, child, board=BEER)
    assert game.dictionary.look_up("beer").definitions == []


@pytest.mark.usefixtures("screened_lists")
def test_a_grown_up_word_in_an_own_list_is_no_target_for_a_child(household, alice, child):
    lists = WordLists(household, OWNER)
    items = [Item(word, True, "", "") for word in ("bee", "beer")]
    own = lists.dictionary(lists.add("mine", WordList.of(items, PLAIN)))
    for player, expected in [(child, ["bee"]), (alice, ["beer", "bee"])]:
        assert targets(household, play(household, player, board=BEER, dictionary=own)) == [expected]


def test_one_game_may_be_a_childs_but_never_an_adults(household, alice, child):
    assert (
        "a child's words" in start(household, alice, daily=True, vocabulary="child").snapshot.terms
    )
    with pytest.raises(InputError, match="Leave out the vocabulary"):
        start(household, child, vocabulary="Adult")
    request = RoundRequest(("cy",), game=GameRequest(vocabulary="adult"))
    with pytest.raises(InputError, match="Leave out the vocabulary"):
        RoundHandle.begin(household, Actor.owner(alice.id), request)


def test_a_new_player_takes_the_current_ones_settings_but_not_their_age(players, child):
    players.adjust_settings("cy", {"size": 5})
    players.choose("cy")
    settings = players.add("dad").settings
    assert (settings.size, settings.vocabulary) == (5, "adult")


def make(players, player, vocabulary):
    players.adjust_settings(player.name, {"vocabulary": vocabulary})


def is_a_childs(game):
    return "a child's words" in game.snapshot.terms


def assert_set_aside(game, typed):
    verdict = game.submit(typed)
    assert (verdict.refusal.reason, verdict.points) == (Reason.NOT_IN_THIS_GAME, 0)
    assert (verdict.word, str(verdict)) == ("", "That word is not in this game. Try another.")


@pytest.mark.parametrize("dictionary", ["english", "none"])
def test_a_grown_up_word_is_neither_scored_nor_held_against_a_child(
    household, library, alice, child, dictionary
):
    make_rules(household, OWNER, ["beer"], True, everyone=True)
    game = start(household, child, board=BEER, dictionary=library.dictionary(dictionary))
    game.submit("bee")
    for typed in ("beer", "BEER", "beer!", "vodka"):
        assert_set_aside(game, typed)
    household.clock.advance(180)
    assert_set_aside(game, "beer")  # Too late.
    game.keep_looking()
    assert_set_aside(game, "beer")
    review = game.review()
    assert (review.score, review.tries.accuracy, review.later) == (3, 1, [])
    with household.db.reading() as session:
        assert session.get(Game, game.id).refused == []


def test_a_word_is_grown_up_by_the_boards_language_or_else_by_english(household, library, child):
    dutch = start(household, child, board=BEER, dictionary=library.dictionary("dutch"))
    assert dutch.submit("beer").points == 4
    assert_set_aside(dutch, "whiskeys")
    bite = "bite/xxxx/xxxx/xxxx"
    assert start(household, child, board=bite).submit("bite").points == 4
    french = start(household, child, board=bite, dictionary=library.dictionary("french"))
    assert_set_aside(french, "bite")


def test_a_game_in_play_follows_the_switch_and_keeps_its_score(household, players, alice):
    game = start(household, alice, board="beer/wine/zzzz/zzzz", untimed=True)
    assert game.submit("wine").accepted
    make(players, alice, "child")
    assert_set_aside(game, "beer")
    assert (game.snapshot.words, game.snapshot.score) == ((), 4)
    for word in filter(game.dictionary.may_suggest, targets(household, game)[0]):
        assert game.submit(word).accepted
    assert game.snapshot.state is State.COMPLETE


def test_playing_again_follows_the_profile(household, players, alice):
    game = play(household, alice)
    make(players, alice, "child")
    game = game.again()
    assert is_a_childs(game)
    game.quit()
    make(players, alice, "adult")
    assert not is_a_childs(game.again())


def test_an_adults_choice_of_a_childs_game_lasts_through_playing_again(household, alice):
    game = play(household, alice, daily=True, vocabulary="child")
    for _ in range(2):
        game = game.again()
        assert is_a_childs(game)
        game.quit()


def test_another_round_follows_each_profile(household, players, alice, bob):
    played = RoundHandle.begin(household, Actor.owner(alice.id), RoundRequest(("bob",)))
    for _ in range(2):
        game = played.turn(played.look().due.game_id)
        game.start()
        game.quit()
    make(players, bob, "child")
    another = played.again()
    games = [another.game_of(turn.player_id, turn.game_id) for turn in another.snapshot.turns]
    assert list(map(is_a_childs, games)) == [False, True]


@pytest.mark.usefixtures("screened_lists")
def test_a_lists_board_hides_what_a_new_child_may_not_see(household, players, alice):
    words = stored_list(household, {"vodka": "a drink", "glass": "it holds beer"})
    game = start(household, alice, words=words)
    make(players, alice, "child")
    assert [blank.clue for blank in game.look().list_board.blanks] == ["no clue for this one"]
    game.submit("glass")
    assert game.snapshot.state is State.COMPLETE
    assert targets(household, game.again()) == [["glass"]]


@pytest.mark.usefixtures("screened_lists")
def test_spell_starts_afresh_after_the_switch(household, players, alice):
    add_list(household, "week", "glass vodka")
    assert len(spell(household, alice, "week").snapshot.cards) == 2
    make(players, alice, "child")
    assert [card.word for card in spell(household, alice, "week").snapshot.cards] == ["glass"]


def test_a_child_neither_sees_nor_allows_a_grown_up_house_rule(household, alice, child):
    make_rules(household, OWNER, ["merde", "qi", "shit"], False, everyone=True)
    actor = Actor.guest(child.id)
    assert rules_of(household, actor, everyone=True).blocked == ["qi"]
    assert len(rules_of(household, Actor.guest(alice.id), everyone=True).blocked) == 3
    with pytest.raises(InputError, match="child's games"):
        make_rules(household, actor, ["beer"], True)


def test_a_reset_and_a_merge_keep_a_childs_words(players, child):
    players.adjust_settings("cy", {"size": 5})
    settings = players.adjust_settings("cy", reset=True).settings
    assert (settings.size, settings.vocabulary) == (4, "child")
    assert players.merge("cy", "alice").settings.vocabulary == "child"


def test_an_import_of_a_child_makes_their_profile_here_a_childs(
    household, library, child, tmp_path
):
    transfer.export_to(household, tmp_path / "cy.json", player="cy")
    with Household(Database(tmp_path / "other.db"), library) as elsewhere:
        transfer.import_from(elsewhere, tmp_path / "cy.json")
        Players(elsewhere).adjust_settings("cy", {"vocabulary": "adult"})
        assert Players(elsewhere).named("cy").settings.vocabulary == "adult"
        transfer.import_from(elsewhere, tmp_path / "cy.json")
        assert Players(elsewhere).named("cy").settings.vocabulary == "child"


@pytest.mark.parametrize(
    ("name", "board", "word", "scores"),
    [
        ("italian", "peni/zzzs/zzzz/zzzz", "penis", False),
        ("german", "coit/zzsu/zzzz/zzzz", "coitus", False),
        ("french", "reta/zzdr/zzzz/zzzz", "retard", True),
        ("swedish", "sexz/zzzz/zzzz/zzzz", "sex", True),
    ],
)
def test_a_grown_up_english_word_scores_only_where_it_was_read_as_innocent(
    household, players, child, name, board, word, scores
):
    players.adjust_settings("cy", {"dictionary": name})
    verdict = start(household, child, board=board).submit(word)
    assert (verdict.accepted, word in str(verdict)) == (scores, scores)


def test_a_childs_rule_is_judged_by_its_own_language(household, child):
    actor = Actor.guest(child.id)
    make_rules(household, actor, ["bite"], False)
    assert rules_of(household, actor).blocked == ["bite"]
    make_rules(household, actor, ["bite"], False, language="fr")
    assert rules_of(household, actor, language="fr").blocked == []


def test_on_trust_a_child_scores_no_obscenity_however_it_is_spelt(household, players, child):
    players.adjust_settings("cy", {"dictionary": "none"})
    game = start(household, child, board="fuck/zzzk/kurw/zzza")
    assert [game.submit(word).accepted for word in ("fuckk", "kurwa", "kur")] == [False] * 2 + [
        True
    ]


@pytest.mark.parametrize(
    ("words", "shown"),
    [("maison chien voiture jardin pute con", False), ("house dog garden con bite", True)],
)
@pytest.mark.usefixtures("screened_lists")
def test_a_list_in_no_stated_language_is_screened_as_english_only_if_it_is(library, words, shown):
    items = [Item(word, True, "", "") for word in sorted(words.split())]
    assert library.dictionary("own", WordList.of(items, PLAIN), "child").may_show("con") is shown


def test_a_childs_solve_lists_no_obscure_word(wordstats):
    wordstats("players", "add", "cy", "--vocabulary", "child")
    listed = wordstats("solve", "sexy/wine/beer/shit")
    assert ("tree" in listed, "winey" in listed, "sexer" in listed) == (True, False, False)


@pytest.mark.parametrize("secret", ["Scheiße", "merde", "la salope"])
def test_a_childs_secret_is_rude_in_no_language(wordstats, secret):
    wordstats("players", "add", "cy", "--vocabulary", "child")
    assert "not for a child" in wordstats.refusal("hangman", "--word", secret)
    assert wordstats("hangman", "--word", "bite", input="")
