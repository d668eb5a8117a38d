import pytest

from tests.support.games import BOARD, answers, start
from tests.support.list_boards import stored_list
from wordstats import WordGame
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules, rules_by_language
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.request import MatchRequest
from wordstats.play.word_game.timers import UtcTimer


def test_rules_apply_from_the_next_game_and_a_players_own_come_first(household, alice, bob):
    before = start(household, alice, board=BOARD)
    make_rules(household, OWNER, ["PERS"], True, everyone=True)
    make_rules(household, OWNER, ["plaster", "real"], False, everyone=True)
    make_rules(household, Actor.owner(alice.id), ["real"], True)
    hers, his = (start(household, player, board=BOARD) for player in (alice, bob))
    taken = [
        [game.submit(word).accepted for word in ("pers", "plaster", "real")]
        for game in (before, hers, his)
    ]
    assert taken == [[False, True, True], [True, False, True], [True, False, False]]
    assert "house rule" in str(his.submit("real"))
    his.quit()
    assert "plaster" not in [miss.word for miss in his.review().missed]


def test_a_daily_board_obeys_none(household, alice, bob):
    word = answers(household, start(household, bob, daily=True))[0]
    make_rules(household, OWNER, [word], False, everyone=True)
    assert start(household, alice, daily=True).submit(word).accepted


def test_a_match_obeys_only_those_for_everyone(household, alice, bob, clock):
    household.new_seed()
    twin = start(household, bob, seed="seed 1")  # The seed that the match is about to get.
    own, everyones = answers(household, twin)[:2]
    make_rules(household, Actor.owner(alice.id), [own], False)
    make_rules(household, OWNER, [everyones], False, everyone=True)
    match = MatchHandle.begin(household, Actor.owner(alice.id), MatchRequest()).start()
    game = WordGame(household, OWNER, match.own.game_id, UtcTimer(clock))
    assert (game.submit(own).accepted, game.submit(everyones).accepted) == (True, False)


def test_a_rule_is_about_a_word(household):
    with pytest.raises(InputError):
        make_rules(household, OWNER, ["two words"], True, everyone=True)


def test_the_commands(wordstats):
    wordstats("words", "allow", "yeet", "pers")
    wordstats("words", "block", "pet", "--everyone")
    wordstats("words", "forget", "yeet")
    assert [entry["accepted"] for entry in wordstats.json("define", "pers", "pet")] == [True, False]
    assert "blocked: pet" in wordstats("words", "rules")
    own = {"allowed": ["pers"], "blocked": []}
    in_english = {"language": "en", "name": "English", **own}
    assert wordstats.json("words", "rules") == {**own, "languages": [in_english]}
    assert wordstats.json("words", "rules", "--everyone")["blocked"] == ["pet"]
    assert "English" not in wordstats("words", "rules")


def test_the_commands_take_a_language(wordstats):
    def accepted(dictionary):
        return wordstats.json("define", "diner", "--dictionary", dictionary)[0]["accepted"]

    assert "dîner in French" in wordstats("words", "block", "dîner", "--language", "french")
    wordstats("words", "allow", "yeet")
    assert (accepted("french"), accepted("english")) == (False, True)
    listing = wordstats("words", "rules")
    assert ", in English\n  allowed: yeet" in listing
    assert ", in French\n  allowed: none\n  blocked: dîner" in listing
    assert wordstats.json("words", "rules", "--language", "fr")["allowed"] == []
    assert "still one in French" in wordstats("words", "forget", "dîner")
    wordstats("words", "forget", "dîner", "--language", "fr")
    assert accepted("french")


def takes(household, player, word, dictionary):
    chosen = WordLists(household, OWNER).dictionary(dictionary)
    game = start(household, player, board="dine/xxxr/xxxx/xxxx", dictionary=chosen)
    accepted = game.submit(word).accepted
    game.quit()
    return accepted


@pytest.mark.parametrize("everyone", [False, True])
def test_a_rule_is_for_the_players_language_and_its_lists(household, alice, everyone):
    stored_list(household, "dîner nid", "repas", "fr")
    stored_list(household, "diner din", "meals")
    Players(household).choose("alice")
    Players(household).adjust_settings("alice", {"dictionary": "repas"})
    actor = OWNER if everyone else Actor.owner(alice.id)
    make_rules(household, actor, ["dîner"], False, everyone=everyone)
    make_rules(household, actor, ["din"], False, everyone=everyone, language="en")
    names = ("french", "repas", "english", "meals")
    assert [takes(household, alice, "diner", name) for name in names] == [False, False, True, True]
    assert not takes(household, alice, "din", "meals")


def test_a_languages_own_rule_comes_before_one_for_every_language(household, alice):
    def taken():
        return [takes(household, alice, "diner", name) for name in ("english", "french")]

    actor = Actor.owner(alice.id)
    make_rules(household, actor, ["diner"], True, language="fr")
    make_rules(household, actor, ["diner"], False, language="all")
    assert taken() == [False, False]
    make_rules(household, actor, ["diner"], True)
    assert taken() == [True, False]
    make_rules(household, actor, ["diner"], None)
    assert taken() == [False, False]
    make_rules(household, actor, ["diner"], None)
    assert taken() == [True, True]


@pytest.mark.parametrize(("word", "language"), [("ёлка", None), ("pet", "ru"), ("pet", "klingon")])
def test_a_rule_that_could_never_apply_is_refused(household, word, language):
    with pytest.raises(InputError, match="language"):
        make_rules(household, OWNER, [word], False, everyone=True, language=language)


def test_merging_players_keeps_each_languages_rules(household, alice, bob):
    for player, word, allowed, language in [
        (alice, "pain", True, "en"),
        (alice, "pet", True, "all"),
        (bob, "pain", False, "en"),
        (bob, "pain", False, "fr"),
        (bob, "pet", False, "fr"),
    ]:
        make_rules(household, Actor.owner(player.id), [word], allowed, language=language)
    Players(household).merge(bob.id, into=alice.id)
    assert rules_by_language(household, Actor.owner(alice.id)) == [
        ("en", "English", ["pain"], []),
        ("fr", "French", [], ["pain"]),
        ("all", "every language", ["pet"], []),
    ]


def test_a_capital_is_read_by_the_players_own_alphabet(household, alice):
    actor = Actor.owner(alice.id)
    assert "izmir and kir" in make_rules(household, actor, ["İzmir", "KIR"], True)
    stored_list(household, "kır kir çiğ", "tr", "tr")  # noqa: RUF001
    Players(household, actor).adjust_own_settings({"dictionary": "tr"})
    make_rules(household, actor, ["KIR"], False)
    game = start(household, alice, board="kiaa/ıraa/aaaa/aaaa")  # noqa: RUF001
    assert [game.submit(word).accepted for word in ("KIR", "KİR")] == [False, True]


def test_of_two_spellings_the_later_rule_stands_whatever_its_language(household, players, alice):
    actor = Actor.owner(alice.id)
    players.adjust_settings("alice", {"dictionary": "french"})
    make_rules(household, actor, ["dîner"], False, language="fr")
    make_rules(household, actor, ["diner"], True, language="all")
    assert start(household, alice, board="dine/zzzr/zzzz/zzzz").submit("diner").accepted
