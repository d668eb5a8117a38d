from tests.play.word_game.test_languages import choose, finish
from tests.support.games import every_view
from tests.support.homes import carry
from wordstats.household.actor import OWNER
from wordstats.household.players import Players


def test_games_and_dailies_in_two_languages_reach_a_fresh_home(
    household, elsewhere, file, alice, bob
):
    settings = choose(household, bob, dictionary="russian")
    for player in (alice, bob):
        finish(household, player, 5, daily=True)
        finish(household, player, 5)
    carry(household, elsewhere, file)
    assert Players(elsewhere, OWNER).named("bob").settings == settings
    assert every_view(elsewhere, "alice", "bob") == every_view(household, "alice", "bob")
