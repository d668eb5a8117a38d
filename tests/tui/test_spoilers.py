"""The app keeps a board's words from whoever has yet to play it."""

import pytest

from tests.support.games import answers, play_dealt
from tests.support.pilot import running
from wordstats.household.actor import Actor
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.turns.request import RoundRequest
from wordstats.play.word_game.daily import daily_status
from wordstats.tui.pages.turns import open_round

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("keys", [[], ["tab"], ["tab", "enter"]], ids=["summary", "games", "game"])
async def test_a_dailys_words_show_only_when_she_says_so(household, alice, bob, keys):
    secret = play_dealt(household, bob, 1, daily=True).review().best_word
    async with running(household, size=(100, 40)) as player:
        for key in ["v", "ctrl+o", *keys]:
            await player.press(key)
        assert "alice can still play it" in " ".join(player.text.split())
        await player.press("ctrl+r")
        await player.press("enter")  # The answer is no unless she changes it.
        assert secret not in player.text.lower()
        await player.press("ctrl+r")
        await player.press("down", "enter")
        assert secret in player.text.lower()
    assert daily_status(household, Actor.owner(alice.id)).mark == "replay"


async def test_a_paused_turn_leaves_no_word_on_the_screen(household, alice, bob):
    played = RoundHandle.begin(household, Actor.owner(alice.id), RoundRequest(("bob",)))
    async with running(household, lambda app: open_round(app, played)) as player:
        while player.page != "TurnPage":
            await player.press("enter")
        word = answers(household, player.app.screen.game)[0]
        await player.press(*word, "enter")
        assert word in player.text.lower()
        await player.press("escape")
        assert "Paused" in player.text
        assert word not in player.text.lower()
