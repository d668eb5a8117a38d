import pytest

from tests.support.games import answers, start
from wordstats.model import Game
from wordstats.statistics.fair_attempts import fair_attempts, fair_boards


def act_out(household, player, script, **request):
    """A number is that many seconds, and `word` is one not yet played."""
    game = start(household, player, **request)
    for step in script.split():
        if step.isdigit():
            household.clock.advance(int(step))
            game.refresh()
        elif step == "word":
            fresh = next(w for w in answers(household, game) if w not in game.snapshot.words)
            assert game.submit(fresh).accepted
        else:
            getattr(game, step)()
    return game.snapshot.id


def fair_numbers(household, game_id):
    with household.db.reading() as session:
        numbers = [board.number for board in fair_boards(session.get_one(Game, game_id))]
        assert fair_attempts(session, [game_id]) == {(game_id, number) for number in numbers}
    return numbers


@pytest.mark.parametrize(
    ("script", "fair"),
    [
        ("word 180", [0]),
        ("180", []),
        ("word 59 quit", []),
        ("word 60 quit", [0]),
        ("word " * 9 + "quit", []),
        ("word " * 10 + "quit", [0]),
        ("word 100", []),
        ("2 reroll word 180", [1]),
        ("word 5 reroll 100 word 80", [1]),
        ("70 word reroll word 110", [0, 1]),
        ("170 word reroll word 10", [0]),
    ],
)
def test_a_fair_go_is_a_minute_with_a_word_or_ten_words(household, alice, script, fair):
    assert fair_numbers(household, act_out(household, alice, script)) == fair


def test_half_of_a_short_clock_is_a_fair_go(household, alice):
    assert fair_numbers(household, act_out(household, alice, "reroll 30 word 30", minutes=1)) == [1]
    assert fair_numbers(household, act_out(household, alice, "reroll 31 word 29", minutes=1)) == []


def test_a_replay_is_no_fair_go(household, alice):
    first, again = (act_out(household, alice, "word 180", daily=True) for _ in range(2))
    assert (fair_numbers(household, first), fair_numbers(household, again)) == ([0], [])
