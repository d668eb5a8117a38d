"""No stray key, and no mistyped name, costs anything; and no clock starts unasked."""

import pytest

from tests.support.games import BOARD, play, play_dealt
from tests.support.pilot import running
from wordstats import WordGame
from wordstats.common.line_editing import EDITING_KEYS
from wordstats.household.actor import Actor
from wordstats.household.house_rules import make_rules, rules_of
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.terms import State
from wordstats.tui.pages.word_game import open_word_game

pytestmark = pytest.mark.anyio


@pytest.fixture
def playing(household, alice):
    play(household, alice)  # No longer a newcomer.
    return lambda **request: running(
        household, lambda app: open_word_game(app, GameRequest(**request))
    )


def game(player):
    return player.app.screen.game.snapshot


async def test_a_shells_keys_edit_the_word(playing):
    async with playing(board=BOARD) as player:
        await player.press(*"last", "ctrl+a", "p")
        assert "P▌LAST" in player.text
        await player.press("ctrl+e", *"er ", *"oops", "ctrl+w", *"petxx", "left", "ctrl+b")
        await player.press("ctrl+k", "enter", *"oops", "ctrl+u", *"real ")
        assert game(player).words == ("plaster", "pet", "real")


async def test_a_shells_keys_harm_neither_a_daily_nor_its_results(playing, household, alice):
    async with playing(daily=True) as player:
        await player.press(*EDITING_KEYS)
        assert game(player).state is State.RUNNING
        await player.press("ctrl+x")
        await player.press("down", "enter")
        await player.press("ctrl+a", "ctrl+e", "ctrl+w", "ctrl+u", "ctrl+k", "ctrl+x")
        assert player.page == "ResultsPage"
        assert rules_of(household, Actor.owner(alice.id)) == ([], [])


@pytest.mark.parametrize("key", ["ctrl+x", "ctrl+c"])
@pytest.mark.parametrize("answer", [["escape"], [*"yes", "enter"]])
async def test_ending_is_asked_about_with_the_board_hidden(playing, clock, no_colour, key, answer):
    async with playing(daily=True) as player:
        handle = player.app.screen.game
        await player.press(key)
        assert "End this game?" in player.text
        assert (handle.snapshot.state, handle.snapshot.grid) == (State.PAUSED, None)
        clock.advance(500)
        await player.press(*answer)
        assert (game(player).state, game(player).time_left_ms) == (State.RUNNING, 180_000)


async def test_ending_after_the_bell_asks_nothing(playing, clock):
    async with playing(daily=True) as player:
        clock.advance(500)
        player.app.screen.interrupt()
        await player.settle()
        assert player.page == "TimeUpPage"


async def test_block_names_its_undo_which_puts_back_the_earlier_rule(playing, household, alice):
    actor = Actor.owner(alice.id)
    make_rules(household, actor, ["pers"], True)
    async with playing(board=BOARD) as player:
        await player.press(*"pers ", "ctrl+x")
        await player.press("ctrl+o")
        assert rules_of(household, actor) == ([], ["pers"])
        assert "^O Undo" in player.text
        await player.press("ctrl+o")
        assert rules_of(household, actor) == (["pers"], [])
        assert "^O Block" in player.text


async def test_a_drills_clock_waits_for_its_task_each_time(playing, household, alice, clock):
    async with playing(drill="edges") as player:
        for _ in range(2):
            assert "Your drill" in player.text
            assert WordGame.latest_unfinished(household, alice.id) is None
            clock.advance(30)
            await player.press("enter")
            assert game(player).time_left_ms == 60_000
            await player.press("ctrl+x")
            await player.press("ctrl+n")


async def test_a_played_code_shows_both_scores_and_enter_starts_nothing(
    playing, household, alice, bob
):
    own = play_dealt(household, alice, 2).review()
    his = play_dealt(household, bob, 4, code=own.code).review()
    async with playing(code=his.postcard) as player:
        assert f"You scored {own.score} points" in player.text
        assert f"The sender scored {his.score} points" in player.text
        await player.press("enter")
        assert player.app.screen.review.id == own.id
        await player.press("escape")
        await player.press("end", "enter")
        assert game(player).state is State.RUNNING


async def test_a_race_on_the_daily_is_announced(playing, household, alice, bob):
    play_dealt(household, bob, 2, daily=True)
    async with playing(vs="bob") as player:
        assert "today's daily board" in player.text
        await player.press("enter")
        assert player.page == "MenuPage"
        assert WordGame.latest_unfinished(household, alice.id) is None


async def test_a_slip_in_a_name_for_a_round_is_asked_about(household, players, alice, bob):
    async with running(household) as player:
        await player.press("t")
        await player.press(*"bbo")
        await player.press("enter")
        assert "Did you mean bob?" in player.text
        await player.press("enter")
        assert "[2] bob" in player.text
    assert len(players.all()) == 2


async def test_a_slip_on_the_players_page_is_asked_about(household, players, alice, bob):
    async with running(household) as player:
        await player.press("w")
        await player.press(*"bobb")
        await player.press("enter")
        await player.press("escape")
        assert player.page == "PlayersPage"
        await player.press("enter")
        await player.press("enter")
        assert "Playing as bob" in player.text
    assert len(players.all()) == 2


async def test_noughts_and_crosses_is_resigned_only_on_a_yes(household, alice):
    async with running(household) as player:
        await player.press("n")
        await player.press("end", "enter")
        table = player.app.screen.table
        await player.press(*"a1b2", "ctrl+e", "ctrl+x")
        assert table.look().outcome is None
        await player.press("down", "enter")
        assert table.look().outcome


async def test_a_second_escape_leaves_a_paused_game_paused(playing):
    async with playing(daily=True) as player:
        handle = player.app.screen.game
        await player.press("escape")
        await player.press("escape")
        assert (player.page, handle.look().state) == ("MenuPage", State.PAUSED)
