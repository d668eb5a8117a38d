import pytest

from tests.support.pilot import running
from tests.support.spelling import add_list, spell
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists

pytestmark = pytest.mark.anyio


@pytest.fixture
def week(household):
    add_list(household, "week", "because friend")


async def test_the_app_covers_marks_and_finishes(household, week, alice):
    async with running(household) as player:
        await player.press("l")
        assert "b e c a u s e" in player.text
        await player.press("b")
        assert "b e c" not in player.text
        await player.press(*"ecuase", "enter")
        assert "You wrote:  b e c u a s e" in player.text
        await player.press("enter", "enter", *"frx", "tab")
        assert "f r i e n d" in player.text
        await player.press(*"friend", "enter", *"becausee", "backspace", "enter")
        assert "To practise again: because." in player.text
        await player.press("ctrl+n")
        assert "Word 1 of 1" in player.text


async def test_the_app_opens_a_pupils_misspellings_from_the_class(household, week, bob):
    spell(household, bob, "week", "because freind")
    async with running(household) as player:
        await player.press("v")
        await player.press("shift+tab", "ctrl+o")
        assert "Hardest words" in player.text
        await player.press("enter")
        await player.press("right")
        assert "bob, friend: shaky" in player.text
        assert "freind" in player.text


async def test_practising_again_takes_the_list_as_it_now_stands(household, week, alice):
    async with running(household) as player:
        await player.press("l")
        await player.press(*"because", "enter", *"friend", "enter")
        add_list(household, "week", "cat")
        await player.press("ctrl+n")
        await player.press(*"cat", "enter")
        assert "1 of 1 word right first time" in player.text
        WordLists(household, OWNER).remove("week")
        await player.press("ctrl+n")
        assert player.page == "MenuPage"
