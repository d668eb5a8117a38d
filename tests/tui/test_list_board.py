import pytest

from tests.support.games import play
from tests.support.list_boards import FOLDED, hidden_in, stored_list
from tests.support.pilot import running
from wordstats.play.word_game.request import GameRequest
from wordstats.tui.pages.word_game import open_word_game

pytestmark = pytest.mark.anyio


@pytest.fixture
def week(household, alice):
    play(household, alice)  # No longer a newcomer.
    return stored_list(household)


async def test_the_menu_leads_to_a_board_whose_blanks_fill_in(household, week):
    stored_list(household, "cat", "another")
    async with running(household) as player:
        for keys in (["b"], ["down", "enter"], ["down", "enter"]):
            await player.press(*keys)
        assert "0 of 11 list words" in player.text
        assert "7 _______ I ___ you." in player.text
        assert not [word for word in FOLDED if word in player.text.lower()]
        await player.press(*"february", "enter", "up")
        assert "✓ February" in player.text
        assert "9 letters: What you have learnt." in player.text
        await player.press("?")
        assert "letters, starting with" in player.text


async def test_the_results_lead_to_the_next_board(household, week):
    request = GameRequest(words=week, size=4)
    async with running(household, lambda app: open_word_game(app, request)) as player:
        assert "board 1 of" in player.text
        for word in hidden_in(household, 2):
            await player.press(*word, "enter")
        assert "Next board" in player.text
        await player.press("ctrl+n")
        assert "board 2 of" in player.text
