import re

from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, assert_fits
from tests.support.games import BOARD


def open_tab(page, name):
    page.get_by_role("main").get_by_role("link", name=name, exact=True).click()
    expect(page.locator("main [aria-current]", has_text=name).first).to_be_visible()


def test_filters_last_across_tabs_and_a_reload(visit, wordstats):
    wordstats("play", "--board", BOARD, input="pet")
    page = visit("#/stats", DESKTOP)
    page.get_by_label("Size").select_option("5")
    expect(page.locator(".sections")).to_contain_text("Nothing here fits the filter (5x5)")
    open_tab(page, "Other games")
    expect(page.locator(".sections")).to_contain_text("No games of Apples or Hangman yet.")
    page.get_by_label("Since").fill("2020-01-01")
    expect(page).to_have_url(re.compile("since=2020"))
    page.reload()
    open_tab(page, "Overview")
    open_tab(page, "Words")
    expect(page.locator(".sections")).to_contain_text("the filter (5x5, since 2020-01-01)")
    page.get_by_label("Size").select_option("")
    expect(page.locator(".sections")).to_contain_text("pet")


def test_a_phone_shows_one_groups_views_and_head_to_head_starts_with_an_opponent(visit):
    page = visit("#/stats?all_players=true")
    expect(page.get_by_role("link", name="Versus")).to_have_count(0)
    open_tab(page, "Rivals")
    open_tab(page, "Versus")
    expect(page.locator(".sections")).to_contain_text("login against the computer")
    assert_fits(page)
