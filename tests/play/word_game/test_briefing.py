"""What is said before a clock starts, and where Play again may lead."""

import pytest
from sqlalchemy import func, select

from tests.support.games import answers, play, play_dealt, start
from wordstats.household.actor import Actor
from wordstats.model import Game
from wordstats.play.word_game.briefing import briefing_for, briefing_for_another
from wordstats.play.word_game.ending import question_before_ending
from wordstats.play.word_game.request import GameRequest
from wordstats.rules import share_code


@pytest.fixture
def brief(household, alice):
    def games():
        with household.db.reading() as session:
            return session.scalar(select(func.count(Game.id)))

    def brief(**request):
        before = games()
        briefing = briefing_for(household, Actor.owner(alice.id), GameRequest(**request))
        assert games() == before
        return briefing

    return brief


def test_a_game_that_is_what_was_asked_for_needs_no_briefing(household, brief, bob):
    code = play_dealt(household, bob, 2).review().code
    for request in ({}, {"daily": True}, {"code": code}, {"vs": "bob"}, {"vs": "computer"}):
        assert brief(**request) is None


def test_a_drills_briefing_is_the_task_of_its_game(household, alice, brief):
    for skill in ("weakest", "edges"):
        briefing = brief(drill=skill)
        game = play(household, alice, drill=skill).snapshot
        assert (briefing.lines[0], briefing.is_expected) == (game.task, True)
        assert briefing_for_another(game) == briefing
    assert briefing_for_another(play(household, alice).snapshot) is None


def test_a_played_board_shows_both_scores(household, alice, bob, brief):
    own = play_dealt(household, alice, 2).review()
    his = play_dealt(household, bob, 5, code=own.code).review()
    replay = play_dealt(household, alice, 9, code=own.code).review()
    yours = f"You scored {own.score} points on 2030-03-14 (4x4, 3 min)."
    theirs = f"The sender scored {his.score} points."
    pastes = {
        own.code: [yours],
        his.postcard: [yours, theirs],
        " ".join(f"Beat this: 7 points, 1 word\n{his.postcard}\nbye".split()): [yours, theirs],
        f"{replay.postcard}\n{his.postcard}": [yours, theirs],
        f"{his.postcard}\nCode: {own.code}": [yours],
        replay.postcard: [yours, f"The sender scored {replay.score} points, in a replay."],
    }
    for pasted, scores in pastes.items():
        briefing = brief(code=pasted)
        assert briefing.lines[:-2] == scores
        assert (briefing.is_replay, briefing.is_expected, briefing.game_id) == (True, False, own.id)


def test_the_score_shown_is_that_of_the_board_in_the_code(household, alice, brief):
    game = start(household, alice)
    code = share_code.encode(share_code.SharedBoard(game.snapshot.grid, 3, 3, "fair"))
    points = game.submit(answers(household, game)[0]).points
    game.reroll()
    game.submit(answers(household, game)[0])
    unfinished = brief(code=code)
    assert f"You have {points} points on it so far" in unfinished.lines[0]
    assert unfinished.game_id is None
    game.quit()
    assert f"You scored {points} points" in brief(code=code).lines[0]


def test_a_daily_is_announced_when_a_code_or_a_race_leads_to_it(household, alice, bob, brief):
    his = play_dealt(household, bob, 3, daily=True).review()
    assert brief(vs="bob").lines[0] == "The next race is on today's daily board."
    assert brief(vs="bob", daily=True) is None
    by_code = brief(code=his.postcard)
    assert by_code.lines[:2] == [
        "That code is for today's daily board.",
        f"The sender scored {his.score} points.",
    ]
    assert (by_code.is_expected, by_code.is_replay) == (False, False)

    game = start(household, alice, daily=True)
    assert brief(code=his.code).start == "Carry on the daily board"
    assert brief(daily=True) is None
    game.submit(answers(household, game)[0])
    game.quit()
    done = brief(code=his.postcard)
    assert f"is done: {game.snapshot.score} points" in done.lines[0]
    assert by_code.lines[1] in done.lines
    assert (done.is_replay, done.game_id) == (True, game.id)


def test_playing_again_after_a_race_never_begins_a_daily(household, alice, bob):
    for is_daily in (False, True, False, False):
        play_dealt(household, bob, 3, daily=is_daily)
    race = play(household, alice, vs="bob")
    for _ in range(2):
        race = race.again()
        assert race.quit().name == "Race"
    another = race.again().snapshot
    assert (another.name, another.rival) == ("Word game", None)


def test_only_a_game_that_counts_is_asked_about_before_it_ends(household, alice):
    for request in ({"daily": True}, {"seed": "x"}):
        game = start(household, alice, **request)
        assert question_before_ending(household, game.id).title == "End this game?"
        game.quit()
        assert question_before_ending(household, game.id) is None
    for request in ({"daily": True}, {"untimed": True}, {"drill": "edges"}):
        assert question_before_ending(household, start(household, alice, **request).id) is None
