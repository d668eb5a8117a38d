"""What a child meets who taps the icon, and a screen with a notch."""

from playwright.sync_api import expect

from tests.browser.visitors import assert_fits, give_name, press


def paste(page, link):
    page.get_by_text("I came by an icon on the home screen").click()
    page.get_by_label("Your link").fill(link)
    assert_fits(page)
    page.keyboard.press("Enter")


def test_an_icon_with_cookies_of_its_own_leads_back_to_the_same_player(visit, server, api):
    invitation = api.post("/api/links", json={}).json()["url"]
    in_the_browser = visit(invitation)
    give_name(in_the_browser, "ann")
    expect(in_the_browser.locator("h1")).to_contain_text("ann")

    icon = visit(server.url)
    paste(icon, invitation[:-1])
    expect(icon.locator("h1")).to_have_text("You are not signed in")
    paste(icon, invitation)
    give_name(icon, "ann")
    press(icon, "Ask to be let in as ann")
    number = icon.locator(".ticket").inner_text()
    api.post(f"/api/requests/{number}/answer", json={"let_in": True}).raise_for_status()
    expect(icon.locator("h1")).to_contain_text("ann")
    icon.goto(server.url)
    expect(icon.locator("h1")).to_contain_text("ann")


def test_a_game_keeps_clear_of_a_notch(visit, api):
    game = api.post("/api/games", json={}).json()["id"]
    page = visit(f"#/game/{game}", {"viewport": {"width": 844, "height": 340}, "is_mobile": True})
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    expect(page.locator(".playable .tile")).to_have_count(16)
    for part in (".brand", "#whose", ".playable", ".tools"):
        box = page.locator(part).bounding_box()
        assert 47 <= box["x"] <= box["x"] + box["width"] <= 844 - 47, part
        assert box["y"] + box["height"] <= 340, part
    assert_fits(page)
