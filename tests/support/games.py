import json

from wordstats import WordGame, scope_for
from wordstats.engine.solver import solve
from wordstats.play.word_game.request import GameRequest
from wordstats.statistics.base import Page
from wordstats.statistics.views.registry import VIEWS, view_named

BOARD = "pers/latg/sine/ters"


def start(household, player, timer=None, **request):
    game = WordGame.new(household, player.id, GameRequest(**request), timer)
    game.start()
    return game


def play(household, player, words="", **request):
    """A whole game, on BOARD unless asked otherwise."""
    game = start(household, player, **(request or {"board": BOARD}))
    for word in words.split():
        assert game.reroll() if word == "/reroll" else game.submit(word).accepted, word
    game.quit()
    return game


def answers(household, game):
    """The common words of the board in play, longest first."""
    now = game.snapshot
    solutions = solve(now.grid, game.dictionary.lexicon(), now.min_length)
    return [solution.word for solution in solutions if solution.common]


def play_briefly(household, player, **request):
    """A game that is ended early after one short word, which is the least that counts."""
    game = start(household, player, **request)
    assert game.submit(answers(household, game)[-1]).accepted
    game.quit()
    return game


def play_dealt(household, player, word_count, **request):
    """A game on a dealt board, in which the longest words are found before time runs out."""
    game = start(household, player, **request)
    for word in answers(household, game)[:word_count] if word_count else ():
        assert game.submit(word).accepted
    household.clock.advance(301)
    game.refresh()
    return game


def every_view(household, *names):
    """All the statistics of these players, as JSON."""
    views = {}
    for name in names:
        for view in VIEWS:
            other = next((n for n in names if n != name), None) if view == "versus" else None
            scope = scope_for(household, name, opponent=other)
            views[f"{name} {view}"] = view_named(view)(household.db, scope, Page()).to_json()
    return json.loads(json.dumps(views))
