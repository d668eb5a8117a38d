"""Adding, correcting, editing and removing a word list."""

from io import BytesIO

import docx
from playwright.sync_api import expect

from tests.browser.visitors import MARKUP, assert_fits, go, new_tab, press
from wordstats.web.limits import MAX_UPLOAD_BYTES

NAME = "100% <b>#1?"


def words_on(page):
    return page.get_by_label("Word", exact=True)


def assert_rows(page, words):
    expect(words_on(page)).to_have_count(len(words))
    for place, word in enumerate(words):
        expect(words_on(page).nth(place)).to_have_value(word)


def choose_file(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Or choose a file, of up to 2 MB").set_input_files(file)


def test_a_pasted_list_is_corrected_saved_edited_and_removed_on_a_phone(visit):
    page = visit("#/lists")
    page.get_by_label("Paste the words").fill("island\nnight\nwr0ng\nspare")
    press(page, "Preview")
    assert_rows(page, ["island", "night", "spare"])
    page.get_by_label("Clue").first.fill(MARKUP)
    words_on(page).nth(1).fill("knight")
    press(page, "Take out spare")
    press(page, "Put back wr0ng")
    page.get_by_label("The list\u2019s name").fill(NAME)
    press(page, "Save the list")
    expect(page.locator("form > .problem")).to_contain_text("wr0ng")
    assert_fits(page)
    words_on(page).last.fill("wrong")
    press(page, "Save the list")
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".entry-table strong")).to_have_text(["island", "knight", "wrong"])
    assert_fits(page)

    page.get_by_role("link", name="Edit").click()
    press(page, "Add a word")
    page.keyboard.type("yacht")
    page.get_by_label("The list\u2019s name").fill("week 1")
    press(page, "Save")
    expect(page.locator(".entry-table li")).to_have_count(4)
    go(page, "/", "Hello")
    expect(page.locator("main h2").first).to_have_text("This week: week 1")
    page.get_by_role("link", name="See the words").click()
    stale = new_tab(page, page.url)
    expect(stale.locator("h1")).to_have_text("week 1")
    press(page, "Remove…")
    press(page, "Remove")
    expect(page.locator("main")).to_contain_text("None yet.")
    stale.get_by_role("link", name="Edit").click()
    expect(stale.locator("main")).to_contain_text("No word list is called 'week 1'")
    go(page, "/", "Hello")
    expect(page.locator("main")).not_to_contain_text("This week")


def test_a_file_is_read_by_the_chosen_column_and_one_too_large_is_not_sent(visit, api):
    page = visit("#/lists")
    sent = []
    page.on("request", lambda request: "list-preview" in request.url and sent.append(request))
    choose_file(page, "huge.txt", b"a" * (MAX_UPLOAD_BYTES + 1))
    expect(page.locator("main")).to_contain_text("A list can have up to 2 MB")
    assert sent == []
    choose_file(page, "french.csv", "cat,chat\ndog,chien\nschool,école\n".encode("cp1252"))
    page.get_by_label("Which column has the words?").select_option("2")
    assert_rows(page, ["chat", "chien", "école"])
    page.get_by_label("Clue").first.fill("It purrs.")
    page.get_by_label("Language").select_option("fr")
    page.get_by_label("Make it this week\u2019s list").uncheck()
    press(page, "Save the list")
    expect(page.locator(".entry-table")).to_contain_text("It purrs.")
    [saved] = api.get("/api/lists").json()
    assert (saved["language"], saved["this_week"]) == ("fr", False)


def test_a_word_files_table_can_be_read_by_all_its_columns(visit):
    document = docx.Document()
    document.add_heading("Spellings")
    table = document.add_table(2, 2)
    for at, word in enumerate(["knight", "February", "quiet(ly)", "island"]):
        table.cell(*divmod(at, 2)).text = word
    document.save(content := BytesIO())
    page = visit("#/lists")
    choose_file(page, "week.docx", content.getvalue())
    expect(page.locator("main")).to_contain_text("can be read in more than one way")
    page.get_by_label("Which column has the words?").select_option(label="All of them")
    assert_rows(page, ["knight", "February", "quiet", "quietly", "island"])
    press(page, "Save the list")
    expect(page.locator(".entry-table")).to_contain_text("quietly")
