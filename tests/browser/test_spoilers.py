"""Hidden words, and whose day it is."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.test_briefings import finish
from tests.browser.test_turns import play_a_word
from tests.browser.test_word_game import nothing_is_running
from tests.browser.visitors import PHONE, assert_fits, keep_picture, press


@pytest.mark.parametrize("address", ["#/review/1", "#/stats/words?all_players=true"])
def test_a_dailys_words_show_only_when_she_says_so(
    visit, api, wordstats, run_out_the_clock, address
):
    api.post("/api/players", json={"name": "bob"})
    his = finish(api, wordstats, run_out_the_clock, 1, "bob", daily=True)
    secret = api.get("/api/games/1/review?player=bob").json()["best_word"]
    assert his["best_word"] is None
    page = visit(address)
    expect(page.locator("main")).to_contain_text("login can still play it")
    assert secret not in page.content()
    assert_fits(page)
    keep_picture(f"withheld-{address[2:7]}", page.screenshot)
    press(page, "Show anyway")
    page.get_by_role("dialog").get_by_role("button", name="Show anyway").click()
    expect(page.locator("main")).to_contain_text(secret)
    assert api.get("/api/daily").json()["mark"] == "replay"


def test_a_paused_turn_leaves_no_word_on_the_screen(visit, api, wordstats):
    api.post("/api/players", json={"name": "bob"})
    api.post("/api/rounds", json={"others": ["bob"]})
    page = visit("#/round/1")
    press(page, "Start")
    word = play_a_word(page, wordstats)
    press(page, "Pause")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    expect(page.locator(".game")).not_to_contain_text(word)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_todays_board_is_that_of_the_devices_time_zone(visit, zone):
    days = {datetime.now(ZoneInfo(zone)).date()}
    page = visit("#/daily", {**PHONE, "timezone_id": zone})
    shown = page.locator("header p.muted").inner_text()
    days.add(datetime.now(ZoneInfo(zone)).date())  # Midnight may have come meanwhile.
    assert any(shown.endswith(f"{day.day} {day:%B %Y}") for day in days)


def test_a_page_left_open_overnight_starts_nothing_until_it_is_up_to_date(visit, api):
    page = visit("#/daily")
    play = page.get_by_role("button", name="Play", exact=True)
    expect(play).to_be_visible()
    page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=1))
    with page.expect_response("**/api/daily"):
        play.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert nothing_is_running(api)
