"""A match as a room sees it: its link, its host, who is put out, and the projector."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, MARKUP, assert_fits, double_click, press

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
GIVEN = ["Alexandria", "Bartholomew", "Christopher", "Evangeline", "Maximilian"]
FAMILY = ["Abernathy", "Brightwater", "Castellanos", "Delacroix"]
FAMILY += ["Fairweather", "Hollingsworth", "Montgomery", "Wojciechowski"]
LONG_NAMES = [f"{a} {b}-Featherstonehaughington"[:40] for a, b in product(GIVEN, FAMILY)]
# For each name: its type's size, and how many of its characters are on the screen.
MEASURE = """() => [...document.querySelectorAll(".roster .who")].map((name) => {
    const [box, text, range] = [name.getBoundingClientRect(), name.firstChild, new Range()];
    const card = name.closest(".card").getBoundingClientRect();
    const size = parseFloat(getComputedStyle(name).fontSize);
    const right = box.right - (name.scrollWidth > name.clientWidth ? size : 0);
    const isInside = box.bottom <= Math.min(card.bottom, innerHeight) && box.right <= card.right;
    let shown = 0;
    for (; isInside && shown < text.length; shown++) {
        range.setStart(text, shown);
        range.setEnd(text, shown + 1);
        if (range.getBoundingClientRect().right > right + 1) break;
    }
    return [size, shown];
})"""


@pytest.fixture
def enrol(api):
    """Adds a player, and gives the link that opens their profile."""

    def enrol(name):
        api.post("/api/players", json={"name": name}).raise_for_status()
        return api.post("/api/links", json={"player": name}).json()["url"]

    return enrol


def words_on(wordstats, rows):
    board = " ".join(tile for row in rows for tile in row)
    return [found["word"] for found in wordstats.json("solve", board)["words"] if found["common"]]


def choose(page, button, name, answer):
    press(page, button)
    page.get_by_role("dialog").get_by_role("combobox").select_option(label=name)
    press(page, answer)


def assert_readable_from_the_back(page, characters):
    expect(page.locator(".roster .who")).to_have_count(40)
    page.wait_for_function("document.querySelector('.roster').style.getPropertyValue('--type')")
    sizes, shown = zip(*page.evaluate(MEASURE), strict=True)
    assert min(sizes) >= 22
    assert min(shown) >= characters
    assert page.evaluate("document.documentElement.scrollHeight") <= 720
    assert_fits(page)


def test_the_lobbys_link_follows_the_door_and_the_invitations(visit, api):
    def invitations():
        return [link for link in api.get("/api/links").json() if link["role"] == "invitation"]

    api.put("/api/door", json={"open": False})
    host = visit("#/match", DESKTOP)
    host.locator("[name=min_length][value='4']").check()
    double_click(host.get_by_role("button", name="Open the lobby"))
    expect(host.locator(".naming")).to_contain_text("4 letters")
    link = host.get_by_label("Link to this match")
    double_click(host.get_by_role("button", name="Open the door"))
    expect(host.locator(".entrance")).to_contain_text("there is no invitation")
    assert invitations() == []
    assert [match["id"] for match in api.get("/api/matches").json()] == [1]

    double_click(host.get_by_role("button", name="Make an invitation"))
    expect(link).to_have_value(re.compile("token="))
    (invitation,) = invitations()
    api.delete(f"/api/links/{invitation['id']}")
    expect(link).to_have_value(re.compile(r"\?who=1#/match/1/join$"))

    press(host, "Call off")
    press(host, "Call it off")
    expect(host.locator("h1")).to_contain_text("was called off")
    expect(host.locator(".qr")).to_have_count(0)


def test_a_match_outlives_its_host_and_someone_put_out_stays_out(
    visit, api, enrol, wordstats, run_out_the_clock
):
    enrol("ann")
    api.post("/api/matches", json={}, params={"player": "ann"})
    bob = visit(f"{enrol('bob')}#/match/1/join")
    expect(bob.get_by_text("Waiting for ann to start.")).to_be_visible()
    expect(bob.locator(".qr")).to_have_count(0)
    wordstats("players", "remove", "ann", "--yes")
    expect(bob.locator("h1")).to_have_text("bob\u2019s match")
    expect(bob.locator(".qr")).to_be_visible()

    cy = visit(f"{enrol(MARKUP)}#/match/1/join")
    expect(bob.locator(".names li")).to_have_count(2)
    choose(bob, "Put out…", MARKUP, "Put out")
    expect(cy.locator("main")).to_contain_text("You have been put out")
    expect(cy.get_by_role("button", name="Join")).to_have_count(0)
    choose(bob, "Let back…", MARKUP, "Let back")
    expect(cy.locator(".names li")).to_have_count(2)
    assert_fits(cy)

    press(bob, "Start")
    expect(cy.locator(".playable .tile")).to_have_count(16)
    choose(bob, "Put out…", MARKUP, "Put out")
    cy.reload()
    expect(cy.locator("main")).to_contain_text("You have been put out")
    expect(cy.get_by_role("link", name="Play on by yourself")).to_be_visible()

    first, second, *_ = words_on(wordstats, api.get("/api/matches/1").json()["rows"])
    bob.route("**/api/**", lambda route: route.abort())
    bob.get_by_label("Your word").press_sequentially(f"{first} {second} ")
    expect(bob.locator(".chip.unsent")).to_have_count(2)
    run_out_the_clock()
    bob.unroute("**/api/**")
    # The second does not wait for the first, so either may arrive first.
    both = re.compile(f"too late to count: ({first}, {second}|{second}, {first})")
    expect(bob.locator(".late")).to_contain_text(both)
    expect(cy.get_by_role("link", name="Your words")).to_be_visible()
    expect(cy.get_by_role("button", name="Rematch")).to_have_count(0)

    rematch = api.post("/api/matches/1/rematch", params={"player": "bob"}).json()["id"]
    api.post(f"/api/matches/{rematch}/start")
    press(bob, "Rematch")
    expect(bob.locator(".playable .tile")).to_have_count(16)


def test_forty_long_names_can_be_read_from_a_projector(visit, api, wordstats, run_out_the_clock):
    api.post("/api/links", json={})
    api.post("/api/matches", json={})
    api.post("/api/matches/1/leave")
    for name in LONG_NAMES:
        api.post("/api/players", json={"name": name})
        api.post("/api/matches/1/join", params={"player": name}).raise_for_status()
    screen = visit("#/match/1", PROJECTOR)
    expect(screen.locator(".qr")).to_be_in_viewport(ratio=1)
    assert_readable_from_the_back(screen, characters=30)

    press(screen, "Start")
    expect(screen.locator(".spectacle .tile")).to_have_count(16)
    for part in (".spectacle .board", ".clock"):
        expect(screen.locator(part)).to_be_in_viewport(ratio=1)
    match = api.get("/api/matches/1", params={"player": LONG_NAMES[-1]}).json()
    found, *others = sorted(words_on(wordstats, match["rows"]), key=len, reverse=True)
    api.post(f"/api/games/{match['game_id']}/words", json={"word": found}).raise_for_status()
    expect(screen.locator(".roster .who").first).to_have_text(LONG_NAMES[-1])
    assert_readable_from_the_back(screen, characters=24)

    run_out_the_clock()
    expect(screen.locator("h1")).to_have_text(f"{LONG_NAMES[-1]} wins!")
    assert_readable_from_the_back(screen, characters=24)
    expect(screen.locator(".finds strong")).to_have_text([found])
    expect(screen.locator(".unfound")).to_be_in_viewport(ratio=1)
    unfound = screen.locator(".unfound .chip").all_inner_texts()
    assert unfound
    assert set(unfound) <= set(others)


@pytest.mark.parametrize("is_pushed", [True, False], ids=["pushed", "behind a filter"])
def test_a_match_follows_another_device_with_or_without_its_stream(
    is_pushed, visit, api, enrol, wordstats, run_out_the_clock
):
    api.post("/api/matches", json={})
    page = visit(enrol("ann"))
    if not is_pushed:
        page.route("**/live*", lambda route: route.abort())
    page.evaluate("location.hash = '/match/1/join'")
    expect(page.get_by_role("heading", name="2 players")).to_be_visible()
    api.post("/api/matches/1/start")
    expect(page.locator(".playable .tile")).to_have_count(16)
    match = api.get("/api/matches/1", params={"player": "ann"}).json()
    word = words_on(wordstats, match["rows"])[0]
    api.post(f"/api/games/{match['game_id']}/words", json={"word": word})
    expect(page.locator(".scoreboard .you")).to_contain_text("1 word")
    expect(page.get_by_role("listitem").filter(has_text=word)).to_be_visible()
    run_out_the_clock()
    expect(page.locator("h1")).to_have_text("ann wins!")
