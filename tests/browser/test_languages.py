"""Choosing a ready-made language in Settings."""

from playwright.sync_api import expect

from tests.browser.visitors import assert_fits, go


def test_a_language_brings_its_weights_and_its_daily_board(visit):
    page = visit("#/settings")
    page.get_by_label("Russian").check()
    expect(page.get_by_label("The dictionary's own")).to_be_checked()
    expect(page.locator("[name=weights]")).to_have_count(2)
    page.get_by_label("Weight of Ж").select_option("5")
    expect(page.locator("[name=weights]:checked")).to_have_count(0)
    page.get_by_label("The dictionary's own").check()
    expect(page.get_by_label("Weight of Ж")).to_have_value("1")
    assert_fits(page)
    go(page, "/daily", "board in Russian")
    go(page, "/settings", "Settings")
    page.get_by_role("link", name="Print boards with these settings").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
