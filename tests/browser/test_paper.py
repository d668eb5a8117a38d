"""What Chromium prints, on A4 and on Letter."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, MARKUP, assert_fits, press
from tests.support.games import BOARD
from tests.support.paper import (
    PAPERS,
    WEEK,
    a_year_of_lists,
    made_up_words,
    practise,
    printed,
    sheet_texts,
)
from tests.support.spelling import add_list

WIDE_NAME = "W" * 40
CLUE = "A long clue, such as a teacher might copy out of a dictionary without making it any shorter"
LISTS = {
    "a week": (WEEK, None),
    "20 short clues": (dict.fromkeys(made_up_words(20), "A clue that takes only one line."), None),
    "30 long clues": (dict.fromkeys(made_up_words(30), f"{CLUE}. {CLUE}."), None),
    "long words": (dict.fromkeys(made_up_words(9, "wm" * 12), CLUE), None),
    "Russian": (dict.fromkeys(["жизнь", "школа", "щука", "мышь"], "ШИРОКИЕ ЖМЫХИ " * 11), "ru"),
    "wide clues": (dict.fromkeys(made_up_words(9), "W" * 160), None),
}


@pytest.fixture
def print_file(chromium, wordstats, tmp_path):
    """Gives the sheets that a command wrote, once each has come out as just one page."""

    def print_file(*command):
        file = tmp_path / "out.html"
        wordstats(*command, file, "--force")
        sheets = sheet_texts(file.read_text(encoding="utf-8"))
        page.goto(file.as_uri())
        for paper in PAPERS:
            assert len(printed(page, paper)) == len(sheets), paper
        assert page.evaluate(NOTHING_JUTS_OUT)
        return sheets

    with closing(chromium.new_page()) as page:
        yield print_file


NOTHING_JUTS_OUT = (
    "[...document.querySelectorAll('.sheet > *')].every(e => e.scrollWidth <= e.clientWidth + 1)"
)


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_an_ordinary_board_is_one_page_and_its_key_another(print_file, size):
    assert len(print_file("deal", "--size", size, "--seed", "one", "--sheet")) == 2


def test_a_key_with_too_many_words_for_a_page_goes_on_to_another(print_file):
    sheets = print_file("deal", "--size", 8, "--deal", "rich", "--seed", "one", "--sheet")
    assert "continued" in sheets[-1]


@pytest.mark.parametrize("case", LISTS)
def test_a_lists_board_is_one_page_and_its_key_another(print_file, wordstats, household, case):
    add_list(household, WIDE_NAME if "long" in case else "week1", *LISTS[case])
    command = "deal", "--words", WIDE_NAME if "long" in case else "week1", "--seed", "one"
    sheets, boards = print_file(*command, "--sheet"), len(wordstats.json(*command))
    assert len(sheets) == 2 * boards


def test_words_that_no_board_holds_go_on_to_another_page_if_they_must(print_file, household):
    unfit = [*made_up_words(20, "w" * 50 + "-"), *made_up_words(20, "w" * 50 + "q")]
    add_list(household, "week1", " ".join([*made_up_words(4), *unfit]))
    sheets = print_file("deal", "--words", "week1", "--sheet")
    assert "continued" in sheets[1]
    assert all(word in " ".join(sheets) for word in unfit)


def test_a_report_is_one_page_however_much_or_little_was_done(print_file, household, players):
    players.add("idle")
    a_year_of_lists(household, players.add("Keen"))
    wide = players.add(WIDE_NAME)
    a_year_of_lists(household, wide, weeks=4, name="щ" * 38 + "{}", start="w" * 50)
    add_list(household, "huge", " ".join(words := made_up_words(60)))
    practise(household, players.add(MARKUP), "huge", words[:40], lambda word: "W" * 60)
    assert len(print_file("report", "--all-players")) == 4


def test_a_teacher_prints_a_list_with_its_key_and_then_without(visit, household):
    add_list(household, "week <1>", {**WEEK, "cat": MARKUP})
    page = visit("#/paper?words=week%20%3C1%3E", DESKTOP)
    expect(page.get_by_role("status").first).to_have_text("1 page to hand out, then 1 of answers.")
    page.evaluate("() => { window.print = () => { window.hasPrinted = true; } }")
    press(page, "Print")
    page.wait_for_function("() => window.hasPrinted")
    for paper in PAPERS:
        worksheet, key = printed(page, paper)
        assert worksheet.startswith("Spellings: week <1>")
        assert MARKUP in worksheet
        assert "Answer key" in key

    board = page.locator(".sheet > .board")
    letters = board.get_attribute("aria-label")
    page.get_by_label("Answer key").select_option("Leave out")
    expect(page.locator(".sheet")).to_have_count(1)
    page.reload()
    expect(board).to_have_attribute("aria-label", letters)
    expect(page.locator(".sheet")).to_have_count(1)
    press(page, "Deal again")
    expect(board).not_to_have_attribute("aria-label", letters)

    page.get_by_role("combobox", name="Words").select_option("Any words")
    page.get_by_label("Boards").select_option("3")
    expect(page.locator(".sheet")).to_have_count(3)


def test_a_list_that_is_gone_is_named_and_nothing_can_be_printed(visit):
    page = visit("#/paper?words=gone")
    expect(page.locator(".problem")).to_contain_text("gone")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    page.get_by_role("combobox", name="Words").select_option("Any words")
    expect(page.locator(".sheet")).to_have_count(2)
    assert_fits(page)


def test_the_owner_prints_the_classs_reports_and_a_pupil_their_own(visit, api):
    for name in ("ann", MARKUP):
        api.post("/api/players", json={"name": name})
    page = visit("#/paper/report?of=all", DESKTOP)
    expect(page.locator(".sheet h2")).to_have_text([MARKUP, "ann"])
    expect(page.locator(".sheet .weeks").first).to_have_css("display", "flex")
    assert [len(printed(page, paper)) for paper in PAPERS] == [2, 2]

    link = api.post("/api/links", json={"player": "ann"}).json()["url"]
    page = visit(f"{link}#/paper/report")
    expect(page.locator(".sheet h2")).to_have_text(["ann"])
    assert_fits(page)
    page.evaluate("location.hash = '#/paper/report?of=all'")
    expect(page.locator(".problem")).to_contain_text("Only the owner")


def test_results_and_statistics_print_without_their_controls(visit, api):
    game = api.post("/api/games", json={"board": BOARD}).json()["id"]
    api.post(f"/api/games/{game}/words", json={"word": "plaster"})
    api.post(f"/api/games/{game}/quit")
    for address, control in ((f"#/review/{game}", "Play again"), ("#/stats", "Filter")):
        page = visit(address, {**DESKTOP, "color_scheme": "dark"})
        expect(page.get_by_text(control, exact=True)).to_be_visible()
        text = " ".join(printed(page, "A4"))
        assert "plaster" in text
        assert control not in text
        assert "Not you?" not in text
        page.emulate_media(media="print")
        expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
