"""The pages in alphabets other than a to z."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, assert_fits, go, press
from tests.support.list_boards import stored_list


@pytest.fixture
def game_on(household, api):
    def game_on(language, words, board):
        stored_list(household, words, "own", language)
        api.patch("/api/settings", json={"dictionary": "own"}).raise_for_status()
        return api.post("/api/games", json={"board": board}).raise_for_status().json()["id"]

    return game_on


def test_turkish_capitals_hold_from_the_board_to_the_review(visit, api, game_on):
    game = game_on("tr", "kır kir çiğ ışık şeker", "kiça/ırğa/aaaa/aaaa")
    page, faces = visit(f"#/game/{game}"), list("KİÇAIRĞA" + "A" * 8)
    expect(page.locator(".tile [lang=tr]")).to_have_text(faces)
    page.locator(".entry input[lang=tr]").fill("KIR")
    expect(page.locator(".tile.lit")).to_have_text(list("KIR"))
    page.keyboard.press("Enter")
    expect(page.locator(".feedback [lang=tr]")).to_have_text("kır")
    expect(page.locator(".saved[lang=tr]")).to_have_text("kır")
    api.post(f"/api/games/{game}/quit")
    for board in (".explorer .board", ".replay .board", ".heat"):
        expect(page.locator(board).first.locator("[lang=tr]")).to_have_text(faces)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    go(page, "/settings", "Settings")
    expect(page.locator(".weights [lang=tr]")).to_have_text(list("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"))


def test_a_dead_key_reaches_the_field_and_breaks_no_path(visit, game_on):
    page = visit(f"#/game/{game_on('el', 'οδός ήλιος ψωμί', 'οδαα/σοαα/αααα/αααα')}", DESKTOP)
    field, keyboard = page.locator(".entry input"), page.context.new_cdp_session(page)
    field.fill("οδ")
    for key in ({"key": "Dead"}, {"key": "ł", "ctrlKey": True, "altKey": True}):
        field.blur()
        page.dispatch_event("body", "keydown", key)
        expect(field).to_be_focused()
    keyboard.send("Input.imeSetComposition", {"text": "΄", "selectionStart": 1, "selectionEnd": 1})
    expect(field).to_have_value("οδ΄")
    expect(page.locator(".off-board")).to_have_text("")
    keyboard.send("Input.insertText", {"text": "ό"})
    page.keyboard.type("ς ")
    expect(page.locator(".saved")).to_have_text("οδός")


def test_hangmans_longest_keyboard_fits_a_phone(visit, household):
    stored_list(household, "їжак", "own", "uk")
    page = visit("#/hangman?words=own")
    keys = page.locator(".key[lang=uk]")
    expect(keys).to_have_count(33)
    expect(keys.last).to_be_in_viewport(ratio=0.99)
    assert_fits(page)
    keys.get_by_text("Ї").tap()
    expect(page.locator(".secret [lang=uk]")).to_have_text(["Ї", "", "", ""])


def test_a_rule_from_a_review_is_for_that_games_language(visit, api, game_on):
    game = game_on("fr", "dîner nid", "dine/xxxr/xxxx/xxxx")
    api.post(f"/api/games/{game}/words", json={"word": "din"})
    api.post(f"/api/games/{game}/quit")
    api.patch("/api/settings", json={"dictionary": "english"})
    page = visit(f"#/review/{game}")
    press(page, "Allow “din”")
    expect(page.get_by_text("Allowed din in French").first).to_be_visible()
    go(page, "/settings", "Settings")
    expect(page.get_by_role("heading", name="Yours, in French")).to_be_visible()
    press(page, "Forget din")
    expect(page.get_by_role("button", name="Undo din")).to_be_visible()
    assert api.get("/api/house-rules").json()["own_by_language"] == []


def test_hangmans_s_key_finds_a_sharp_s(visit, household):
    stored_list(household, "Fuß", "own", "de")
    page = visit("#/hangman?words=own")
    page.locator(".key[lang=de]").get_by_text("S").tap()
    expect(page.locator(".secret [lang=de]")).to_have_text(["", "", "ß"])


def test_spells_longest_keyboard_leaves_check_on_a_phones_screen(visit, household):
    stored_list(household, "ёжик", "own", "ru")
    page = visit("#/spell/own")
    press(page, "Cover it")
    expect(page.locator(".spell-key[lang=ru]")).to_have_count(33)
    assert page.evaluate("scrollY") == 0
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=0.99)
