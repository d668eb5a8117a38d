import pytest

from tests.support.games import play, play_dealt
from tests.support.pilot import running
from wordstats.household.actor import Actor
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Variant
from wordstats.statistics.views.registry import VIEWS

pytestmark = pytest.mark.anyio


def tabs_to(name):
    return ["tab"] * list(VIEWS).index(name)


async def test_only_the_open_group_shows_its_views(household, alice):
    async with running(household) as player:
        await player.press("v")
        assert "Rivals" in player.text
        assert "Leaders" not in player.text
        await player.press("right", "right")
        assert "Versus" in player.text
        assert "Summary" not in player.text


async def test_a_filter_lasts_across_views_even_past_one_that_has_no_use_for_it(household, alice):
    play_dealt(household, alice, 1)
    play_dealt(household, alice, 1, size=5)
    async with running(household) as player:
        await player.press("v")
        await player.press("1", "1")
        assert "Summary: alice (5x5)" in player.text
        await player.press("left")
        assert "Size" not in player.text
        await player.press("right", "tab")
        assert "5x5, 3 min" in player.text
        assert "4x4" not in player.text
        await player.press("2", "3")
        assert "Nothing here fits the filter (5x5, 1 min, since 2030-03-14)" in player.text


async def test_a_report_that_is_cut_short_has_a_next_page(household, alice):
    for letter in "abcdefghijklmnopqrstu":
        request = GuessingRequest(Variant.APPLES, word=f"w{letter}")
        game = GuessingHandle.begin(household, Actor.owner(alice.id), request)
        game.guess("z")
        game.quit()
    async with running(household) as player:
        await player.press("v")
        await player.press(*tabs_to("hangman"))
        assert "1 to 20 of 21" in player.text
        await player.press("ctrl+n")
        assert "21 to 21 of 21" in player.text


async def test_the_computer_is_among_the_opponents(household, alice, bob):
    play(household, alice, vs="computer")
    async with running(household) as player:
        await player.press("v")
        await player.press("ctrl+o", *tabs_to("versus"))
        assert "Head to head: alice against bob" in player.text
        await player.press(" ")
        assert "Head to head: alice against the computer" in player.text


async def test_one_key_leads_from_missed_words_to_their_practice(household, alice):
    play_dealt(household, alice, 3)
    async with running(household) as player:
        await player.press("v")
        await player.press(*tabs_to("missed"))
        assert "^G Practise" in player.text
        await player.press("ctrl+g")
        await player.wait_for("Practice")
        assert player.page != "StatisticsPage"
