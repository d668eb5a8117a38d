"""The owner's page of backups, exports and imports."""

import json

from playwright.sync_api import expect

from tests.browser.visitors import assert_fits, keep_picture, let_through, press
from tests.support.games import BOARD


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_backup_and_an_export_are_downloaded_on_a_phone(visit, wordstats):
    wordstats("players", "add", "Zoë")
    page = visit("#/data")
    page.get_by_text("1 backup on this computer").click()
    expect(page.get_by_text("2 players, 0 games")).to_be_visible()
    assert_fits(page)
    keep_picture("data", lambda: page.screenshot(full_page=True))
    assert downloaded(page, "Download a backup")[1].startswith(b"SQLite format 3")
    assert len(json.loads(downloaded(page, "Download the export")[1])["players"]) == 2
    page.get_by_label("Whose history").select_option(label="Zoë")
    page.get_by_role("radio", name="CSV").check()
    name, _ = downloaded(page, "Download the export")
    assert (name[:14], name[-4:]) == ("wordstats-Zoë-", ".csv")


def test_an_import_is_previewed_brings_back_the_deleted_and_is_undone(visit, wordstats, tmp_path):
    wordstats("play", "--board", BOARD, "--player", "zoe", input="pet")
    wordstats("export", file := tmp_path / "class.json")
    wordstats("players", "remove", "zoe", "--yes")
    page = visit("#/data")
    zoe = page.get_by_label("Whose history").get_by_role("option", name="zoe")
    page.get_by_label("Choose a JSON export").set_input_files(file)
    expect(page.get_by_text("Would add nothing")).to_be_visible()
    page.get_by_label("Bring back what was deleted here").click()
    expect(page.get_by_text("Would add 1 player and 1 word game")).to_be_visible()
    assert_fits(page)
    keep_picture("data-import", lambda: page.screenshot(full_page=True))
    press(page, "Import")
    expect(zoe).to_have_count(1)
    press(page, "Undo")
    expect(zoe).to_have_count(0)
    expect(page.locator("main .note")).to_contain_text("class.json")


def test_a_slow_import_has_a_progress_bar(visit, wordstats, tmp_path):
    wordstats("export", file := tmp_path / "class.json")
    page, held = visit("#/data"), []
    page.route("**/api/data/import*", lambda route: held.append(route))
    page.get_by_label("Choose a JSON export").set_input_files(file)
    expect(page.get_by_role("progressbar", name="Checking class.json")).to_be_visible()
    keep_picture("data-progress", lambda: page.screenshot(full_page=True))
    let_through(page, held)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_any_slow_page_has_a_progress_bar(visit):
    page, held = visit("#/data"), []
    page.route("**/api/stats/summary*", lambda route: held.append(route))
    page.evaluate("location.hash = '/stats/summary'")
    expect(page.get_by_role("progressbar", name="Working")).to_be_visible()
    let_through(page, held)
    expect(page.get_by_role("progressbar")).to_have_count(0)
