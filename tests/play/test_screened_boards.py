"""Every kind of game gets a board with nothing unfit in a line."""

from datetime import date, timedelta
from itertools import chain

import pytest

from tests.support.lines import unfit_in_a_line
from wordstats.household.actor import Actor
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.request import MatchRequest
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.grid import Grid

GAMES = 8  # Unscreened, nearly every board of 8x8 has an unfit word, and a third of 4x4.


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def boards_of_games(household, player, number):
    def board(**request):
        game = WordGame.new(household, player.id, GameRequest(**request))
        return game, game.start().grid

    game, first = board(size=8, deal="random")
    yield from (first, game.reroll().grid)
    game.quit()
    yield game.again().start().grid
    yield board(date=date(2020, 1, 1) + timedelta(number))[1]
    yield board(drill="edges")[1]
    yield board(size=8, vs="computer")[1]


def boards_in_company(household, player, _):
    actor = Actor.owner(player.id)
    turns = RoundHandle.begin(household, actor, RoundRequest(("bob",), None, GameRequest(size=8)))
    yield turns.turn(turns.look().due.game_id).start().grid
    match = MatchHandle.begin(household, actor, MatchRequest(size=8)).start()
    yield WordGame(household, actor, match.own.game_id).look().grid
    household.clock.advance(600)


@pytest.mark.parametrize("boards_of", [boards_of_games, boards_in_company])
def test_each_kind_of_game_is_screened(household, alice, bob, boards_of):
    for number in range(GAMES):
        for grid in boards_of(household, alice, number):
            assert not unfit_in_a_line(grid), str(grid)


def test_the_deal_command_is_screened(wordstats):
    dealt = wordstats.json("deal", "--size", "5", "--count", "107", "--seed", "r")
    assert len(dealt) == 107
    assert not any(unfit_in_a_line(Grid(tuple(chain(*each["rows"])), 5)) for each in dealt)
