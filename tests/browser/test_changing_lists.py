"""What a teacher and a pupil are told as one list gives way to another."""

from datetime import date, timedelta

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.test_spelling import write
from tests.browser.visitors import DESKTOP, assert_fits, go, keep_picture, press


@pytest.fixture
def ann(wordstats, server, api):
    """Her card's link. She has pets from 4A and farm from Reds. 4B has sea."""
    for group, pupil in (("4A", "Ann"), ("Reds", "Ann"), ("4B", "Bob")):
        wordstats("groups", "add", group, pupil)
    for name in ("zoo", "pets", "farm", "sea"):
        api.post("/api/lists", json={"name": name, "entries": [{"word": "cat"}, {"word": "dog"}]})
    for name, group in (("pets", 1), ("farm", 2), ("sea", 3)):
        api.post("/api/work", json={"lists": [name], "groups": [group]}).raise_for_status()
    return api.post("/api/cards", json={}).json()[0]["url"]


def day_from_now(api, days):
    return str(date.fromisoformat(api.get("/api/work").json()["today"]) + timedelta(days))


def look(page, name):
    assert_fits(page)
    keep_picture(name, page.screenshot)


def test_removing_a_list_says_who_has_it_and_tells_a_pupil_plainly(visit, api, ann):
    later = {"lists": ["pets"], "groups": [3], "starts_on": day_from_now(api, 14)}
    api.post("/api/work", json=later).raise_for_status()
    tablet = visit(ann + "#/spell/pets")
    press(tablet, "Cover it")
    teacher = visit("#/lists/pets", DESKTOP)
    press(teacher, "Remove…")
    question = teacher.get_by_role("dialog")
    expect(question).to_contain_text("It is this week\u2019s list for 4A.")
    expect(question).to_contain_text("It is planned for 4B")
    look(teacher, "remove-set-list")
    press(teacher, "Remove")
    expect(teacher.locator("h1")).to_have_text("Word lists")

    write(tablet, "cat")
    expect(tablet.locator("main")).to_contain_text("That is not one of your lists.")
    look(tablet, "list-gone")
    tablet.get_by_role("link", name="farm").click()
    expect(tablet.locator("h1")).to_have_text("Spell: farm")
    go(tablet, "/hangman?words=pets", "did not open")
    expect(tablet.locator("main")).to_contain_text("is not one of your lists now")


def test_setting_a_list_says_which_it_replaces(visit, api, ann):
    api.post("/api/work", json={"lists": ["zoo"]})
    api.post("/api/groups", json={"name": "Blues", "players": []})
    page = visit("#/lists", DESKTOP)
    page.get_by_label("Paste the words").fill("one\ntwo\nthree")
    press(page, "Preview")
    tick = page.locator("label.tick", has_text="Make it this week")
    expect(tick).to_contain_text("list, in place of zoo")
    for group in ("4A", "Reds", "Blues"):
        page.get_by_label(group, exact=True).check()
    expect(tick).to_contain_text("in place of pets (4A), zoo (Blues) and farm (Reds)")
    look(page, "replacing-tick")

    go(page, "/lists/sea", "sea")
    press(page, "Change for whom…")
    expect(page.get_by_role("dialog")).not_to_contain_text("It replaces")
    page.get_by_label("4A", exact=True).check()
    expect(page.get_by_role("dialog")).to_contain_text("It replaces pets (4A).")
    look(page, "replacing-dialog")


def test_a_pupil_reaches_all_their_lists_from_spell(visit, api, sql, ann):
    sql("UPDATE memberships SET joined_on = '2000-01-01'")
    sql("UPDATE players SET added_on = '2000-01-01'")
    earlier = {"lists": ["zoo"], "groups": [1], "starts_on": day_from_now(api, -7)}
    api.post("/api/work", json=earlier).raise_for_status()
    tablet = visit(ann + "#/spell/pets")
    expect(tablet.get_by_role("link", name="Other lists")).to_be_visible()
    look(tablet, "spell-other-lists")
    tablet.get_by_role("link", name="Other lists").click()
    expect(tablet.locator("main a.button")).to_have_text(["farm", "pets", "zoo"])
    look(tablet, "spell-choice")
    tablet.get_by_role("link", name="zoo").click()
    expect(tablet.locator("h1")).to_have_text("Spell: zoo")


def test_a_list_for_everyone_says_which_groups_lists_it_replaces(visit, api, sql, ann):
    sql(f"UPDATE assignments SET starts_on = '{day_from_now(api, -7)}' WHERE list_name != 'farm'")
    page = visit("#/lists/zoo")
    press(page, "Make it this week\u2019s…")
    expect(page.get_by_role("dialog")).to_contain_text("It replaces pets (4A) and sea (4B).")
    press(page, "Set it")
    expect(page.locator("#notice")).to_contain_text("in place of pets (4A) and sea (4B)")
    work = api.get("/api/work").json()["work"]
    assert {each["list"] for each in work if each["stage"] == "running"} == {"farm", "zoo"}


def test_a_teacher_corrects_a_tested_word_and_saves_an_archived_markbook(visit, api, ann):
    api.post("/api/tests/1/open", json={"read_by": "teacher"}).raise_for_status()
    tablet = visit(ann)
    tablet.get_by_role("link", name="Take the test").click()
    write(tablet, "cot")
    expect(tablet.get_by_role("heading", name="Word 2")).to_be_visible()
    api.post("/api/tests/1/close").raise_for_status()

    page = visit("#/lists/pets/edit", DESKTOP)
    page.get_by_label("Word", exact=True).first.fill("cot")
    press(page, "Save")
    question = page.get_by_role("dialog")
    expect(question).to_contain_text("The new words become new work from today.")
    page.get_by_label("These are corrections: mark again").check()
    expect(question).to_contain_text("Correcting cat to cot")
    look(page, "corrections")
    press(page, "Save it")
    expect(page.locator(".entry-table")).to_contain_text("cot")

    api.post("/api/groups/1/archive").raise_for_status()
    go(page, "/work?group=1", "4A")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the markbook").click()
    assert list(load_workbook(saving.value.path().open("rb"))["Markbook"].values)[-1] == ("Ann", 1)
