import pytest

from tests.support.games import play
from tests.support.pilot import running
from wordstats.tui.pages.results import ResultsPage

pytestmark = pytest.mark.anyio


def results(household, game):
    review = game.review()
    return running(household, lambda app: app.show(ResultsPage(review, app.show_menu)))


async def test_choosing_a_tile_lists_the_missed_words_through_it(household, alice):
    async with results(
        household, play(household, alice, "rat", board="ratx/xtsx/xxxx/xxxx")
    ) as player:
        page = player.app.screen
        board = page.query_one("BoardView")
        await player.pilot.click(board, board.cell_of(0))
        await player.wait_for("Through R")
        listed = {word.word for word in page.focused.words}
        assert listed == {miss.word for miss in page.review.missed if "r" in miss.word}
        assert len(listed) < len(page.review.missed)
        await player.pilot.click(board, board.cell_of(15))
        await player.wait_for("No missed word runs through that tile.")
        await player.press("ctrl+f")
        await player.wait_for(f"Missed {len(page.review.missed)}")


async def test_one_key_leads_from_the_advice_to_its_drill(household, alice):
    game = play(household, alice, "plant pet rat real tear sine late tile line ten")
    async with results(household, game) as player:
        assert game.review().advice.headline in player.text
        await player.press("ctrl+g")
        assert "Your drill" in player.text
        await player.press("enter")
        assert "Drill" in player.app.screen.heading()
