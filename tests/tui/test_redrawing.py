"""Only what has changed is drawn again, and the screen is none the worse for it."""

import pytest

from tests.support.games import BOARD, play
from tests.support.pilot import running
from wordstats.play.word_game.request import GameRequest
from wordstats.tui import themes
from wordstats.tui.board import BoardView
from wordstats.tui.canvas import Canvas
from wordstats.tui.pages.word_game import open_word_game

pytestmark = pytest.mark.anyio


@pytest.fixture
def playing(household, alice):
    play(household, alice)
    return lambda: running(household, lambda app: open_word_game(app, GameRequest(board=BOARD)))


def drawn(widget):
    return [list(strip) for strip in widget.render_lines(widget.size.region)]


async def test_a_key_draws_only_the_rows_of_the_tile_that_it_lights(playing, monkeypatch):
    async with playing() as player:
        board, rows, strip = player.app.screen.query_one(BoardView), set(), Canvas.strip
        drawn(board)
        monkeypatch.setattr(Canvas, "strip", lambda *given: rows.add(given[1]) or strip(*given))
        await player.press("g")
        drawn(board)
        assert board.cell_of(board.path[0])[1] in rows
        assert len(rows) < board.size.height / 3


async def test_after_each_key_the_board_is_as_if_drawn_afresh(playing):
    async with playing() as player:
        board = player.app.screen.query_one(BoardView)
        before = drawn(board)
        for key in (*"plat", "backspace", "z", "tab", "escape", "ctrl+t", "escape", "enter"):
            await player.press(key)
            shown = drawn(board)
            assert shown != before, key
            board._canvas = None
            board.refresh()
            before = drawn(board)
            assert shown == before, key


async def test_a_line_that_changes_only_its_style_is_drawn_again(playing):
    async with playing() as player:
        panel, looks = player.app.screen.query_one(".side"), []
        for style in ("$error", "$success"):
            panel.say("the same words", style)
            looks.append(drawn(panel.query_one("#feedback")))
        assert looks[0] != looks[1]


@pytest.mark.parametrize("wanted", ["light", "dark"])
async def test_the_app_starts_in_the_theme_asked_for_and_can_change_it(
    playing, monkeypatch, wanted
):
    monkeypatch.setenv("WORDSTATS_THEME", wanted)
    in_turn = [themes.LIGHT, themes.DARK][:: 1 if wanted == "light" else -1]
    async with playing() as player:
        for theme in in_turn:
            assert player.app.screen.styles.background.hex.lower() == theme.background
            assert player.app.has_class("-dark-mode") == theme.dark
            await player.press("ctrl+t")
