import pytest
from textual.widgets import DataTable

from tests.support.games import BOARD, answers, play, start
from tests.support.history import fill
from tests.support.pilot import running
from wordstats.household.actor import OWNER
from wordstats.household.history import delete_game
from wordstats.statistics.views.registry import VIEWS, view_named
from wordstats.tui.board import BoardView

pytestmark = pytest.mark.anyio


async def test_the_menu(household, alice, no_colour):
    async with running(household) as player:
        player.matches_snapshot("menu")
        await player.press("down", "down", "down", "enter")
        await player.press("enter")
        assert "Daily board 2030-03-14" in player.text


async def test_players_are_added_and_switched_and_shown_as_typed(household, alice, players):
    async with running(household) as player:
        await player.press("w")
        await player.press(*"[bold]x[/]")
        await player.press("enter")
        assert "Playing as [bold]x[/]" in player.text
        for key in "vsw":
            await player.press(key)
            assert "[bold]x[/]" in player.text
            await player.press("escape")
        await player.press("w")
        await player.press("down", "enter")
        assert players.current().name == "alice"


async def test_settings_are_saved_and_the_sample_follows(household, alice, players, no_colour):
    async with running(household) as player:
        await player.press("s")
        await player.press("left", "down", "8", "up", "up", "up", "right", "z", "5")
        player.matches_snapshot("settings")
        saved = players.current().settings
        assert (saved.minutes, saved.size) == (2, 8)
        assert {letter for letter, weight in saved.weights.items() if weight > 1} == {"z"}
        assert player.app.screen.query_one(BoardView).grid.columns == 8
        await player.press("ctrl+r")
        assert players.current().settings == alice.settings


async def test_statistics_open_a_game_and_search_the_words(household, alice, bob, no_colour):
    play(household, alice, "plaster real /reroll")
    play(household, alice, "real tear")
    play(household, bob, "strangers")
    async with running(household) as player:
        await player.press("v")
        assert "Different words" in player.text
        await player.press("tab")
        player.matches_snapshot("statistics")
        await player.press("down", "enter")
        assert "Score 6" in player.text
        assert "noun:" in player.text
        await player.press("escape")
        await player.press("tab", *"st")
        assert "plaster" in player.text
        assert "real" not in player.text
        assert "strangers" not in player.text
        await player.press("ctrl+a")
        assert "strangers" in player.text


async def test_a_long_list_is_fetched_as_it_is_scrolled(household, alice):
    game = start(household, alice, board=BOARD)
    for word in answers(household, game)[:130]:
        game.submit(word)
    async with running(household) as player:
        await player.press("v")
        await player.press("tab", "tab")
        table = player.app.screen.query_one(DataTable)
        assert table.row_count == 100
        await player.press("ctrl+end")
        assert table.row_count == 130


async def test_every_view_has_a_tab_and_a_stored_list_can_be_chosen(household, players):
    fill(household)
    async with running(household) as player:
        await player.press("v")
        for name in VIEWS:
            sign = {"games": "Best word", "words": "Times"}.get(name, view_named(name).name + ":")
            assert sign.replace("Leaders:", "Leaders (") in player.text
            await player.press("tab")
        await player.press("escape")
        await player.press("s")
        await player.press("down", "down", "down", "left")
        assert players.current().settings.dictionary == "clase"
        assert "Ñ" in player.text


async def test_the_app_asks_who_is_playing_if_its_player_is_removed(household, alice, bob, players):
    play(household, alice)
    async with running(household) as player:
        await player.press("p")
        players.remove("alice")
        await player.press(*"cat", "enter")
        assert "Who is playing?" in player.text
        await player.press("enter")
        assert "Playing as bob" in player.text


async def test_a_game_that_is_deleted_elsewhere_leads_back_to_the_menu(household, alice):
    play(household, alice)
    async with running(household) as player:
        await player.press("p")
        delete_game(household, OWNER, player.app.screen.game.id)
        await player.press(*"cat", "enter")
        assert player.page == "MenuPage"
