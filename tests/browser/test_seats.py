"""Noughts and Crosses by link: a seat belongs to whoever took it."""

import re

from playwright.sync_api import expect

from tests.browser.visitors import (
    assert_fits,
    double_click,
    give_name,
    go,
    new_tab,
    press,
)


def start_by_link(host):
    go(host, "/oxo", "Noughts")
    host.get_by_label("By link").check()
    press(host, "Play")
    return host.get_by_label("Link to the seat").input_value()


def move(page, square):
    expect(page.locator(".said")).to_contain_text("Your turn")
    press(page, f"{square}, empty")


def test_each_newcomer_gets_a_game_of_their_own_and_a_rematch_takes_them_along(visit, api):
    host = visit()
    expect(host.locator("h1")).to_contain_text("Hello")
    bobs_link = start_by_link(host)
    bob = visit(bobs_link)
    give_name(bob, "bob")
    expect(host.locator(".seats")).to_contain_text("bob")

    # The same tablet, in a second tab.
    cy = new_tab(bob, start_by_link(host))
    give_name(cy, "cy")
    for page, name, game in ((bob, "bob", 1), (cy, "cy", 2)):
        expect(page.locator("#sitter")).to_contain_text(name)
        page.reload()
        expect(page.locator("#sitter")).to_contain_text(name)
        expect(page).to_have_url(re.compile(rf"/seat\?game={game}$"))
    move(host, "b2")
    move(cy, "a1")
    press(host, "Resign as login")
    expect(host.get_by_role("dialog")).to_contain_text("cy wins")
    press(host, "Resign")
    expect(cy.locator(".said")).to_have_text("You win!")
    assert api.get("/api/oxo/1").json()["moves"] == []

    press(host, "Rematch")
    expect(cy.locator(".said")).to_have_text("Your turn, as X.")
    move(cy, "c3")
    expect(host.locator(".square .mark")).to_have_count(1)
    expect(bob.locator(".square .mark")).to_have_count(0)

    go(host, "/oxo", "Noughts")
    host.get_by_role("link", name="Carry on: Against bob").click()
    press(bob, "Not you?")
    expect(bob.locator("main")).to_contain_text("Anyone else gets a game of their own")
    give_name(bob, "dee")
    expect(bob.locator("#sitter")).to_contain_text("dee")
    host.get_by_role("link", name="Play dee").click()
    expect(host.locator(".seats")).to_contain_text("dee")
    assert_fits(host)


def test_a_profile_takes_a_seat_with_no_name_asked_and_an_empty_game_is_dropped(visit, api):
    api.post("/api/players", json={"name": "bob"})
    tablet = visit(api.post("/api/links", json={"player": "bob"}).json()["url"])
    host = visit()
    expect(host.locator("h1")).to_contain_text("Hello")
    tablet.goto(start_by_link(host))
    press(tablet, "Play as bob")
    expect(tablet.locator("#sitter")).to_contain_text("bob")
    expect(host.locator(".seats")).to_contain_text("bob")
    double_click(host.get_by_role("button", name="b2, empty"))
    expect(tablet.locator(".said")).to_contain_text("Your turn")
    expect(host.locator("#notice")).to_be_empty()
    assert [game["id"] for game in api.get("/api/oxo", params={"player": "bob"}).json()] == [1]

    tablet.goto(start_by_link(host))
    expect(tablet.get_by_label("Your name")).to_be_visible()
    press(host, "Drop the game")
    press(host, "Drop it")
    expect(host.locator("main")).to_contain_text("It does not count")
    assert api.get("/api/oxo/2").status_code == 404
    give_name(tablet, "cy")
    expect(tablet.locator("main")).to_contain_text("no longer open to you")


def test_a_rematch_that_the_friend_never_saw_can_be_dropped(visit, api):
    host = visit()
    expect(host.locator("h1")).to_contain_text("Hello")
    friend = visit(start_by_link(host))
    give_name(friend, "login")
    expect(host.locator(".seats")).to_contain_text("login (guest)")
    press(host, "Resign as login")
    press(host, "Resign")
    expect(friend.locator(".said")).to_have_text("You win!")
    friend.close()
    press(host, "Rematch")
    press(host, "Drop the game")
    expect(host.get_by_role("dialog")).to_contain_text("has not seen this game")
    press(host, "Drop it")
    expect(host.locator(".said")).to_have_text("Dropped.")
    assert api.get("/api/stats/oxo").json()["data"]["played"] == 1
