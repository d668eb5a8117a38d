import pytest

from tests.support.games import BOARD, answers, start
from tests.support.list_boards import stored_list
from wordstats import WordGame
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.house_rules import make_rules
from wordstats.household.players import Players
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
    assert wordstats.json("words", "rules") == {"allowed": ["pers"], "blocked": []}
    assert wordstats.json("words", "rules", "--everyone") == {"allowed": [], "blocked": ["pet"]}


def test_a_capital_is_read_by_the_players_own_alphabet(household, alice):
    actor = Actor.owner(alice.id)
    assert "izmir and kir" in make_rules(household, actor, ["İzmir", "KIR"], True)
    stored_list(household, "kır kir çiğ", "tr", "tr")  # noqa: RUF001
    Players(household, actor).adjust_own_settings({"dictionary": "tr"})
    make_rules(household, actor, ["KIR"], False)
    game = start(household, alice, board="kiaa/ıraa/aaaa/aaaa")  # noqa: RUF001
    assert [game.submit(word).accepted for word in ("KIR", "KİR")] == [False, True]
