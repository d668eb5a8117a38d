from dataclasses import replace

import pytest

from wordstats import scope_for
from wordstats.common.errors import InputError, MoveError
from wordstats.household.actor import Actor
from wordstats.play.oxo.away import record_away_game
from wordstats.play.oxo.controller import Controller, NoMove
from wordstats.play.oxo.handle import OxoHandle
from wordstats.play.oxo.request import OxoRequest
from wordstats.rules.oxo import Mark, Position
from wordstats.statistics.views.oxo import OxoStatistics

X_WINS, DRAW = "a1 b1 a2 b2 a3", "a1 b2 a2 a3 c1 b1 b3 c2 c3"


class Script:
    def __init__(self, *decisions):
        self.decisions = iter(decisions)

    def decide(self, board):
        decision = next(self.decisions)
        return Position.parse(decision) if isinstance(decision, str) else decision


class Log(list):
    def show(self, game):
        self.append(str(game.outcome or game.moves[-1]))

    def refuse(self, error):
        self.append(type(error).__name__)


@pytest.fixture
def table(household, alice):
    def table(moves="", opener=OxoHandle.begin, **request):
        table = opener(household, Actor.owner(alice.id), OxoRequest(**request))
        for move in moves.split():
            now = table.snapshot
            table.move(now.board.turn, Position.parse(move), len(now.moves) + 1)
        return table

    return table


def record(household, name):
    return OxoStatistics(household.db, scope_for(household, name)).to_json()


def test_the_controller_asks_the_same_seat_again_after_a_refusal(table):
    log = Log()
    seats = {
        Mark.X: Script("b2", NoMove.RESIGN),
        Mark.O: Script("?", "d1", "b2", NoMove.NOT_YET, "a1"),
    }
    controller = Controller(table(), seats, log)
    for _ in range(9):
        controller.step()
    assert log == ["b2", "MalformedMoveError", "OffBoardError", "TakenSquareError", "a1", "O wins"]


def test_a_move_out_of_turn_or_sent_twice_changes_nothing(table):
    game = table("b2 a1")
    for mark, square, number in [(Mark.O, "c3", 3), (Mark.X, "c3", 1), (Mark.X, "b2", 3)]:
        with pytest.raises(MoveError):
            game.move(mark, Position.parse(square), number)
    assert len(game.look().moves) == 2


def test_an_unfinished_game_against_the_same_opponent_is_carried_on(table, household, alice):
    requests = [
        {},
        {"opponent": "bob"},
        {"opponent": "computer"},
        {"opponent": "computer", "level": "easy"},
    ]
    ids = [table("b2", OxoHandle.open, **request).snapshot.id for request in requests]
    assert len(set(ids)) == 4
    assert [table("", OxoHandle.open, **request).snapshot.id for request in requests] == ids
    assert (
        OxoHandle.unfinished(household, Actor.owner(alice.id), OxoRequest()).snapshot.id == ids[-1]
    )


def test_a_rematch_swaps_who_starts(table, alice):
    seats = table(X_WINS, opponent="computer", level="easy").rematch().snapshot.seats
    assert list(map(str, seats.values())) == ["computer (easy)", "alice"]


def test_results_are_recorded_for_both_by_opponent_and_level(table, household, players):
    table(X_WINS, opponent="bob")
    table(X_WINS, opponent="computer", mark="o")
    table(DRAW, opponent="computer", level="perfect")
    table("b2").resign(Mark.O)
    table("b2")
    hers = record(household, "alice")
    assert [hers[key] for key in ("played", "won", "lost", "drawn")] == [4, 2, 1, 1]
    assert {name: r["played"] for name, r in hers["by_opponent"].items()} == {
        "bob": 1,
        "computer": 2,
        "guest": 1,
    }
    assert hers["by_level"]["medium"] == {"played": 1, "won": 0, "lost": 1, "drawn": 0}
    assert players.current().name == "alice"
    assert record(household, "bob")["by_opponent"]["alice"]["lost"] == 1
    players.remove("alice")
    assert record(household, "bob")["by_opponent"]["guest"]["lost"] == 1


def test_nobody_plays_themselves(table):
    with pytest.raises(InputError, match="both seats"):
        table(opponent="ALICE")


def test_the_plain_display(wordstats):
    output = wordstats("oxo", input="a2\na1\nb3\nb2\nc1\nc3\n")
    assert "  123\na OX.\nb ..X\nc ...\nPlayer O's move: " in output
    assert "a OX.   *..\nb .OX   .*.\nc X.O   ..*\nO wins\n" in output
    assert "X lost the game with c1, on move 5; c3 would have held it." in output


def test_the_computer_opens_as_x_and_quit_resigns(wordstats):
    assert "X played" in wordstats("oxo", "--vs", "computer", "--as", "o", input="")
    assert "X wins\nO resigned." in wordstats("oxo", "--resume", input="/quit\n")
    assert wordstats.json("stats", "oxo")["lost"] == 1
    assert "Add --vs computer" in wordstats.refusal("oxo", "--level", "easy")


def test_joining_a_game_in_the_hosts_own_database_records_it_once_for_each(table, household, bob):
    as_joined = replace(table(X_WINS).snapshot, yours=(Mark.O,))
    for _ in range(2):
        record_away_game(household, Actor.owner(bob.id), as_joined)
    hosts, joiners = record(household, "alice"), record(household, "bob")
    assert (hosts["played"], hosts["won"], joiners["played"], joiners["lost"]) == (1, 1, 1, 1)
