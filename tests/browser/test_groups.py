"""The owner's pages for groups."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, MARKUP, PHONE, assert_fits, go, keep_picture, press


@pytest.fixture
def school(wordstats, server):
    wordstats("groups", "add", "4A", "Sam Lee", "Émile", MARKUP, *(f"Oak {n}" for n in range(20)))
    wordstats("groups", "add", "5A", "Sam Lee", "Zelda", "W" * 40, "--new")


def members(api):
    return {g["name"]: g["players"] for g in api.get("/api/groups").json() if not g["archived"]}


def follow(page, name, heading):
    page.get_by_role("link", name=name).click()
    expect(page.locator("h1")).to_contain_text(heading)


def look(page, name):
    assert_fits(page)
    width = page.viewport_size["width"]
    keep_picture(f"{name}-{width}", lambda: page.screenshot(full_page=True))


FAMILY_PAGES = {
    "/": "Hello",
    "/cards": "cards",
    "/match": "match",
    "/players": "Players",
    "/lists": "Word lists",
    "/lists/pets": "pets",
    "/work": "Set work",
    "/work/1": "pets",
    "/test/1": "Test",
    "/stats/spelling?all_players=true": "Spelling",
    "/paper/report?of=all": "Reports",
    "/stats/leaders": "Leaders",
    "/invite": "phones",
    "/data": "data",
    "/class": "Your class",
}


def test_a_family_meets_only_the_way_to_a_first_group(visit, api, wordstats, tmp_path):
    api.post("/api/players", json={"name": "Ann"})
    (file := tmp_path / "pets.txt").write_text("cat\ndog\n")
    wordstats("words", "add", file, "--name", "pets")
    wordstats("words", "week", "pets")
    page = visit()
    for path, heading in FAMILY_PAGES.items():
        go(page, path, heading)
        assert "group" not in page.locator("main").inner_text().lower()
    follow(page, "Several classes?", "Groups")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_group_is_made_by_ticking_and_then_changed(visit, api, school, device):
    page = visit("#/groups", device)
    follow(page, "Make a group", "A new group")
    page.get_by_label("The group").fill("Reds")
    page.get_by_label("Search").fill("emile")
    page.keyboard.press("Enter")
    look(page, "groups-new")
    page.get_by_label("Show").select_option("5A")
    press(page, "Tick these")
    page.get_by_label("W" * 40).uncheck()
    page.get_by_role("link", name="Cards").click()
    press(page, "Stay")
    press(page, "Make the group")
    expect(page.locator("h1")).to_have_text("Groups")
    assert members(api)["Reds"] == ["Émile", "Sam Lee (5A)", "Zelda"]
    look(page, "groups")

    follow(page, "Reds", "Reds")
    page.get_by_label("Zelda").uncheck()
    page.get_by_label("A new pupil").fill("1, Oak")
    press(page, "Add")
    press(page, "Add another")
    expect(page.get_by_label("Oak 1 (Reds)")).to_be_checked()
    look(page, "group")
    press(page, "Save")
    expect(page.locator("h1")).to_have_text("Groups")
    assert members(api)["Reds"] == ["Émile", "Oak 1 (Reds)", "Sam Lee (5A)"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_year_ends_in_one_step_that_can_be_undone(visit, api, school, device):
    before = members(api)
    page = visit("#/groups", device)
    follow(page, "End the year", "End the year")
    page.get_by_label("What becomes of 4A").select_option("Move up")
    press(page, "Make these changes")
    press(page, "Go back")  # 5A has not moved.
    page.get_by_label("What becomes of 5A").select_option("Archive")
    look(page, "year-end")
    press(page, "Make these changes")
    press(page, "OK")
    expect(page.get_by_role("heading", name="Archived")).to_be_visible()
    assert {name: len(pupils) for name, pupils in members(api).items()} == {"5A": 23}
    press(page, "Undo")
    expect(page.get_by_role("heading", name="Archived")).to_be_hidden()
    assert members(api) == before


def test_an_archived_groups_pupils_are_listed_only_when_asked(visit, api, school):
    page = visit("#/groups/2")
    press(page, "Archive…")
    press(page, "Archive")
    expect(page.get_by_role("heading", name="Archived")).to_be_visible()
    go(page, "/players", "Players")
    page.get_by_label("Search").fill("sam")
    expect(page.locator(".player-list strong")).to_have_text(["Sam Lee (4A)"])
    page.get_by_label("Show those who have left (3)").check()
    expect(page.locator(".player-list strong")).to_have_count(2)
    look(page, "players-left")
    go(page, "/groups/2", "archived")
    look(page, "group-archived")
    press(page, "Bring back")
    expect(page.locator("h1")).to_have_text("5A")


def test_the_group_chosen_for_cards_is_chosen_for_a_match(visit, school):
    page = visit("#/cards", DESKTOP)
    page.get_by_role("combobox", name="Group").select_option("5A")
    expect(page.get_by_role("button", name="Print 3 cards")).to_be_visible()
    expect(page.locator(".card-face h2").first).to_have_text("Sam Lee 5A")
    look(page, "cards-of-a-group")
    go(page, "/match", "Host a match")
    look(page, "match-for-a-group")
    press(page, "Open the lobby")
    expect(page.locator("h1")).to_contain_text("match for 5A")
    expect(page.locator(".entrance")).to_contain_text("only for the pupils of this group")


def test_a_link_is_made_for_one_of_two_namesakes_and_says_whose_it_is(visit, school):
    page = visit("#/players", DESKTOP)
    page.get_by_role("combobox", name="For", exact=True).select_option(label="Sam Lee (5A)")
    press(page, "Make a link")
    expect(page.locator(".on-show h3")).to_contain_text("Sam Lee (5A)")
