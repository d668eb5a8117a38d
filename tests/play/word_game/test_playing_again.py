"""Play again keeps a game's own options until the player changes their settings."""

import pytest

from tests.support.games import play


def terms(game):
    return game.snapshot.size, game.snapshot.minutes


def test_options_carry_on_until_settings_are_saved(household, players, alice):
    players.adjust_settings("alice", {"minutes": 2})
    game = play(household, alice, size=5).again()
    assert terms(game) == (5, 2)
    players.adjust_settings("alice", {"minutes": 1})  # In mid-game, as from another tab.
    game.quit()
    assert terms(game.again()) == (4, 1)


@pytest.mark.parametrize(
    ("options", "minutes"),
    [({"untimed": True}, None), ({"vs": "computer"}, 2), ({"drill": "edges", "minutes": 4}, 1)],
)
def test_the_kind_of_game_outlasts_new_settings(household, players, alice, options, minutes):
    game = play(household, alice, **options)
    players.adjust_settings("alice", {"size": 5, "minutes": 2})
    another = game.again()
    assert (another.snapshot.mode, *terms(another)) == (game.snapshot.mode, 5, minutes)
