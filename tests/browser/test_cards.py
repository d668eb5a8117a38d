"""Sign-in cards, on the owner's screen, on paper, and in a pupil's hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, MARKUP, assert_fits, go, press, type_code
from tests.support.paper import PAPERS, printed

NAMES = ["Ann", "Bob", MARKUP, "W" * 40, *(f"Pupil {number}" for number in range(24))]


@pytest.fixture
def cards(api):
    api.post(
        "/api/class",
        json={
            "text": "Ann",
            "corrections": {1: [{"text": name} for name in NAMES]},
            "accept": True,
        },
    ).raise_for_status()
    return {card["name"]: card for card in api.post("/api/cards", json={}).json()}


def codes_in(text):
    return re.findall(r"[A-Z]{3} [A-Z]{3} [A-Z]{4}", text)


@pytest.mark.parametrize("paper", PAPERS)
def test_ten_whole_cards_fit_a_page_with_nothing_else(visit, server, cards, paper):
    pages = printed(visit_cards(visit), paper)
    assert [len(codes_in(text)) for text in pages] == [10, 10, 8]
    assert [text.count(server.url.removeprefix("http://")) for text in pages] == [10, 10, 8]
    assert set(codes_in("".join(pages))) == {card["code"] for card in cards.values()}
    assert not re.search("Print|Replace|Statistics", "".join(pages))


def visit_cards(visit):
    page = visit("#/cards", DESKTOP)
    expect(page.get_by_role("button", name="Print 28 cards")).to_be_visible()
    return page


def test_a_lost_card_is_replaced_and_printed_alone(visit, server, cards):
    tablet = visit(cards["Ann"]["url"])
    expect(tablet.locator("h1")).to_have_text("Hello, Ann")
    page = visit_cards(visit)
    press(page, "Replace: Ann")
    press(page, "Replace")
    expect(page.get_by_role("button", name="Print 1 card")).to_be_visible()
    [code] = codes_in("".join(printed(page, "A4")))
    assert code != cards["Ann"]["code"]
    expect(tablet.locator("main")).to_contain_text("That card has been replaced")
    tablet.get_by_role("link", name="Type the code on a card").click()
    type_code(tablet, code)
    expect(tablet.locator("h1")).to_have_text("Hello, Ann")


def test_two_pupils_share_a_tablet_and_a_slip_is_put_right_in_place(visit, server, cards):
    tablet = visit(server.url)
    assert_fits(tablet)
    type_code(tablet, cards["Ann"]["code"][:-1].lower())
    expect(tablet.get_by_role("alert")).to_contain_text("you typed 9")
    tablet.get_by_label("The code on your card").press("End")
    tablet.keyboard.type(cards["Ann"]["code"][-1] + "\n")
    expect(tablet.locator("h1")).to_have_text("Hello, Ann")
    tablet.get_by_role("link", name="Not you?").click()
    type_code(tablet, cards["Bob"]["code"])
    expect(tablet.locator("h1")).to_have_text("Hello, Bob")
    tablet.get_by_role("link", name="Not you?").click()
    type_code(tablet, cards["Ann"]["code"])
    expect(tablet.locator("h1")).to_have_text("Hello, Ann")
    for path in ("/class", "/cards"):
        go(tablet, "/", "Hello")
        go(tablet, path, "This page did not open")


def test_an_adult_in_no_group_is_named_and_can_be_given_a_card(visit, api):
    api.post("/api/class", json={"text": "Ann Roe", "group": "4A"}).raise_for_status()
    api.post("/api/class", json={"text": "Eva Novak", "vocabulary": "adult"}).raise_for_status()
    page = visit("#/cards?group=0")
    expect(page.locator(".card-face h2")).to_have_text(["Ann Roe 4A"])
    expect(page.locator("main .note li")).to_have_text(["Eva Novak"])
    page.get_by_role("link", name="Eva Novak").click()
    expect(page.locator(".card-face h2")).to_have_text(["Eva Novak"])
