import sqlite3
from contextlib import closing, contextmanager

import pytest
from textual import events

from tests.support.games import BOARD, answers, play
from tests.support.pilot import running
from wordstats import WordGame
from wordstats.household.actor import Actor
from wordstats.household.house_rules import rules_of
from wordstats.play.word_game.request import GameRequest
from wordstats.rules.letters import face
from wordstats.rules.terms import State
from wordstats.tui.board import BoardView
from wordstats.tui.pages.word_game import open_word_game

pytestmark = pytest.mark.anyio


@pytest.fixture
def playing(household, alice):
    play(household, alice)  # No longer a newcomer.

    def open_game(**request):
        wanted = GameRequest(**(request or {"board": BOARD}))
        return running(household, lambda app: open_word_game(app, wanted))

    return open_game


def board(player):
    return player.app.screen.query_one(BoardView)


def game(player):
    return player.app.screen.game.snapshot


async def test_a_newcomer_gives_a_name_reads_the_rules_and_starts_the_clock(
    household, clock, no_colour
):
    async with running(household) as player:
        await player.press("backspace", "enter")
        assert "cannot be empty" in player.text
        await player.press(*"zoe", "enter")
        await player.press("p")
        player.matches_snapshot("rules")
        clock.advance(60)
        await player.press("enter")
        assert (game(player).player, game(player).time_left_ms) == ("zoe", 180_000)


async def test_the_game_and_its_results(playing, no_colour):
    async with playing() as player:
        await player.press(*"real ratel", "enter", *"plan")
        player.matches_snapshot("game")
        await player.press("ctrl+e")
        await player.press("right")
        player.matches_snapshot("results")


async def test_each_kind_of_word_gets_its_own_feedback(playing):
    async with playing() as player:
        for word, feedback in [
            ("pet ", "✓ pet: +3"),
            ("PET ", "= pet: already played"),
            ("prs ", "✗ prs: P does not touch R"),
        ]:
            await player.press(*word)
            assert feedback in player.text


async def test_the_path_follows_the_typing_and_a_dead_end_shows_at_once(playing):
    async with playing() as player:
        await player.press(*"pla")
        assert board(player).path == (0, 4, 5)
        await player.press("g")
        assert "A does not touch G" in player.text
        await player.press("backspace", "n")
        assert board(player).path == (0, 4, 5, 10)
        assert "does not touch" not in player.text


async def test_the_last_word_can_be_recalled(playing):
    async with playing() as player:
        await player.press(*"plant ", "up", "s", "enter")
        assert game(player).words == ("plant", "plants")


async def test_no_key_is_lost_or_reordered_around_a_reroll(playing):
    async with playing() as player:
        await player.press(*"plaster re", "ctrl+r", *"xyz")
        assert (game(player).words, game(player).score) == (("plaster",), 2)
        assert "XYZ▌" in player.text


@pytest.mark.parametrize("turns", [0, 1])
async def test_words_can_be_clicked_or_dragged_on_a_turned_board_too(playing, turns):
    async with playing() as player:
        view, pilot = board(player), player.pilot
        corner = view.cell_of(3)
        await player.press(*["tab"] * turns)
        assert (view.cell_of(0) == corner) == bool(turns)
        for place in (0, 1, 6, 6):
            await pilot.click(view, view.cell_of(place))
        await pilot.mouse_down(view, view.cell_of(2))
        for place in (1, 5, 6, 5, 4):
            await pilot.hover(view, view.cell_of(place))
        await pilot.mouse_up(view, view.cell_of(4))
        await player.settle()
        assert game(player).words == ("pet", "real")


async def test_a_pause_hides_the_board_and_the_menu_resumes_it(playing, clock):
    async with playing() as player:
        await player.press(*"pet p", "escape", "escape")
        assert board(player).grid is None
        clock.advance(999)
        await player.press("m")
        assert "Resume" in player.text
        await player.press("r")
        assert (game(player).time_left_ms, game(player).words) == (180_000, ("pet",))


async def test_the_clock_warns_runs_out_and_late_keys_leave_the_results_up(playing, clock):
    async with playing() as player:
        clock.advance(165)
        await player.wait_for("Hurry!")
        clock.advance(15)
        await player.wait_for("Time is up.")
        await player.press(*"real q", "enter", "escape")
        assert player.page == "ResultsPage"
        clock.advance(2)
        await player.press("escape")
        assert player.page == "MenuPage"


async def test_results_show_paths_and_meanings_share_the_code_and_play_again(playing):
    async with playing(seed="x") as player:
        await player.press("ctrl+r", "ctrl+c")
        review = player.app.screen.review
        await player.press("down")
        missed = review.missed[1]
        assert (board(player).grid, board(player).path) == (
            review.boards[missed.board].grid,
            missed.path,
        )
        await player.press("ctrl+y")
        assert player.app.clipboard == review.code
        await player.press("ctrl+d")
        await player.press("end")
        await player.wait_for("Re-roll 1 cost 5")
        await player.press("escape")
        await player.press("ctrl+n")
        assert game(player).grid != review.boards[0].grid


async def test_an_untimed_game_has_hints_and_a_daily_no_reroll(playing):
    async with playing(untimed=True) as player:
        await player.press("?")
        assert "Try a word" in player.text
    async with playing(daily=True) as player:
        await player.press("ctrl+r")
        assert "Re-roll" not in player.text
        assert game(player).score == 0


async def test_the_largest_board_fits_the_smallest_window(playing, no_colour):
    async with playing(board="abcdefgh/ijklmnop/qrstuvwx/yzabcdef/" * 2) as player:
        rows = [line.split()[:8] for line in player.text.splitlines()]
        assert all(list(map(face, row)) in rows for row in game(player).grid.rows)


async def test_too_small_a_window_says_so_and_pauses(playing):
    async with playing() as player:
        await player.pilot.resize_terminal(60, 20)
        await player.press("enter")
        assert "too small: 60x20" in player.text
        assert game(player).state is State.PAUSED
        await player.pilot.resize_terminal(140, 45)
        await player.press("enter")
        assert "too small" not in player.text
        assert game(player).state is State.RUNNING


async def test_leaving_the_app_pauses_the_game(playing, household, alice):
    async with playing() as player:
        await player.pilot.press("ctrl+q")
    assert WordGame.latest_unfinished(household, alice.id).snapshot.state is State.PAUSED


async def test_one_key_allows_a_refused_word_or_blocks_a_found_one(playing, household, alice):
    async with playing() as player:
        await player.press(*"pet pers ", "ctrl+e")
        await player.press("ctrl+w")
        await player.press("down")
        await player.press("ctrl+w")
        assert rules_of(household, Actor.owner(alice.id)) == (["pers"], ["pet"])


async def test_a_game_paused_from_elsewhere_just_shows_as_paused(playing, household, alice):
    async with playing() as player:
        elsewhere = WordGame.latest_unfinished(household, alice.id)
        elsewhere.start()
        elsewhere.pause()
        await player.press(*"pet ")
        assert "Paused." in player.text


async def test_a_long_paste_is_played_whole_and_one_over_the_limit_says_so(playing, household):
    async with playing() as player:
        words = answers(household, player.app.screen.game)[:40]
        player.app.post_message(events.Paste("\n".join(words) + ", pla"))
        await player.settle()
        assert game(player).words == tuple(words)
        player.app.post_message(events.Paste("pet " * 2000))
        await player.settle()
        assert "Nothing was pasted" in player.text
        assert "PLA▌" in player.text


@contextmanager
def locked(household):
    with closing(sqlite3.connect(household.db.location.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_a_locked_database_loses_neither_the_word_nor_the_time(playing, household, clock):
    async with playing() as player:
        clock.advance(10)
        with locked(household):
            await player.press(*"plaster real pe")
            await player.wait_for("Waiting for the database")
            clock.advance(500)
            await player.press("t", "enter")
        await player.wait_for("3 words")
        assert (game(player).words, game(player).time_left_ms) == (
            ("plaster", "real", "pet"),
            170_000,
        )


async def test_a_locked_database_holds_a_choice_from_the_menu_too(household, alice):
    async with running(household) as player:
        with locked(household):
            await player.press("h")
            await player.wait_for("Waiting for the database")
        await player.wait_for("Hangman · alice")
