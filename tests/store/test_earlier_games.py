"""Games that an earlier release marked wrongly are put right, in a database and in an export."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.games import answers, play, play_dealt, start
from tests.support.history import roll_back
from wordstats import Game, GameRequest, WordGame, scope_for
from wordstats.household.actor import OWNER, Actor
from wordstats.household.transfer import export_to, import_from
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.daily import daily_status
from wordstats.statistics.views.versus import VersusStatistics
from wordstats.store.database import Database

DAY = 86_400
ADDED_IN_5 = ("resumed_on", "ranking", "par", "par_is_guess", "keeps_refusals")


@pytest.fixture
def by_upgrade(household, db_place):
    def by_upgrade(revision="0009"):
        roll_back(household.db, revision)
        return replace(household, db=Database(db_place))

    return by_upgrade


@pytest.fixture
def by_import(household, tmp_path):
    def by_import():
        export_to(household, path := tmp_path / "old.json")
        export = json.loads(path.read_text(encoding="utf-8"))
        export["version"] = 4
        del export["deletions"], export["counts"]["deletions"]
        for game in export["games"]:
            for key in ADDED_IN_5:
                del game[key]
            for board in game["boards"]:
                del board["is_for_child"]
            if game["exclusion"] == "a child's board":
                game["exclusion"] = None
        path.write_text(json.dumps(export), encoding="utf-8")
        import_from(fresh := replace(household, db=Database(tmp_path / "fresh.db")), path)
        return fresh

    return by_import


@pytest.fixture(params=["by_upgrade", "by_import"])
def reopened(request):
    return request.getfixturevalue(request.param)


def review(household, game):
    return WordGame(household, OWNER, game.id).review()


def test_an_adults_game_on_a_childs_board_is_marked(household, players, alice, bob, reopened):
    players.adjust_settings("bob", {"vocabulary": "child"})
    for player in (bob, alice):
        daily = play_dealt(household, player, 2, daily=True)
    his = play_dealt(household, bob, 2)
    race, own = play_dealt(household, alice, 2, vs="bob"), play_dealt(household, alice, 2)
    raced_by_him = play_dealt(household, bob, 2, vs="alice")
    with reopened() as now:
        marks = [
            review(now, game).why_not_counted for game in (daily, his, race, own, raced_by_him)
        ]
    assert marks == [None, None, "a child's board", None, None]


def test_a_daily_that_was_finished_days_later_mends_no_streak(household, alice, clock, reopened):
    left = start(household, alice, daily=True)
    left.submit(answers(household, left)[0])
    left.pause()
    clock.advance(DAY)
    play_dealt(household, alice, 1, daily=True)
    clock.advance(900)
    left.start()
    clock.advance(181)
    left.refresh()
    with reopened() as now:
        assert daily_status(now, Actor.owner(alice.id)).streak == 1


def test_a_stored_handicap_round_goes_by_its_result(household, players, alice, bob, by_upgrade):
    play_dealt(household, alice, 30)
    played = RoundHandle.begin(household, Actor.owner(alice.id), RoundRequest(("bob",), "handicap"))
    for turn, count in zip(played.snapshot.turns, (8, 7), strict=True):
        game = played.turn(turn.game_id)
        game.start()
        for word in answers(household, game)[:count]:
            game.submit(word)
        game.quit()
    assert played.look().results.standings[0].player == "bob"
    with by_upgrade() as now:
        assert (
            VersusStatistics(now.db, scope_for(now, "bob", opponent="alice")).to_json()["won"] == 1
        )


@pytest.mark.parametrize(("revision", "accuracy"), [("0005", None), ("0009", 1)])
def test_accuracy_is_unknown_only_before_refusals_were_kept(
    household, alice, by_upgrade, revision, accuracy
):
    games = play(household, alice, "real"), play_dealt(household, alice, 2)
    with by_upgrade(revision) as now:
        assert [review(now, game).tries.accuracy for game in games] == [accuracy] * 2


def test_such_games_are_told_apart_after_an_earlier_upgrade(household, alice, clock, by_upgrade):
    old = play_dealt(household, alice, 2)
    with by_upgrade("0005") as first:
        new = play_dealt(first, alice, 2)
    with by_upgrade("0009") as now:
        assert [review(now, game).tries.accuracy for game in (old, new)] == [None, 1]


def test_a_daily_whose_end_was_only_noticed_late_keeps_its_day(household, alice, clock, reopened):
    game = play_dealt(household, alice, 1, daily=True)
    with household.db.writing() as session:
        session.get_one(Game, game.id).ended_at += timedelta(days=1)
    clock.advance(DAY)
    play_dealt(household, alice, 1, daily=True)
    with reopened() as now:
        assert daily_status(now, Actor.owner(alice.id)).streak == 2


def test_a_childs_turn_on_an_adults_board_marks_nobody(household, players, alice, bob, reopened):
    players.add("cy", vocabulary="child")
    hers = play_dealt(household, alice, 2)
    request = RoundRequest(("cy",), game=GameRequest(code=hers.review().code))
    RoundHandle.begin(household, Actor.owner(bob.id), request)
    with reopened() as now:
        assert review(now, hers).why_not_counted is None
