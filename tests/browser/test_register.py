"""Adding a class from its register."""

from playwright.sync_api import expect

from tests.browser.visitors import MARKUP, assert_fits, press


def classes(api):
    return {group["name"]: group["players"] for group in api.get("/api/groups").json()}


def test_a_files_columns_are_named_and_a_row_is_corrected(visit, api):
    page = visit("#/class")
    content = b"Surname,Forename,Notes\nQuill,Ada,Oak\nRoe,Ben,Ash\nMoss,Cy,Ash"
    file = {"name": "register.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Or choose a file").set_input_files(file)
    page.get_by_label("Column 3").select_option("class")
    expect(page.get_by_label("Class", exact=True).first).to_have_value("Oak")
    page.get_by_label("Name", exact=True).nth(1).fill("Ben Rowe")
    press(page, "Take out Cy Moss")
    assert_fits(page)
    press(page, "Back")
    press(page, "Keep working")
    press(page, "Add them")
    expect(page.locator("main")).to_contain_text("Added 2 players")
    assert classes(api) == {"Ash": ["Ben Rowe"], "Oak": ["Ada Quill"]}


def test_a_second_column_of_classes_makes_groups_too(visit, api):
    page = visit("#/class")
    page.get_by_label("Names", exact=True).fill("Name,Class,Set\nAda Quill,4A,Red\nBen Roe,4B,Red")
    page.get_by_label("Column 3").select_option("class")
    expect(page.get_by_label("Class", exact=True).first).to_have_value("4A; Red")
    press(page, "Add them")
    expect(page.locator("main")).to_contain_text("Added 2 players")
    assert classes(api) == {"4A": ["Ada Quill"], "4B": ["Ben Roe"], "Red": ["Ada Quill", "Ben Roe"]}


def test_one_press_reads_a_doubtful_pupil_as_two(visit):
    page = visit("#/class")
    page.get_by_label("Names", exact=True).fill("Mia, Tom")
    press(page, "Each is a pupil")
    expect(page.get_by_label("Name", exact=True)).to_have_count(2)
    press(page, "Add them")
    expect(page.locator("main")).to_contain_text("Added 2 players")


def test_a_class_is_named_on_request_and_each_namesake_is_asked_about(visit, api):
    page = visit("#/class")
    names, one_class = page.get_by_label("Names", exact=True), page.get_by_label("in this class")
    names.fill("Ada Quill\nBen Roe")
    expect(page.get_by_label("Name", exact=True)).to_have_count(2)
    expect(page.get_by_label("Class", exact=True).first).to_be_hidden()
    expect(one_class).to_have_count(0)
    press(page, "Put them in a class…")
    one_class.fill("4A")
    press(page, "Add them")
    expect(page.locator("main")).to_contain_text("Added 2 players")

    names.fill("Ada Quill\nBen Roe\nCy Moss")
    one_class.fill("4B")
    press(page, "Add them")
    expect(page.locator("form > .problem").last).to_contain_text("Ada Quill is the same")
    page.get_by_role("radiogroup", name="Ada Quill").get_by_label("A different child").check()
    press(page, "Add them")
    expect(page.locator("form > .problem").last).to_contain_text("Ben Roe is the same")
    page.get_by_role("radiogroup", name="Ben Roe").get_by_label("who leaves").check()
    assert_fits(page)
    press(page, "Add them")
    expect(page.locator("main .chips").last).to_contain_text("Ada Quill (4B)")
    assert classes(api) == {
        "4A": ["Ada Quill (4A)"],
        "4B": ["Ada Quill (4B)", "Ben Roe", "Cy Moss"],
    }


def test_typing_over_corrected_names_asks_first(visit):
    page = visit("#/class")
    names = page.get_by_label("Names", exact=True)
    names.fill("Ada Quill\nBen Roe")
    page.get_by_label("Name", exact=True).last.fill("Ben Rowe")
    names.press("x")
    press(page, "Keep working")
    expect(names).to_have_value("Ada Quill\nBen Roe")
    expect(page.get_by_label("Name", exact=True).last).to_have_value("Ben Rowe")


def test_pasted_names_are_shown_first_and_a_repeat_stops_them_all(visit, api):
    page = visit("#/class")
    page.get_by_label("Names", exact=True).fill(f"1. Sam\n2. {MARKUP}\n3. sam")
    expect(page.locator("main")).to_contain_text("Sam is there twice")
    assert_fits(page)
    press(page, "Add them")
    expect(page.locator("form > .problem").last).to_contain_text("Nothing was saved")
    page.get_by_label("Names", exact=True).fill("1. Sam B\n2. Sam K")
    press(page, "Add them")
    page.get_by_role("link", name="Make their sign-in cards").click()
    expect(page.locator(".card-face h2")).to_have_text(["Sam B", "Sam K"])
    assert_fits(page)


def test_a_row_for_each_parent_is_one_child_once_that_is_ticked(visit, api):
    page = visit("#/class")
    rows = "Name,Class\nIvy Moss,1A\nIvy Moss,1A\nLeo Nash,1A"
    page.get_by_label("Names", exact=True).fill(rows)
    page.get_by_label("is one child").check()
    expect(page.locator("main")).to_contain_text("2 new names, with a child's words")
    page.locator("label:has([name=vocabulary][value=adult])").click()
    expect(page.locator("main")).to_contain_text("2 new names, with an adult's words")
    press(page, "Add them")
    expect(page.locator("main")).to_contain_text("Added 2 players: Ivy")
    assert classes(api) == {"1A": ["Ivy Moss", "Leo Nash"]}
